// A level as it is written down, playable or not: what is drawn on each square.
#pragma once
#include "core/geometry.h"

#include <string>
#include <vector>

namespace sokotty {

/// Standard characters (`# @ + $ * .` and space for floor). Rows may be ragged.
using Rows = std::vector<std::string>;

inline constexpr int max_board_side = 500;

/// The number on a box or goal. A goal accepts only a box with its own tag.
using Tag = std::uint16_t;
inline constexpr Tag untagged = 0;

/// Tags for the boxes and for the goals as drawn, in reading order. Missing ones are untagged.
struct Numbering {
    std::vector<Tag> boxes;
    std::vector<Tag> goals;

    [[nodiscard]] bool empty() const { return boxes.empty() && goals.empty(); }
    friend bool operator==(const Numbering&, const Numbering&) = default;
};

enum class Ground : std::uint8_t { outside, floor, wall };
enum class Piece : std::uint8_t { none, box, player };

struct Plot {
    Ground ground = Ground::outside;
    Piece piece = Piece::none;
    bool goal = false;
    Tag box_tag = untagged;
    Tag goal_tag = untagged;

    [[nodiscard]] bool holds_finished_box() const {
        return piece == Piece::box && goal && box_tag == goal_tag;
    }
    friend bool operator==(const Plot&, const Plot&) = default;
};

using Plan = Grid<Plot>;

[[nodiscard]] Extent extent_of(const Rows& rows);

/// Floor is what a player can reach with boxes ignored; with no player, what the walls enclose.
/// Pieces and goals anywhere else are decoration. Unknown characters count as empty.
[[nodiscard]] Plan survey(const Rows& rows, const Numbering& numbering = {});

[[nodiscard]] char standard_character(const Plot& plot);

/// Right-trimmed.
[[nodiscard]] Rows to_rows(const Plan& plan);

/// Empty if nothing is tagged.
[[nodiscard]] Numbering numbering_of(const Plan& plan);

} // namespace sokotty
