// Steers the backward search that finds a packing plan.
//
// It empties the goals in an easier game: a box that is pulled to a start square far enough from
// the goals leaves the board, and uses that square up.
#pragma once
#include "search/solver/guided/guide.h"

namespace sokotty::solver {

/// `todo` counts the boxes on the board, and `strays` those on goals.
class UnpackingGuide : public Guide {
public:
    UnpackingGuide(Workspace& space, Rng& rng);

    Features survey() override;
    void offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) override;
    void advise(Advice& advice) override;
    [[nodiscard]] Rank rank(const Features& features) const override;
    [[nodiscard]] Rank cell(const Features& features) const override;

private:
    /// Which of the boxes that could leave goes first.
    enum class Order : std::uint8_t { nearest_first, farthest_first, any };

    void mark_exits();
    [[nodiscard]] Rank cost_of_exit(const MoveOption& option) const;
    void offer_exits(const std::vector<Waypoint>& waypoints, const Features& without,
                     MoveOptions& options);
    [[nodiscard]] int depth(Square square) const { return depths_[index(square)]; }
    [[nodiscard]] bool is_goal(Square square) const {
        return space_.puzzle.is_target(Way::forward, square);
    }

    Workspace& space_;
    Order order_;
    Metered<Distance> depths_; ///< From the nearest goal.
    SquareSet exits_;
    Features here_;
};

} // namespace sokotty::solver
