// What the player has pointed at, and the moves that pointing again asks for. Clicks, labels and
// typed squares all come through here, so they all give the same moves.
#pragma once
#include "core/position.h"
#include "render/scene.h"

#include <stop_token>
#include <string>

namespace sokotty::inline app {

struct PathChoices {
    Prefer prefer = Prefer::pushes;
    bool go_through = false;
    std::stop_token stop{}; ///< After a stop, the answer and the selection mean nothing.
};

/// Moves to play, or why there are none; both are empty when only the selection changed.
struct PointedMoves {
    Moves moves;
    std::string refusal;
};

class Selection {
public:
    /// A left click. Nothing stands for the margin.
    [[nodiscard]] PointedMoves choose(const Position& position, std::optional<Square> square,
                                      const PathChoices& choices);
    /// A right click: finds the boxes that can come to `square`; a second one brings the nearest.
    [[nodiscard]] PointedMoves summon(const Position& position, Square square,
                                      const PathChoices& choices);
    /// Shows the way from the selected box to `square`, if there is one.
    void aim(const Position& position, std::optional<Square> square, const PathChoices& choices);
    void clear() { *this = {}; }

    [[nodiscard]] bool is_empty() const { return !box_ && !player_ && !refused_; }
    [[nodiscard]] std::optional<Square> box() const { return box_; }
    /// Where the selected box can go, in reading order.
    [[nodiscard]] const std::vector<Square>& targets() const { return targets_; }
    [[nodiscard]] bool is_target(Square square) const;

    struct Aim {
        Square square;
        Score cost;
        std::vector<Square> route;
    };
    [[nodiscard]] const std::optional<Aim>& aimed() const { return aim_; }

    /// `fatal` are those of targets() that would lose the level.
    void mark(Scene& scene, const Board& board, const std::vector<Square>& fatal,
              bool show_reach) const;

private:
    [[nodiscard]] PointedMoves select_box(const Position& position, Square square);
    [[nodiscard]] PointedMoves push_to(const Position& position, Square square,
                                       const PathChoices& choices);
    [[nodiscard]] PointedMoves walk_to(const Position& position, Square square,
                                       const PathChoices& choices);
    [[nodiscard]] PointedMoves refuse(Square square, std::string reason);

    std::optional<Square> box_;
    std::optional<Square> player_;
    std::optional<Square> refused_;
    std::optional<Square> summoned_to_;
    std::vector<Square> targets_;
    std::vector<Square> candidates_;
    std::optional<Aim> aim_;
};

} // namespace sokotty::inline app
