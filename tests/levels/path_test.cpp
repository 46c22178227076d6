#include "core/error.h"
#include "core/replay.h"
#include "store/library/level_path.h"
#include "store/library/level_tip.h"
#include "store/store.h"
#include "support/catch.h"

#include <algorithm>
#include <map>
#include <span>

using namespace sokotty;

namespace {

Level level_on_path(Library& library, const PathStop& stop) {
    const std::shared_ptr<const LevelSet> set = library.open(stop.set_id);
    REQUIRE(set != nullptr);
    REQUIRE(stop.index < set->size());
    return set->level(stop.index);
}

std::vector<int> box_lines_in(Library& library, const Chapter& chapter) {
    std::vector<int> lines;
    for (const PathStop& stop : chapter.stops) {
        const Level level = level_on_path(library, stop);
        lines.push_back(measure(start_of(level), level.recordings.at(0).moves).box_lines);
    }
    return lines;
}

std::span<const Chapter> chapters_after_tutorial() {
    return std::span(campaign_path().chapters()).subspan(1);
}

} // namespace

TEST_CASE("a path leads from chapter to chapter, and back", "[campaign]") {
    const LevelPath path("Early Days\r\nred 2\r\nblue 1 \r\n\r\n\r\nLevel 9\r\nred 10");
    const PathStop first{"bundled:red", 1};
    const PathStop second{"bundled:blue", 0};
    const PathStop last{"bundled:red", 9};
    const PathStop absent{"bundled:red", 0};

    REQUIRE(path.chapters().size() == 2);
    CHECK(path.chapters()[0].title == "Early Days");
    CHECK(path.chapters()[1].title == "Level 9");
    CHECK(path.place_of(second) == PathPlace{0, 1});
    CHECK(path.place_of(last) == PathPlace{1, 0});
    CHECK(path.after(first) == second);
    CHECK(path.after(second) == last);
    CHECK(path.before(last) == second);
    CHECK(path.before(second) == first);
    CHECK_FALSE(path.after(last));
    CHECK_FALSE(path.before(first));
    CHECK_FALSE(path.place_of(absent));
    CHECK_FALSE(path.after(absent));
    CHECK_FALSE(path.before(absent));
}

TEST_CASE("a mistake in a path is refused", "[campaign]") {
    for (const char* text : {"One\nred", "One\nred 0", "One\nred 1x", "One\nred -1", "One\n\nred 1",
                             "One\nred 99999999999999999999999", "One\nred 1\n\nTwo\nred 1"}) {
        INFO(text);
        CHECK_THROWS_AS(LevelPath(text), Error);
    }
}

TEST_CASE("every bundled level stands once on the path", "[campaign]") {
    Store store({}, Access::write);
    std::size_t levels = 0;
    for (const CollectionInfo& set : store.library().list()) {
        for (std::size_t index = 0; index < set.levels; ++index, ++levels) {
            INFO(set.name << ' ' << index + 1);
            CHECK(campaign_path().place_of({set.id, index}));
        }
    }
    std::size_t stops = 0;
    for (const Chapter& chapter : campaign_path().chapters())
        stops += chapter.stops.size();
    CHECK(stops == levels);
}

TEST_CASE("the path starts with the tutorial, each level of which has a tip", "[campaign]") {
    Store store({}, Access::write);
    const std::shared_ptr<const LevelSet> tutorial = store.library().first();
    for (std::size_t index = 0; index < tutorial->size(); ++index) {
        CHECK(campaign_path().place_of({tutorial->id(), index}) == PathPlace{0, index});
        CHECK_FALSE(tip_of(tutorial->level(index)).empty());
    }
    CHECK(tip_of({.notes = {"Comment: Small.", "tip:  Go left: twice."}}) == "Go left: twice.");
    CHECK(tip_of({.notes = {"Tips are welcome"}}).empty());
}

TEST_CASE("every tip is short enough for two lines of a phone's window", "[campaign]") {
    Store store({}, Access::write);
    for (const Chapter& chapter : campaign_path().chapters())
        for (const PathStop& stop : chapter.stops)
            CHECK(tip_of(level_on_path(store.library(), stop)).size() <= 70);
}

TEST_CASE("the first numbered level on the path has a tip", "[campaign]") {
    Store store({}, Access::write);
    PathStop stop = campaign_path().chapters().at(0).stops.at(0);
    while (!store.library().open(stop.set_id)->starts_numbered())
        stop = campaign_path().after(stop).value();
    CHECK_FALSE(tip_of(level_on_path(store.library(), stop)).empty());
}

TEST_CASE("a chapter is about ten levels, of at least three sets", "[campaign]") {
    for (const Chapter& chapter : chapters_after_tutorial()) {
        INFO(chapter.title);
        std::map<std::string, std::size_t> shares;
        for (const PathStop& stop : chapter.stops)
            ++shares[stop.set_id];
        CHECK(chapter.stops.size() >= 8);
        CHECK(chapter.stops.size() <= 12);
        CHECK(shares.size() >= 3);
    }
}

TEST_CASE("a chapter has a breather, and a finale twice as long", "[campaign]") {
    Store store({}, Access::write);
    for (const Chapter& chapter : chapters_after_tutorial()) {
        INFO(chapter.title);
        const std::vector<int> lines = box_lines_in(store.library(), chapter);
        const int breather = *std::min_element(lines.begin() + 3, lines.end() - 2);
        CHECK(lines.back() >= 2 * breather);
    }
}
