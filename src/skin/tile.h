// What a square can look like, and where the standard layout keeps each picture.
#pragma once
#include "core/geometry.h"

#include <optional>
#include <string_view>

namespace sokotty::inline skin {

enum class Role : std::uint8_t {
    floor,
    goal,
    man,
    man_on_goal,
    box,
    box_on_goal,
    invalid_box,
    invalid_box_on_goal,
    wall,
    alternative_wall,
    outside,
};

inline constexpr std::size_t role_count = static_cast<std::size_t>(Role::outside) + 1;

/// The roles that have animations, in the order of their rows.
inline constexpr std::array animated_roles{Role::man, Role::man_on_goal, Role::box,
                                           Role::box_on_goal};

[[nodiscard]] std::string_view name_of(Role role);

[[nodiscard]] constexpr bool is_man(Role role) {
    return role == Role::man || role == Role::man_on_goal;
}

[[nodiscard]] constexpr bool is_box(Role role) {
    return role >= Role::box && role <= Role::invalid_box_on_goal;
}

[[nodiscard]] constexpr bool stands_on_goal(Role role) {
    return role == Role::man_on_goal || role == Role::box_on_goal ||
           role == Role::invalid_box_on_goal;
}

/// Which of a wall's neighbours are walls too.
class Joins {
public:
    /// `is_wall` is asked about offsets from -1 to 1. A corner counts only between two walls.
    template <class IsWall>
    [[nodiscard]] static constexpr Joins where(IsWall is_wall) {
        Joins joins;
        for (int row = -1; row <= 1; ++row)
            for (int col = -1; col <= 1; ++col)
                if (is_wall(Point{col, row}) && is_wall(Point{col, 0}) && is_wall(Point{0, row}))
                    joins.bits_ |= bit({col, row});
        return joins;
    }
    [[nodiscard]] static constexpr Joins horizontal() {
        return where([](Point offset) { return offset.row == 0; });
    }

    [[nodiscard]] constexpr bool has(Point offset) const { return (bits_ & bit(offset)) != 0; }
    [[nodiscard]] constexpr unsigned bits() const { return bits_; }

private:
    static constexpr unsigned bit(Point offset) {
        return 1U << static_cast<unsigned>(3 * offset.row + offset.col + 4);
    }

    unsigned bits_ = 0;
};

struct Tile {
    Role role = Role::floor;
    Joins joins = Joins::horizontal();  ///< Of a wall.
    Direction facing = Direction::down; ///< Of the man.
    std::optional<int> frame;           ///< Of an animation; nothing for the still picture.

    /// Equal for tiles that look the same.
    [[nodiscard]] std::uint32_t key() const;
};

/// Column and row in the sheet.
namespace places {
inline constexpr Point floor{0, 0};
inline constexpr Point goal{0, 1};
inline constexpr Point wall_cross{0, 2};
inline constexpr Point wall_horizontal{1, 2};
inline constexpr Point wall_top{2, 2};
inline constexpr Point outside{3, 2};
inline constexpr Point wall_vertical{0, 3};
inline constexpr Point wall_island{1, 3};
inline constexpr Point alternative_wall{2, 3};
inline constexpr Point description{3, 3};
} // namespace places

/// Where the standard layout has the still picture of `role`; for a wall, the horizontal one.
[[nodiscard]] Point standard_place(Role role);

/// The other way round. The walls' other places, and the description's, have none.
[[nodiscard]] std::optional<Role> standard_role(Point place);

inline constexpr int first_animation_row = 4;

/// Which of the four rows of animations belongs to `role`, if any.
[[nodiscard]] std::optional<int> animation_index(Role role);

} // namespace sokotty::inline skin
