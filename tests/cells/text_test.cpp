#include "cells/text.h"

#include "cells/ascii.h"
#include "core/rng.h"
#include "support/catch.h"

#include <algorithm>

namespace sokotty {
namespace {

std::string awkward_text(std::uint64_t seed) {
    const std::vector<std::string> parts{"a",    "box",  " ",        "  ",           "倉",
                                         "📦",    "\x1b", "\xc2\x9b", "\xe2\x80\xae", "\u0301",
                                         "\xff", "\xe5", "\t",       "\n",           "é"};
    Rng rng(seed);
    std::string text;
    for (int count = rng.between(0, 30); count > 0; --count)
        text += rng.pick(parts);
    return text;
}

} // namespace

TEST_CASE("cleaning leaves nothing that a terminal would obey", "[cells]") {
    CHECK(clean_text("a\x1b]0;x\a") == "a�]0;x�");
    CHECK(clean_text("\xc2\x9b\x9b\x7f") == "���");
    CHECK(clean_text(to_utf8(std::u32string{0x202E, 0x2066})) == "��");
    CHECK(clean_text("a\r\n\tb") == "a   b");
    CHECK(clean_text(std::string(1, '\0')) == "�");
    CHECK(clean_text("Größe 倉庫番 e\u0301") == "Größe 倉庫番 e\u0301");
    CHECK(to_utf32(clean_text(to_utf8(U'a' + std::u32string(100, U'\u0301')))).size() == 9);
}

TEST_CASE("text is measured and cut by the columns that it takes", "[cells]") {
    CHECK(text_width("a倉e\u0301") == 4);
    CHECK(shortened("warehouse", 9) == "warehouse");
    CHECK(shortened("warehouse", 5) == "ware…");
    CHECK(shortened("倉庫番", 4) == "倉…");
    CHECK(shortened("box", 0).empty());
}

TEST_CASE("text wraps at spaces, and inside a word only if it must", "[cells]") {
    using Lines = std::vector<std::string>;
    CHECK(wrapped("push the box home", 8) == Lines{"push the", "box home"});
    CHECK(wrapped("warehouse", 4) == Lines{"ware", "hous", "e"});
    CHECK(wrapped("a\r\n\nb", 4) == Lines{"a", "", "b"});
}

TEST_CASE("any text comes out clean and within its width", "[cells]") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const std::string text = awkward_text(seed);
        const int width = static_cast<int>(seed % 12) + 1;
        std::vector<std::string> lines = wrapped(text, width);
        lines.push_back(shortened(text, width));
        for (const std::string& line : lines) {
            REQUIRE(clean_text(line) == line);
            REQUIRE(text_width(line) <= width);
        }
        const std::string ascii = ascii_text(text);
        REQUIRE(static_cast<int>(ascii.size()) == text_width(text));
        REQUIRE(std::all_of(ascii.begin(), ascii.end(),
                            [](char byte) { return byte >= ' ' && byte <= '~'; }));
    }
}

TEST_CASE("ASCII stand-ins keep the look or the letter", "[cells]") {
    CHECK(ascii_text("╭─ Café → ✓ 倉│") == "+- Cafe > + ? |");
}

} // namespace sokotty
