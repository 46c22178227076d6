#include "cells/event.h"

#include "support/catch.h"

namespace sokotty {

TEST_CASE("a key's name reads back as that key", "[cells]") {
    for (const std::string name :
         {"u", "R", "+", "é", "Space", "Left", "Shift+Left", "Ctrl+N", "Ctrl+Shift+F12", "PgDn"})
        CHECK(key_name(parse_key(name).value()) == name);
}

TEST_CASE("keys may be named as people type them", "[cells]") {
    CHECK(parse_key("ctrl+n") == parse_key("Ctrl+N"));
    CHECK(parse_key("Shift+r") == parse_key("R"));
    CHECK(parse_key("shift+ctrl+LEFT") == Key{KeyCode::left, 0, true, true});
}

TEST_CASE("what no terminal can send is not a key", "[cells]") {
    for (const char* name : {"", "Ctrl+", "F13", "uu", "Shift+1", "Ctrl+Shift+n", "\x1b"})
        CHECK_FALSE(parse_key(name));
}

TEST_CASE("a Cyrillic or Greek letter stands for the Latin one on its key", "[cells]") {
    const auto latin = [](std::u32string_view typed) {
        std::u32string keys;
        for (const char32_t character : typed)
            keys += latin_key({.character = character}).character;
        return keys;
    };
    CHECK(latin(U"йгкцфывролдЖЮі") == U"qurwasdhjkl:>s");
    CHECK(latin(U"ЙГКЯЬ№") == U"QURZM#");
    CHECK(latin(U"θρςασδηξκλΡΜ") == U"urwasdhjklRM");
    CHECK(latin(U"u;é倉") == U"u;é倉");
    CHECK(latin_key({KeyCode::left}) == Key{KeyCode::left});
}

} // namespace sokotty
