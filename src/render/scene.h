// What is to be shown of a board, in any view. It is already turned the way the player sees it.
#pragma once
#include "core/plan.h"

#include <array>

namespace sokotty::inline render {

/// Each mark differs from the others in shape or lightness, not in hue alone.
enum class Mark : std::uint8_t {
    none,
    dead_square, ///< No box here could reach a goal. Quiet: many are shown during play.
    reachable,   ///< The selected box, or the player, can go here.
    fatal,       ///< The selected box can go here, but the level would be lost.
    route,       ///< On the way that a drag or a hint would take.
    selected,    ///< The chosen box or player.
    candidate,   ///< A box that can reach the chosen square, or the box or target of a hint.
    refused,     ///< A box that cannot move, or a target that cannot be reached.
    lost,        ///< A box that makes the level unsolvable.
    region,      ///< Inside the editor's rectangle, or using the workshop's tile.
};

struct Spot {
    Plot plot;
    Mark mark = Mark::none;
    bool cursor = false;         ///< The keyboard's pointer; shown on top of any mark.
    bool animated = false;       ///< The piece shows Scene::frame of its animation.
    std::array<char, 2> label{}; ///< The keys that choose this square; unused places are 0.
};

struct Scene {
    Grid<Spot> spots;
    Direction facing = Direction::down;
    int frame = 0; ///< Counts up without limit; skins wrap it.
};

/// With no marks.
[[nodiscard]] Scene scene_of(const Plan& plan);

/// The character that stands for a tag: 1 to 9, then capital letters.
[[nodiscard]] char tag_character(Tag tag);

} // namespace sokotty::inline render
