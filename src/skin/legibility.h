// How easily the kinds of square can be told apart.
#pragma once
#include "cells/color_space.h"
#include "skin/image.h"
#include "skin/tile.h"

namespace sokotty::inline skin {

/// A picture in OKLab.
using Appearance = Grid<Oklab>;

[[nodiscard]] Appearance appearance_of(const Image& image);
/// By luminance alone, which is nearly all that some eyes and some screens can go by.
[[nodiscard]] Appearance in_grey(Appearance appearance);
[[nodiscard]] Oklab mean_of(const Appearance& appearance);

/// The root mean square of the distances between the pixels, where black to white is 100.
/// Requires equal extents.
[[nodiscard]] float difference(const Appearance& a, const Appearance& b);

/// Two tiles that differ by less are hard to tell apart.
inline constexpr float least_clear_difference = 8;

/// The colours that a terminal shows for these. Of the basic 16, only 8 can be backgrounds. With
/// no colours at all the image is kept, to be drawn in shades.
[[nodiscard]] Image reduced(Image image, ColorDepth depth);

/// The squares that a player must be able to tell apart.
inline constexpr std::array telling_roles{Role::floor,       Role::goal, Role::box,
                                          Role::box_on_goal, Role::man,  Role::wall};

/// Something for each of the telling roles.
template <class T>
class ForTellingRoles {
public:
    template <class Make>
    explicit ForTellingRoles(Make make) {
        for (const Role role : telling_roles)
            (*this)[role] = make(role);
    }
    T& operator[](Role role) { return items_[static_cast<std::size_t>(role)]; }
    const T& operator[](Role role) const { return items_[static_cast<std::size_t>(role)]; }

private:
    std::array<T, role_count> items_;
};

struct Likeness {
    Role first = Role::floor;
    Role second = Role::floor;
    float difference = 0;

    [[nodiscard]] bool is_hard() const { return difference < least_clear_difference; }
};

[[nodiscard]] Likeness closest_pair(const ForTellingRoles<Appearance>& tiles);

} // namespace sokotty::inline skin
