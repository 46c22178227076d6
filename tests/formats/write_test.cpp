#include "core/orientation.h"
#include "core/rng.h"
#include "formats/read.h"
#include "formats/unique.h"
#include "formats/write.h"
#include "support/catch.h"

#include <algorithm>

using namespace sokotty;

namespace {

using Texts = std::vector<std::string>;

/// Much of it looks like something else.
const Texts titles{"",       "Porch",  "12",          "Dull",  "R",         "#####",   "Key: value",
                   "; x",    "> q",    "---",         "# Big", "倉庫",      "a<b>&\"", "Solution",
                   ":: raw", "'Nick'", "5#|#@$.#|5#", "<pre>", "[level=1]", "Comment:"};
const Texts notes{"Free text", "Date: May", "Title: Other", "Author: Other",  "; remark",
                  "'Nick'",    "é <br>",    "<pre>x</pre>", "<SokobanLevels>"};

/// Playable, but often open, thin, split by an empty row or strewn with decoration.
Rows random_rows(Rng& rng) {
    while (true) {
        Plan plan(Extent{rng.between(1, 14), rng.between(1, 6)});
        const int walls = rng.between(0, 5);
        for (Plot& plot : plan)
            plot.ground = rng.between(1, 8) <= walls ? Ground::wall : Ground::floor;
        Rows rows = to_rows(plan);
        const std::string pieces = rng.pick(Texts{"@$.", "+$", "@*", "@$$..*"});
        for (const char sign : pieces) {
            std::string& row = rows[rng.below(rows.size())];
            row.insert(rng.below(row.size() + 1), 1, sign);
        }
        if (rng.below(3) == 0) {
            const auto width = static_cast<std::size_t>(extent_of(rows).width);
            for (std::string& row : rows)
                row = '#' + row + std::string(width - row.size(), ' ') + '#';
            rows.insert(rows.begin(), std::string(width + 2, '#'));
            rows.push_back(rows.front());
        }
        const bool has_margin = rows.front().empty() || rows.back().empty() ||
                                std::all_of(rows.begin(), rows.end(), [](const std::string& row) {
                                    return row.empty() || row.front() == ' ';
                                });
        if (!has_margin && Board::build(rows).board)
            return rows;
    }
}

Texts random_notes(Rng& rng) {
    Texts chosen(rng.below(3));
    for (std::string& note : chosen)
        note = rng.pick(notes);
    return chosen;
}

Recording random_play(Rng& rng, Position position) {
    Recording recording{.title = rng.pick(Texts{"Solution 1/1", "Dull", "My try", "Mark: 3", "12"}),
                        .notes = random_notes(rng)};
    for (int tries = rng.between(1, 300); tries > 0; --tries) {
        if (const auto move = position.move_toward(all_directions.at(rng.below(4)))) {
            position.apply(*move);
            recording.moves.push_back(*move);
        }
    }
    recording.kind = position.is_solved() ? Recording::Kind::solution : Recording::Kind::saved_game;
    if (!recording.moves.empty() && rng.below(2) == 0)
        recording.played = rng.below(recording.moves.size());
    return recording;
}

Collection random_collection(Rng& rng) {
    Collection set{rng.pick(titles), rng.pick(Texts{"", "Ann & Bo"}), random_notes(rng)};
    for (int count = rng.between(1, 4); count > 0; --count) {
        Level level{rng.pick(titles), rng.pick(Texts{set.author, "Cy"}), random_rows(rng)};
        level.notes = random_notes(rng);
        Plan plan = survey(level.rows);
        for (Plot& plot : plan)
            plot.box_tag = plot.goal_tag = count == 2 ? 5 : untagged;
        level.numbering = numbering_of(plan);
        for (std::size_t lists = rng.below(3); lists > 0; --lists) {
            if (Recording play = random_play(rng, start_of(level)); !play.moves.empty())
                level.recordings.push_back(std::move(play));
        }
        set.levels.push_back(std::move(level));
    }
    return set;
}

} // namespace

TEST_CASE("SOK, XSB and RLE give back everything that was written", "[formats]") {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Rng rng(seed);
        const Collection set = random_collection(rng);
        for (const Format format : {Format::sok, Format::xsb, Format::rle}) {
            const std::string text = write_levels(set, format);
            const Collection back = find_levels(text, "out");
            INFO("seed " << seed << "\n" << text << "came back as\n" << write_levels(back, format));
            REQUIRE((back == set));
        }
    }
}

TEST_CASE("SLC and bracket markup give back boards and authors", "[formats]") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Rng rng(seed);
        const Collection set = random_collection(rng);
        for (const Format format : {Format::slc, Format::bracket}) {
            const std::string text = write_levels(set, format);
            INFO("seed " << seed << "\n" << text);
            const Collection back = find_levels(text, "out");
            REQUIRE(back.title == set.title);
            REQUIRE(back.levels.size() == set.levels.size());
            for (std::size_t at = 0; at < set.levels.size(); ++at) {
                REQUIRE(back.levels[at].rows == set.levels[at].rows);
                REQUIRE(back.levels[at].author == set.levels[at].author);
                if (format == Format::slc && !set.levels[at].title.empty())
                    REQUIRE(back.levels[at].title == set.levels[at].title);
            }
        }
    }
}

TEST_CASE("each format has its usual look", "[formats]") {
    const Level level{.title = "Hall",
                      .rows = {" #####", "##@$.#", "######"},
                      .recordings = {{.moves = *parse_lurd("R")}}};
    const Collection set{.levels = {level}};
    CHECK(write_level(level) == "Hall\n\n #####\n##@$.#\n######\n\nSolution\nR\n");
    CHECK(write_levels(set, Format::xsb) == "; Hall\n\n #####\n##@$.#\n######\n\nSolution\nR\n");
    CHECK(write_levels(set, Format::rle) == "; Hall\n\n-5#|##@$.#|6#\n\nSolution\nR\n");
    CHECK(write_levels(set, Format::bracket) ==
          "[SetInfo]\n[/SetInfo]\n\n[level=1]\nLevel: -5#|##@$.#|6#|\n[/level]\n");
}

TEST_CASE("what is written has the headings and title lines that other programs need",
          "[formats]") {
    const Level level{.rows = {"######", "#@$ .#", "######"},
                      .recordings = {{.title = "Best", .moves = *parse_lurd("RR"), .played = 1},
                                     {.kind = Recording::Kind::saved_game,
                                      .title = "Solution",
                                      .moves = *parse_lurd("Rl"),
                                      .played = 1}}};
    CHECK(write_levels({.notes = {"A note"}, .levels = {level}}) ==
          "A note\n\n1\n\n######\n#@$ .#\n######\n\nTitle:\n\n"
          "Solution\nRR\n\nSolution name: Best\nCurrent position: 1\n\n"
          "Snapshot\nR*l\n\nSnapshot name: Solution\n");
}

TEST_CASE("notes that look like boards or moves stay notes", "[formats]") {
    const Level level{.rows = {"#####", "#@$.#", "#####"},
                      .notes = {"#####\n#@$.#\n#####", "R", "Solution: R"}};
    const Collection back = read_levels(write_level(level), "out");
    REQUIRE(back.levels.size() == 1);
    CHECK(back.levels[0].recordings.empty());
    CHECK(back.levels[0].notes ==
          Texts{"Comment:", "#####", "#@$.#", "#####", "R", "Solution: R", "Comment-End:"});
}

TEST_CASE("a level repeats another that is turned or mirrored", "[formats]") {
    const Rows rows{"#######", "#@$ $.#", "#.  ###", "#####"};
    Collection set;
    for (const Orientation orientation : all_orientations)
        set.levels.push_back({.rows = to_rows(orientation.apply(survey(rows)))});
    set.levels.push_back({.rows = rows, .numbering = {{1, 2}, {1, 2}}});
    set.levels.push_back({.rows = rows, .numbering = {{1, 2}, {2, 1}}});
    set.levels.push_back({.rows = {"#####", "#@$.#", "#####"}});
    CHECK(drop_repeats(set) == 7);
    CHECK(set.levels.size() == 4);
    CHECK(set.levels.front().rows == rows);
}
