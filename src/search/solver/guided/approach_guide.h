// Steers a search toward one arrangement of the boxes: the far end of the puzzle, or a position
// that a search from that end has reached.
#pragma once
#include "search/solver/guided/guide.h"
#include "search/solver/target_distances.h"

namespace sokotty::solver {

/// `todo` counts the boxes that have gone past any target left for them, and `strays` the boxes
/// that are not on a target.
class ApproachGuide : public Guide {
public:
    /// `targets` have the puzzle's tags, in order.
    ApproachGuide(Workspace& space, Way way, std::span<const Square> targets, Rng& rng);

    Features survey() override;
    void offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) override;
    void advise(Advice& advice) override;
    [[nodiscard]] Rank rank(const Features& features) const override;
    [[nodiscard]] Rank cell(const Features& features) const override;

private:
    enum class Priority : std::uint8_t { areas, distance, blend };

    [[nodiscard]] Features features_with(std::size_t box, const Waypoint& waypoint);
    [[nodiscard]] bool is_astray(std::size_t box, Square square) const {
        return wanted_[square] != space_.state.tag(box);
    }

    Workspace& space_;
    Priority priority_;
    bool has_more_advisors_;
    TargetDistances distances_;
    SquareMap<int> wanted_; ///< The tag, or -1.
    int strays_ = 0;
};

} // namespace sokotty::solver
