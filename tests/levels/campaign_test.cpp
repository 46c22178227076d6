#include "bundled/bundled.h"
#include "core/orientation.h"
#include "core/replay.h"
#include "formats/read.h"
#include "search/solver/solve.h"
#include "sources/source.h"
#include "store/store.h"
#include "support/catch.h"
#include "support/data.h"

#include <algorithm>
#include <map>
#include <set>

using namespace sokotty;

namespace {

bool has_note(const std::vector<std::string>& notes, std::string_view start) {
    return std::any_of(notes.begin(), notes.end(),
                       [&](const std::string& note) { return note.starts_with(start); });
}

bool is_numbered(const Collection& set) {
    return has_note(set.notes, "Numbered: yes");
}

std::vector<Collection> bundled_sets() {
    std::vector<Collection> sets;
    for (const BundledFile& file : bundled_levels())
        sets.push_back(read_levels(file.bytes, file.name));
    return sets;
}

std::vector<Level> levels_of_sets(bool numbered) {
    std::vector<Level> levels;
    for (const Collection& set : bundled_sets())
        if (is_numbered(set) == numbered)
            levels.insert(levels.end(), set.levels.begin(), set.levels.end());
    return levels;
}

/// A level with the player somewhere else is still a repeat.
std::string likeness(const Level& level) {
    const Position start = start_of(level);
    std::set<std::string> views;
    for (const Orientation orientation : all_orientations) {
        std::string view = canonical_text(start.board(), orientation);
        std::replace(view.begin(), view.end(), '@', ' ');
        std::replace(view.begin(), view.end(), '+', '.');
        views.insert(view);
    }
    return *views.begin();
}

std::map<std::string, std::string> titles_by_likeness() {
    std::map<std::string, std::string> titles;
    for (const Collection& set : bundled_sets())
        for (const Level& level : set.levels)
            titles.emplace(likeness(level), level.title);
    return titles;
}

} // namespace

TEST_CASE("every bundled set has a name and says how it was made", "[campaign]") {
    CHECK(levels_of_sets(false).size() >= 169);
    CHECK(levels_of_sets(true).size() == 10);
    for (const Collection& set : bundled_sets()) {
        INFO(set.title);
        CHECK_FALSE(set.title.empty());
        CHECK(has_note(set.notes, "Origin: "));
    }
}

TEST_CASE("every bundled level is solved by its solutions and fits 80x24 at 4 px", "[campaign]") {
    for (const Collection& set : bundled_sets()) {
        for (const Level& level : set.levels) {
            INFO(set.title << ": " << level.title);
            const Position start = start_of(level, is_numbered(set));
            CHECK(start.board().is_numbered() == is_numbered(set));
            CHECK(start.board().extent().width <= 20);
            CHECK(start.board().extent().height <= 11);
            CHECK_FALSE(level.recordings.empty());
            for (const Recording& recording : level.recordings)
                CHECK(replay(start, recording.moves).solves());
        }
    }
}

TEST_CASE("no bundled level repeats another, or another's title", "[campaign]") {
    std::set<std::string> titles{""};
    std::set<std::string> boards;
    for (const Collection& set : bundled_sets()) {
        for (const Level& level : set.levels) {
            INFO(set.title << ": " << level.title);
            CHECK(titles.insert(level.title).second);
            CHECK(boards.insert(likeness(level)).second);
        }
    }
}

TEST_CASE("no bundled level repeats one by another author", "[campaign]") {
    const auto data = test::test_data("levels");
    if (!data)
        return;
    std::map<std::string, std::string> ours = titles_by_likeness();
    std::size_t compared = 0;
    for (const char* folder : {"levels", "engine", "cases"}) {
        for (const Level& level : read_source((*data / ".." / folder).string()).levels) {
            if (!level.problem.empty())
                continue;
            ++compared;
            const auto twin = ours.find(likeness(level));
            if (twin != ours.end())
                FAIL_CHECK(twin->second << " repeats " << level.title << " in " << folder);
        }
    }
    CHECK(compared > 3000);
}

TEST_CASE("the sets before the numbered one rise in box lines", "[campaign]") {
    int median_before = 0;
    for (const Collection& set : bundled_sets()) {
        if (is_numbered(set))
            break;
        std::vector<int> lines;
        lines.reserve(set.levels.size());
        for (const Level& level : set.levels)
            lines.push_back(measure(start_of(level), level.recordings.at(0).moves).box_lines);
        std::sort(lines.begin(), lines.end());
        INFO(set.title);
        CHECK(lines[lines.size() / 2] > median_before);
        median_before = lines[lines.size() / 2];
    }
}

TEST_CASE("the numbers matter in every numbered level", "[campaign]") {
    for (const Level& level : levels_of_sets(true)) {
        INFO(level.title);
        const SolveResult plain = solve(start_of(level), {.nodes = 5'000'000});
        REQUIRE(plain.verdict == Verdict::solved);
        CHECK_FALSE(replay(start_of(level, true), plain.moves).solves());
        CHECK(plain.moves.size() < level.recordings.at(0).moves.size());
    }
}

TEST_CASE("the bundled sets keep their places, sizes and short names", "[campaign]") {
    const std::vector<std::pair<std::string, std::size_t>> released{
        {"tu", 10}, {"f", 18}, {"s", 16}, {"on", 20}, {"or", 18},
        {"ti", 16}, {"w", 12}, {"n", 14}, {"d", 12},  {"b", 10}};
    Store store({}, Access::write);
    const std::vector<CollectionInfo> sets = store.library().list();
    for (std::size_t place = 0; place < released.size(); ++place) {
        const auto& [start, size] = released[place];
        CHECK(store.library().named(start)->id() == sets.at(place).id);
        CHECK(sets.at(place).levels == size);
    }
}
