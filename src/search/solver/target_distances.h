// A quick estimate of the pushes or pulls that a layout still needs.
//
// Each box is charged its distance to the nearest target, and each target its distance from the
// nearest box. The second half keeps boxes from crowding round one goal, at far less than the cost
// of a matching.
#pragma once
#include "search/solver/layout.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

class TargetDistances {
public:
    /// `targets` have the puzzle's tags, in order.
    TargetDistances(const Puzzle& puzzle, Meter& meter, Way way, std::span<const Square> targets);

    /// Call for each new layout.
    void survey(const Layout& layout);
    /// The estimate once `box` is on `to`.
    [[nodiscard]] std::uint32_t estimate(std::size_t box, Square to) const;

private:
    struct Claim {
        Distance nearest = too_far;
        Distance second = too_far;
        std::size_t box = 0;
    };

    [[nodiscard]] Distance to_nearest(std::size_t box, Square square) const;
    [[nodiscard]] Distance between(std::size_t box, Square square, std::size_t target) const {
        return puzzle_.tags()[box] == puzzle_.tags()[target]
                   ? table_[index(square) * claims_.size() + target]
                   : too_far;
    }

    const Puzzle& puzzle_;
    Meter& meter_;
    Metered<Distance> nearest_;
    Metered<Distance> table_;   ///< By square, then target.
    std::vector<Claim> claims_; ///< One for each target; none if the table would be too large.
    std::vector<Distance> shares_;
    std::uint32_t total_ = 0;
};

} // namespace sokotty::solver
