#include "skin/tile.h"

#include <algorithm>

namespace sokotty::inline skin {
namespace {

struct RoleFacts {
    std::string_view name;
    Point place;
};

constexpr std::array<RoleFacts, role_count> role_facts{{
    {"floor", places::floor},
    {"goal", places::goal},
    {"player", {1, 0}},
    {"player on goal", {1, 1}},
    {"box", {2, 0}},
    {"box on goal", {2, 1}},
    {"invalid box", {3, 0}},
    {"invalid box on goal", {3, 1}},
    {"wall", places::wall_horizontal},
    {"alternative wall", places::alternative_wall},
    {"outside", places::outside},
}};

} // namespace

std::string_view name_of(Role role) {
    return role_facts[static_cast<std::size_t>(role)].name;
}

std::uint32_t Tile::key() const {
    const bool is_wall = role == Role::wall || role == Role::alternative_wall;
    const auto way = static_cast<std::uint32_t>(is_man(role) ? index(facing) : 0);
    return static_cast<std::uint32_t>(frame.value_or(-1) + 1) << 16U |
           static_cast<std::uint32_t>(role) << 12U | (is_wall ? joins.bits() : way);
}

Point standard_place(Role role) {
    return role_facts[static_cast<std::size_t>(role)].place;
}

std::optional<Role> standard_role(Point place) {
    for (std::size_t role = 0; role < role_count; ++role)
        if (role_facts[role].place == place)
            return static_cast<Role>(role);
    return std::nullopt;
}

std::optional<int> animation_index(Role role) {
    const auto* const found = std::find(animated_roles.begin(), animated_roles.end(), role);
    if (found == animated_roles.end())
        return std::nullopt;
    return static_cast<int>(found - animated_roles.begin());
}

} // namespace sokotty::inline skin
