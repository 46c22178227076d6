#include "skin/skin_edits.h"

#include "skin/legibility.h"
#include "skin/sheet_edits.h"
#include "support/catch.h"
#include "support/skins.h"

#include <cmath>

using namespace sokotty;

TEST_CASE("each bundled skin has a fine sheet, in which the player faces each way", "[skin]") {
    for (const char* name : {"timber", "paper", "contrast", "neon", "meadow", "atelier"}) {
        INFO(name);
        const auto skin = test::bundled_skin(name);
        const Sheet& fine = skin->finest_sheet();
        CHECK(fine.format().tile.width > skin->own_size());
        CHECK(&skin->sheet_for(60) == &fine);
        for (const Direction way : all_directions)
            CHECK(fine.figure({.role = Role::man, .facing = way}) !=
                  fine.figure({.role = Role::man, .facing = clockwise(way)}));
        CHECK_FALSE(closest_pair(ForTellingRoles<Appearance>([&](Role role) {
                        return appearance_of(resized(fine.picture({role}), {20, 20}));
                    })).is_hard());
    }
}

TEST_CASE("a changed tile changes in the small sizes, and the others stay as drawn", "[skin]") {
    const auto before = finest_first(test::bundled_skin("timber"));
    const Pixel green = opaque(rgb(0x00c000));
    const auto after = with_sheet(
        *before, with_tile(before->sheet(), standard_place(Role::box), Image({1, 1}, green)));
    REQUIRE(after->companion_sizes() == std::vector{2, 3, 4, 5, 6, 8, 12});
    for (const int size : after->companion_sizes())
        for (const Role role : telling_roles)
            CHECK(after->sheet_for(size).picture({role}) ==
                  (role == Role::box ? Image({size, size}, green)
                                     : before->sheet_for(size).picture({role})));
}

TEST_CASE("a recolour turns the hues of one kind of square, at every size", "[skin]") {
    const auto before = finest_first(test::bundled_skin("meadow"));
    const auto after = recolored(*before, 180, Role::box);
    for (const int size : {4, 12, before->own_size()}) {
        INFO(size);
        const Sheet& old_sheet = before->sheet_for(size);
        const Sheet& new_sheet = after->sheet_for(size);
        const Point middle{size / 2, size / 2};
        const Oklab was = to_oklab(old_sheet.picture({Role::box})[middle].color);
        const Oklab is = to_oklab(new_sheet.picture({Role::box})[middle].color);
        CHECK(was.a * is.a + was.b * is.b < 0);
        CHECK(std::abs(was.lightness - is.lightness) < 0.05F);
        CHECK(new_sheet.picture({Role::box})[{0, 0}] == old_sheet.picture({Role::box})[{0, 0}]);
        CHECK(new_sheet.picture({Role::man}) == old_sheet.picture({Role::man}));
        CHECK(new_sheet.picture({.role = Role::box, .frame = 0}) !=
              old_sheet.picture({.role = Role::box, .frame = 0}));
    }
}
