#include "formats/move_text.h"
#include "formats/paste.h"
#include "support/catch.h"
#include "support/errors.h"

using namespace sokotty;
using sokotty::test::error_from;

TEST_CASE("move text may have counts, groups, spaces and line breaks", "[formats]") {
    CHECK(to_lurd(read_moves(" 2(u 2(Rl))\r\n1\n1d*")) == "uRlRluRlRlddddddddddd");
    CHECK(read_moves(" \n").empty());
    CHECK(error_from([] { return read_moves("ur é"); }) == "character 4: 'é' is not a move");
    for (const char* text : {"u3", "2(u", "u)", "0u", "9999(9999u)", "99999999999999999999u"})
        CHECK_THROWS_AS(read_moves(text), Error);
}

TEST_CASE("pasted text is levels, moves or neither", "[formats]") {
    const auto moves = [](const char* text) { return to_lurd(std::get<Moves>(read_pasted(text))); };
    CHECK(moves("3rU") == "rrrU");
    CHECK(moves("rr\n\nUU\n") == "rrUU");
    CHECK(moves("> Dull\n>\n> Solution 3/1\n> rr\n> U\nBye") == "rrU");
    CHECK(moves("Solution: 2L") == "LL");
    CHECK(moves("Solution (Moves: 2, Pushs: 1): lU") == "lU");
    CHECK(std::get<Collection>(read_pasted("#####\n#@$.#\n#####\nR")).levels.size() == 1);
    CHECK_THROWS_AS(read_pasted("Hello there"), Error);
    CHECK_THROWS_AS(read_pasted(""), Error);
}
