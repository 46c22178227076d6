#include "app/library/level_list.h"
#include "core/error.h"
#include "support/catch.h"
#include "support/saved.h"

using namespace sokotty;

namespace {

using Indexes = std::vector<std::size_t>;

Indexes listed(LevelList& list, LevelQuery query) {
    list.set_query(std::move(query));
    Indexes indexes;
    for (std::size_t place = 0; place < list.size(); ++place)
        indexes.push_back(list.index_at(place));
    return indexes;
}

Level titled(Level level, std::string title, std::string author = {}) {
    level.title = std::move(title);
    level.author = std::move(author);
    return level;
}

/// Counts what is read of a long row of corridors.
class WatchedSet final : public LevelSet {
public:
    WatchedSet() : LevelSet("watched") {}

    [[nodiscard]] std::string name() const override { return "Watched"; }
    [[nodiscard]] bool starts_numbered() const override { return false; }
    [[nodiscard]] std::size_t size() const override { return 30'000; }
    [[nodiscard]] Collection header() const override { return {}; }
    [[nodiscard]] Level level(std::size_t index) const override {
        ++reads;
        return test::corridor(1 + index % 9);
    }
    [[nodiscard]] std::vector<LevelEntry>
    read_entries(const std::stop_token& /*stop*/) const override {
        reads += size();
        return std::vector<LevelEntry>(size());
    }

    mutable std::size_t reads = 0;
};

} // namespace

TEST_CASE("a list of levels is filtered and ordered", "[browser]") {
    Store store({}, Access::write);
    const Collection collection{
        .levels = {titled(test::corridor(3), "Öl 10", "Ann"),
                   titled(test::room(), "Öl 9", "Bo"),
                   {.title = "Broken", .rows = {"#@#"}, .problem = "no box"},
                   titled(test::corridor(2), "Attic", "Bo")}};
    store.progress().open(collection.levels[0]).add_solution({test::lurd("RRR")});
    store.progress().open(collection.levels[3]).play(test::lurd("R"));
    LevelList list(store.progress(), loose_set("test", collection));

    CHECK(listed(list, {.shown = LevelsShown::unsolved}) == Indexes{1, 3});
    CHECK(listed(list, {.shown = LevelsShown::under_way}) == Indexes{3});
    CHECK(listed(list, {.shown = LevelsShown::solved}) == Indexes{0});
    CHECK(listed(list, {.text = "öL"}) == Indexes{0, 1});
    CHECK(listed(list, {.text = "bo "}) == Indexes{1, 3});
    CHECK(listed(list, {.text = "3"}) == Indexes{2});
    CHECK(listed(list, {.text = "bo", .shown = LevelsShown::solved}).empty());
    CHECK(listed(list, {.order = LevelOrder::title}) == Indexes{3, 2, 1, 0});
    CHECK(listed(list, {.order = LevelOrder::size}) == Indexes{2, 3, 0, 1});
    CHECK(listed(list, {.order = LevelOrder::boxes}) == Indexes{2, 0, 3, 1});
    CHECK(listed(list, {.shown = LevelsShown::unsolved, .order = LevelOrder::last_played}) ==
          Indexes{3, 1});

    list.set_query({});
    CHECK(list.count_solved() == 1);
    CHECK(list.unsolved_beyond(1, 1) == 3U);
    CHECK(list.unsolved_beyond(3, 1) == 1U);
    CHECK(list.unsolved_beyond(0, -1) == 3U);
}

TEST_CASE("a level has a star when one of the player's own records equals the best known",
          "[browser]") {
    const LevelEntry entry{.key = LevelKey{1}, .best_known = {{{40, 12}, {50, 10}}}};
    const auto own = [&](Score score) { return status_of(entry, {.own = {{score, score}}}); };
    CHECK(own({40, 12}) == LevelStatus::best);
    CHECK(own({50, 10}) == LevelStatus::best);
    CHECK(own({39, 14}) == LevelStatus::best);
    CHECK(own({52, 10}) == LevelStatus::solved);
    CHECK(status_of(entry, {.helped = entry.best_known}) == LevelStatus::solved);
    CHECK(status_of({.key = LevelKey{1}}, {.own = entry.best_known}) == LevelStatus::solved);
}

TEST_CASE("a long list reads only the levels that are looked at", "[browser]") {
    Store store({}, Access::write);
    const auto set = std::make_shared<WatchedSet>();
    LevelList list(store.progress(), set);
    list.set_query({});
    const std::size_t before = set->reads;
    CHECK(before < 20);
    CHECK(list.card(29'999).index == 29'999);
    CHECK(list.card(29'999).entry.boxes == 1);
    CHECK(set->reads == before + 1);
}

TEST_CASE("a stopped query leaves the list as it was", "[app]") {
    Store store({}, Access::read);
    LevelList list(store.progress(), store.library().first());
    const std::size_t size = list.size();
    std::stop_source stop;
    stop.request_stop();
    const LevelQuery query{.text = "2", .order = LevelOrder::title};
    CHECK_THROWS_AS(list.prepare(query, true, stop.get_token()), Error);
    CHECK(list.size() == size);
    list.set_query(query);
    CHECK(list.size() < size);
    CHECK(list.place_of(1));
}
