#include "analysis/deadlock/shortage.h"

#include <utility>

namespace sokotty::deadlock {
namespace {

class ZoneMatching {
public:
    ZoneMatching(const Zones& zones, const LoosePosition& loose, const Approach& approach,
                 WorkLeft& work)
        : zones_(zones), loose_(loose), approach_(approach), work_(work),
          owners_(zones.board(), nobody), records_(zones.count()) {
        for (const Square box : loose.squares)
            if (loose.boxes.is_finished(box))
                owners_[box] = box;
    }

    /// Finds a goal for a box that has none, moving others along if need be. Fails with the boxes
    /// that were asked to make way.
    std::vector<Square> place(Square box) {
        placing_ = box;
        claims_.assign(1, {box, nobody, 0});
        for (std::size_t claim = 0; claim < claims_.size(); ++claim) {
            if (const Square goal = find_free_goal(claims_[claim].box); goal != nobody) {
                hand_over(goal, claim);
                return {};
            }
            ask_owners(claim);
            if (work_.is_spent())
                return {};
        }
        std::vector<Square> crowd(claims_.size());
        std::transform(claims_.begin(), claims_.end(), crowd.begin(),
                       [](const Claim& claim) { return claim.box; });
        return crowd;
    }

private:
    static constexpr Square nobody{};
    static constexpr Square asked{1}; ///< Both lie in the ring of wall.

    /// A box that should give up its goal to the box of an earlier claim.
    struct Claim {
        Square box;
        Square goal;
        std::size_t asker;
    };

    struct Record {
        Square seen_for = nobody;
        std::uint32_t taken = 0; ///< So many of the zone's first goals have an owner.
    };

    [[nodiscard]] bool suits(Square goal) const {
        return zones_.board().goal_tag(goal) == loose_.boxes.tag(placing_);
    }

    /// Leaves the zones that it saw for the first time in `fresh_`.
    Square find_free_goal(Square box) {
        fresh_.clear();
        const auto reach = [&](Zone zone) {
            if (std::exchange(records_[zone].seen_for, placing_) != placing_)
                fresh_.push_back(zone);
        };
        if (const std::optional<Direction> side = approach_.sides[box])
            reach(zones_.at(box, *side));
        for (std::size_t next = 0; next < fresh_.size();) {
            const Zone zone = fresh_[next++];
            if (const Square goal = free_goal_in(zone); goal != nobody)
                return goal;
            work_.spend(1 + zones_.exits(zone).size());
            for (const Zone exit : zones_.exits(zone))
                reach(exit);
        }
        return nobody;
    }

    Square free_goal_in(Zone zone) {
        const std::span<const Square> goals = zones_.goals(zone);
        std::uint32_t& taken = records_[zone].taken;
        while (taken < goals.size() && owners_[goals[taken]] != nobody)
            ++taken;
        for (const Square goal : goals.subspan(taken)) {
            work_.spend(1);
            if (owners_[goal] == nobody && suits(goal))
                return goal;
        }
        return nobody;
    }

    void ask_owners(std::size_t asker) {
        for (const Zone zone : fresh_) {
            work_.spend(zones_.goals(zone).size());
            for (const Square goal : zones_.goals(zone))
                if (suits(goal) && owners_[goal] != asked)
                    claims_.push_back({std::exchange(owners_[goal], asked), goal, asker});
        }
    }

    void hand_over(Square goal, std::size_t claim) {
        for (const Claim& other : claims_)
            owners_[other.goal] = other.box;
        for (; goal != nobody; goal = claims_[claim].goal, claim = claims_[claim].asker)
            owners_[goal] = claims_[claim].box;
    }

    const Zones& zones_;
    const LoosePosition& loose_;
    const Approach& approach_;
    WorkLeft& work_;
    SquareMap<Square> owners_; ///< By goal.
    std::vector<Record> records_;
    Square placing_ = nobody;
    std::vector<Claim> claims_;
    std::vector<Zone> fresh_;
};

} // namespace

std::vector<Square> find_shortage(const Zones& zones, const LoosePosition& loose,
                                  const Approach& approach, WorkLeft& work) {
    // Half of the work stays for the tests that follow.
    WorkLeft share(work.left() / 2);
    work.spend(share.left());
    ZoneMatching matching(zones, loose, approach, share);
    std::vector<Square> crowd;
    for (const Square box : loose.squares)
        if (crowd.empty() && !share.is_spent() && !loose.boxes.is_finished(box))
            crowd = matching.place(box);
    work = WorkLeft(work.left() + share.left());
    return crowd;
}

} // namespace sokotty::deadlock
