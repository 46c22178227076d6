#include "formats/read.h"
#include "support/catch.h"

using namespace sokotty;

namespace {

/// Reads `sketch`, in which % is a board, and gives "title/author" of each level, parted by |.
std::string credits_in(std::string_view sketch) {
    std::string text;
    for (const char sign : sketch)
        text += sign == '%' ? "######\n#@$ .#\n######\n" : std::string{sign};
    std::string credits;
    for (const Level& level : read_levels(text, "in").levels)
        credits += '|' + level.title + (level.author.empty() ? "" : '/' + level.author);
    return credits.substr(1);
}

} // namespace

TEST_CASE("titles under the boards stay there, whatever one level does", "[formats]") {
    CHECK(credits_in("; Set\n\n%; A\n\n%; B\n; More\n\n%; C\n") == "A|B|C");
    CHECK(credits_in("; Set\n\n%; A\n\n%\n%; C\n") == "A||C");
    CHECK(credits_in("; Set\n\n%; A\n\n%; B\n\n%") == "A|B|");
    CHECK(credits_in("%; A\n%; B\n; More\n%; C\n") == "A|B|C");
    CHECK(credits_in("%; A\n\n%; Part Two: B\n\n%; C\n") == "A|Part Two: B|C");
    CHECK(credits_in("%title: A\n\n%B\n\n%C") == "A|B|C");
    CHECK(credits_in("%A\nAuthor: X\n\n%B\n\n%C\nAuthor: Z") == "A/X|B|C/Z");
    CHECK(credits_in("Set\n\n%\nLevel 1\n\n%\nLevel 2\n\n%\nLevel 3\n") ==
          "Level 1|Level 2|Level 3");
}

TEST_CASE("titles above the boards stay there, whatever one level does", "[formats]") {
    CHECK(credits_in("; A\n%; B\n%; C\n%; The end\n") == "A|B|C");
    CHECK(credits_in("; 1\n\n%; 2\n\n%; 3\n\n%") == "1|2|3");
    CHECK(credits_in("A\n\n%B\n\n%C\n\n%") == "A|B|C");
    CHECK(credits_in("A\n%easy\n\nB\n%hard\n\nC\n%hard\n") == "A|B|C");
    CHECK(credits_in("; A\n\n%; easy\n\n; B\n\n%\n; C\n\n%") == "A|B|C");
    CHECK(credits_in("; A\n\n%\n; B\n; More\n\n%\n; C\n\n%") == "A|B|C");
    CHECK(credits_in("; 1\n\n%\n; 2\n\n; More\n\n%\n; 3\n\n%") == "1|2|3");
    CHECK(credits_in("; 1\n%\n; More\n; 2\n%\n; 3\n%") == "1|2|3");
    CHECK(credits_in(";\n; A\n;\n%\n;\n; B\n;---\n%\n;\n; C\n%").ends_with("|B|C"));
    CHECK(credits_in("N1\nx\n%\nN2\ny\n%\nN3\nz\n%") == "N1|N2|N3");
}

TEST_CASE("the first title may end the header", "[formats]") {
    CHECK(credits_in("; Set\n; Prose\n;\n; 1\n\n%\n; 2\n\n%") == "1|2");
    CHECK(credits_in("; Set\n; Prose\n; A\n\n%\n; B\n\n%\n; C\n\n%") == "A|B|C");
    CHECK(credits_in("; Set\n; 1\n'Nick'\n\n%\n; 2\n\n%") == "1|2");
    CHECK(credits_in("Author: X\n;A\n%;B\n%;C\n%") == "A/X|B/X|C/X");
    CHECK(credits_in("; Set\n; Prose\n\n%\n; 2\n\n%\n; 3\n\n%") == "|2|3");
}

TEST_CASE("fields above the boards go to the board under them", "[formats]") {
    CHECK(credits_in("A\nAuthor: X\n%\nB\nAuthor: Y\n%") == "A/X|B/Y");
    CHECK(credits_in("A\n\nAuthor: X\n%\nB\n\nAuthor: Y\n%") == "A/X|B/Y");
    CHECK(credits_in("Author: X\n\n%\nAuthor: Y\n\n%\nAuthor: Z\n\n%") == "/X|/Y|/Z");
    CHECK(credits_in("Author: X\n%Title: A\n\nAuthor: Y\n%Title: B\n") == "A/X|B/Y");
    CHECK(credits_in("Author: X\n\n%\n%\nAuthor: Y\n%\n%") == "/X|/X|/Y|/X");
    CHECK(credits_in("Title: A\n%\n%\nTitle: C\n%\nTitle: D\n%") == "A||C|D");
    CHECK(credits_in("Title: A\n%\nB\n%\nTitle: C\n%\nTitle: D\n%") == "A|B|C|D");
    CHECK(credits_in("Title: A\n\nDate: May\n\n%\nTitle: B\n\nDate: June\n\n%") == "A|B");
}

TEST_CASE("fields under the boards stay there if the last level has none", "[formats]") {
    CHECK(credits_in("Title: Set\n\n%Title: A\n\n%Title: B\n\n%") == "A|B|");
    CHECK(credits_in("Title: Set\n\n%Title: A\n%Title: B\n%") == "A|B|");
    CHECK(credits_in("Author: X\n\n%\nAuthor: Y\n\n%\n%") == "/Y|/X|/X");
    CHECK(credits_in("Collection: Set\nAuthor: X\n\n%\nAuthor: Y\n\n%") == "/Y|/X");
}

TEST_CASE("a line with a colon is a title unless it is a note elsewhere", "[formats]") {
    CHECK(credits_in("Part One: A\n\n%\nPart Two: B\n\n%") == "Part One: A|Part Two: B");
    CHECK(credits_in("Room: 1\n%\nRoom: 2\n%") == "Room: 1|Room: 2");
    CHECK(credits_in("A\n\n%\nMood: B\n\n%\nC\n\n%") == "A|Mood: B|C");
    CHECK(credits_in("%\nMood: calm\n\n%\nMood: grim\n\n%\nMood: calm\n") == "||");
    CHECK(credits_in("Date: May\n\n%") == "");
}

TEST_CASE("a lone semicolon or NUL is no title", "[formats]") {
    using namespace std::string_view_literals;
    CHECK(credits_in("Note\n\n;\n\n%\nNote\n\n;\n\n%\nTitle: Key: value\n") == "|Key: value");
    CHECK(credits_in("A\n%\0\n%"sv) == "A|");
}
