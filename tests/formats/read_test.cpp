#include "formats/numbering.h"
#include "formats/read.h"
#include "formats/recording.h"
#include "support/catch.h"
#include "support/errors.h"

using namespace sokotty;
using sokotty::test::error_from;

namespace {

using Texts = std::vector<std::string>;
using Kind = Recording::Kind;

const std::string board = "######\n#@$ .#\n######\n";
const Rows board_rows{"######", "#@$ .#", "######"};

std::vector<Level> levels_of(const std::string& text) {
    return read_levels(text, "in.txt").levels;
}

Level only_level(const std::string& text) {
    const std::vector<Level> levels = levels_of(text);
    REQUIRE(levels.size() == 1);
    return levels.front();
}

Texts titles_of(const std::string& text) {
    Texts titles;
    for (const Level& level : levels_of(text))
        titles.push_back(level.title);
    return titles;
}

std::string refusal(const std::string& text) {
    return error_from([&] { return levels_of(text); });
}

std::string repeated(const std::string& text, int count) {
    std::string result;
    for (; count > 0; --count)
        result += text;
    return result;
}

} // namespace

TEST_CASE("a board is the same however it is written", "[formats]") {
    for (const char* text : {
             "######\r\n#@$ .#\r\n######",
             "######\r#@$ .#\r######\r",
             "######\r\r\n#@$ .#\r\r\n######\r\r\n",
             "\xEF\xBB\xBF######\n#@$\xC2\xA0.#\n######\x1A",
             "\t######  \n        #@$ .#\n\t######\n",
             "-----\n_######\n-#pb_.#\n ######\n-----\n",
             "6#|#@$-.#|2(3#)|",
             "6#\n#@$ .#|6#\n",
             "######\n#CO \u2014#\n######\n",
             "######\n#PB G#\n######\n",
             "> > ######\n> > #@$ .#\n> > ######\n",
             "WWWWWW\nW@$ .W\nWWWWWW\n",
             "WWW\n######\n#@$ .#\n######\n",
             "######  ; easy\n#@$ .#\n######\n",
             "###### Level #1\n#@$ .#\n######\t12\n",
             "######\n#@$ .# <- start\n######\n",
             "### Porch\n######\n#@$ .#\n######\n## END ##\n",
             "# Bob\n######\n#@$ .#\n######\n2.\n",
             "```\n######\n#@$ .#\n######\n```\n",
             "<pre>######\n#&#64;<b>$</b> .#\n######</pre>",
             "<html><script>'#@$.#'</script><p>######<br>\n#@$&nbsp;.#<br/>######</p>",
             "<body><div>######</div><div>#@$ .#</div><div>######</div>",
             "A note with <br> in it\n\n######\n#@$ .#\n######\n",
             "[Level]\n level: 6#|#@$ .#|6#|\n[/LEVEL]\n",
             "[level=1]\nLevel: 9-|1-5#1-|1-#@$\n\n.#1-|1-5#1-|\n[/level]\n",
             "[level=1] \nLevel: 6#|#@  \n$ .#|6#|  \n[/level] \n",
             "<html><body>[level=1]<br>Level: 6#|#@$&nbsp;.#|6#|<br>[/level]",
             ("<s:SokobanLevels xmlns:s='x'><s:Level><s:L>######</s:L><!-- c -->"
              "<s:L><![CDATA[#@$]]> .#</s:L><s:L>###### |</s:L></s:Level></s:SokobanLevels>"),
         }) {
        INFO(text);
        const Level level = only_level(text);
        CHECK(level.rows == board_rows);
        CHECK(level.problem.empty());
    }
}

TEST_CASE("prose made of board signs is not a level", "[formats]") {
    for (const char* text : {"", "#####\n#####\n#####\n", "# Heading\n***\n---\n", "1.\n2.\n3.\n",
                             "#50 (3)\n#51 (3)\n#52 (3)\n", "99999999999999999999.\n",
                             "#######\n# END #\n#######\n", "########\n# Rooms. #\n########\n"})
        CHECK(refusal(text) == "in.txt: no level found");
}

TEST_CASE("an empty row parts two boards only if each has a player", "[formats]") {
    CHECK(levels_of(board + "-\n" + board).size() == 2);
    CHECK(levels_of("6#|#@$-.#|6#\n6#|#@$-.#|6#\n").size() == 2);
    CHECK(only_level("# #\n-\n" + board).rows == Rows{"# #", "", "######", "#@$ .#", "######"});
}

TEST_CASE("titles are found above and below boards", "[formats]") {
    const Texts both{"A", "B"};
    CHECK(titles_of("A\n\n" + board + "\nB\n" + board) == both);
    CHECK(titles_of("A\n" + board + "B\n" + board) == both);
    CHECK(titles_of(board + "; A\n\n" + board + "; B\n") == both);
    CHECK(titles_of("Title: A\n" + board + "\nTitle: B\n" + board) == both);
    CHECK(titles_of("Title: Set\n\n1\n" + board + "Title: A\n\n2\n" + board + "TITLE:B") == both);
    CHECK(titles_of("; A\n'Nick'\n\n" + board + "\n## B\n\n```\n" + board + "```\n") == both);
    CHECK(titles_of("Two lines\nof prose\n" + board + "\nKey: value\n" + board) == Texts{"", ""});
    CHECK(titles_of(board + "\nDull\n\n" + board + "\nRR\n\n" + board) == Texts{"", "Dull", ""});
}

TEST_CASE("the header names the set and lends its author", "[formats]") {
    const Collection set =
        read_levels(":: hidden\nSet: Yard\n; author : Ann\nFree text\nDate: May\n\n" + board +
                        "\n" + board + "Author: Bo\nMood: calm\n",
                    "in.txt");
    CHECK(set.title == "Yard");
    CHECK(set.notes == Texts{"Free text", "Date: May"});
    CHECK(set.levels.at(0).author == "Ann");
    CHECK(set.levels.at(1).author == "Bo");
    CHECK(set.levels.at(1).notes == Texts{"Mood: calm"});
}

TEST_CASE("a comment hides boards and moves only if it has an end", "[formats]") {
    const Level level = only_level(board + "Comment:\n" + board + "RR\nComment-End:\n");
    CHECK(level.recordings.empty());
    CHECK(levels_of(board + "Comment:\n" + board + "Comment:\nx\nComment-End:\n").size() == 2);
}

TEST_CASE("lists of moves are sorted by what their replay gives", "[formats]") {
    const auto lists =
        only_level(board + "\nBest 2/2\n2\nr\n\nSolution: r r\nSolver: hand\n\n"
                           "Later\nR*lrl\n\nWrong\nRu\n\nBack\n[]l\n\nLong\n99999999999r\n")
            .recordings;
    REQUIRE(lists.size() == 6);
    CHECK(lists[1].kind == Kind::solution);
    CHECK(to_lurd(lists[1].moves) == "RR");
    CHECK(lists[1].notes == Texts{"Solver: hand"});
    CHECK(lists[2].kind == Kind::saved_game);
    CHECK(lists[2].title == "Later");
    CHECK(lists[2].played == std::size_t{1});
    CHECK(lists[3].problem == "move 2 (u) walks into a wall");
    CHECK(lists[4].kind == Kind::reverse);
    CHECK(lists[5].problem.starts_with("too large"));
}

TEST_CASE("a list wrapped inside a count is joined first", "[formats]") {
    const Level level = only_level("16#|#@$11-.#|16#\n\nSolution\nRR1\n0R\n");
    CHECK(level.recordings.at(0).kind == Kind::solution);
    CHECK(level.recordings.at(0).moves.size() == 12);
}

TEST_CASE("a bad level keeps its place and names its cause", "[formats]") {
    const auto levels = levels_of("####\n#$.#\n####\n\nRR\n\nTwo\n" + board + "\n" + board +
                                  "Game: Hexoban\n\n600#|#@$.#|5#\n");
    REQUIRE(levels.size() == 4);
    CHECK(levels[0].problem == "no player");
    CHECK(levels[0].recordings.at(0).text == "RR");
    CHECK(levels[1].problem.empty());
    CHECK(levels[2].problem == "a level of Hexoban, not of Sokoban");
    CHECK(levels[3].problem.starts_with("board too large: 600x3"));
    CHECK(only_level("<SokobanLevels><Level><L>#@$x.#</L></Level></SokobanLevels>").problem ==
          "unknown character at 3,0");
}

TEST_CASE("a board with unknown signs is one level that names them", "[formats]") {
    CHECK(only_level("#####\n#.  #\n# B #\n# & #\n# B #\n#  .#\n#####\n").problem ==
          "unknown character at 2,3");
    CHECK(only_level("######\n#@$G.#\n######\n").problem == "unknown character at 3,1");
    CHECK(only_level("#####\n#& X#\n# Y #\n#####\n").problem == "unknown character at 1,1");
    CHECK(titles_of(board + "## Two\n" + board) == Texts{"", "Two"});
    CHECK(only_level("###### ; easy\n#@$ .#\n######\n").notes == Texts{"; easy"});
}

TEST_CASE("Hexoban is known by its drawing, and diagonal walls are not taken for it", "[formats]") {
    CHECK(only_level(" # # # #\n# @ $ . #\n # # # #\n").problem.starts_with("a level of Hexoban"));
    CHECK(only_level("  # #\n # # #\n# @ $ #\n #   #\n# .   #\n # # #\n  # #\n").problem.empty());
}

TEST_CASE("moves are found behind any label of a solution", "[formats]") {
    for (const char* label : {"Solution (Moves: 2, Pushs: 2, DateTime: 2021-03-04 05:06:07): ",
                              "Solution (moves 2, pushes 2): \n", "Solution (2/2) ",
                              "Solution=", "My solution: ", "LURD: "}) {
        INFO(label);
        const Level level = only_level(board + label + "RR\n");
        REQUIRE(level.recordings.size() == 1);
        CHECK(to_lurd(level.recordings[0].moves) == "RR");
        CHECK(level.notes.empty());
    }
    const auto named = only_level(board + "Solution\nRR\nSolution name: Dull\n").recordings;
    REQUIRE(named.size() == 1);
    CHECK(named[0].title == "Dull");
}

TEST_CASE("box numbers are taken only if they match the goals'", "[formats]") {
    const std::string two = "#######\n#@$$..#\n#######\n";
    CHECK(only_level(two + "boxorder: 7\ngoalorder: 99 7\n").numbering ==
          Numbering{{7, 0}, {0, 7}});
    for (const char* notes :
         {"boxorder: 1 2\ngoalorder: 1 1\n", "boxorder: 1 2\n", "boxorder: 1 x\ngoalorder: 1 x\n",
          "boxorder: 1 2 3\ngoalorder: 1 2 3"}) {
        const Level level = only_level(two + notes);
        CHECK(level.numbering.empty());
        CHECK(level.problem.empty());
        CHECK_FALSE(numbering_warning(level).empty());
    }
}

TEST_CASE("a broken file is refused with its line", "[formats]") {
    CHECK(refusal("\n[level=1]\nLevel: 5#|#@$.#|5#|\n") ==
          "in.txt:2: this [level] has no [/level]");
    CHECK(refusal("<SokobanLevels>\n<Level>\n<L>##") == "in.txt:3: the XML ends early");
    CHECK(refusal("\n\n<SokobanLevels>\n<Level></L>\n</SokobanLevels>")
              .starts_with("in.txt:4: broken XML"));
    std::string tall = "x\n#@$.#\n";
    for (int row = 0; row < 100'000; ++row)
        tall += "# #\n";
    CHECK(refusal(tall) == "in.txt:2: board too large: it may take 100,000 lines at most");
    CHECK(refusal("<html>" + std::string(2'000'000, '<')) ==
          "in.txt: too large: the limit is 2,000,000 tags in a page");
    CHECK(refusal("x\n9999(9999(9999#))|#@$.#|5#").starts_with("in.txt:2: board too large"));
}

TEST_CASE("a page may leave tags open, but not without end", "[formats]") {
    CHECK(levels_of(repeated("<font><pre>" + board + "</pre>", 300)).size() == 300);
    CHECK(refusal("<body>" + repeated("<b>", 20'000) + repeated("</i>", 20'000)) ==
          "in.txt:1: too many tags are left open");
}

TEST_CASE("a small text cannot ask for more than the totals allow", "[formats]") {
    CHECK(refusal(repeated("9000#|@$.|9000(#|)\n\n", 2)) ==
          "in.txt: too large: the limit is 32,000,000 squares in all");
    CHECK(refusal(repeated("5#|#@$.#|5#999000|\n\n", 5)) ==
          "in.txt: too large: the limit is 4,000,000 lines in all");
    CHECK(refusal(board + repeated("\nBack\n[]4500000(lr)\n", 6)) ==
          "in.txt: too large: the limit is 50,000,000 moves in all");
}

TEST_CASE("a count does not repeat the blanks in a list of moves", "[formats]") {
    const std::string list = "1000(rl" + std::string(9000, ' ') + ")*r";
    const std::vector<Level> levels = levels_of(repeated(board + '\n' + list + "\n\n", 7));
    REQUIRE(levels.size() == 7);
    CHECK(levels[0].recordings.at(0).played == std::size_t{2000});
}

TEST_CASE("reverse play is read with its counts and its mark", "[formats]") {
    const RecordedLine line = line_of(only_level(board + "\nBack\n[2r]L*2(rl)\n").recordings.at(0));
    CHECK(to_lurd(line.moves) == "rrLrlrl");
    CHECK(line.played == 3);
    CHECK(reverse_text(line) == "[rr]L*rlrl");
}
