#include "core/letter_case.h"
#include "support/catch.h"

using namespace sokotty;

TEST_CASE("text is compared whatever its case and however an accent is spelt", "[core]") {
    CHECK(contains_ignoring_case("Große CAFÉ", "SSE cafe\u0301"));
    CHECK_FALSE(contains_ignoring_case("box", "boxes"));
    CHECK(equal_ignoring_case("Level Мой", "level мОЙ"));
    CHECK(equal_ignoring_case("CAFÉ", "cafe\u0301"));
    CHECK(starts_with_ignoring_case("Мой уровень", "мО"));
    CHECK(starts_with_ignoring_case("Box", ""));
    CHECK_FALSE(starts_with_ignoring_case("Box", "boxes"));
}

TEST_CASE("texts that differ by a mark, a sign or a stray byte are not the same", "[core]") {
    CHECK_FALSE(equal_ignoring_case("Мой", "Мои"));
    CHECK_FALSE(equal_ignoring_case("が", "か"));
    CHECK_FALSE(equal_ignoring_case("[a", "{a"));
    CHECK_FALSE(equal_ignoring_case("box", "boxes"));
    CHECK_FALSE(equal_ignoring_case("a\xE9", "a\xE8"));
}
