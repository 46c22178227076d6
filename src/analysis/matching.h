// Gives each box a goal of its own, or shows a group of boxes with too few goals between them.
#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sokotty::inline analysis {

/// Boxes and goals are numbered from 0.
class Matching {
public:
    /// Starts over, with no box placed.
    void reset(std::size_t boxes, std::size_t goals) {
        goal_of_.assign(boxes, none);
        box_on_.assign(goals, none);
        wanted_by_.resize(goals);
        seen_in_.resize(goals);
    }

    /// Finds a goal for a box that has none, moving others along if need be. `reaches(box, goal)`
    /// says what is allowed, and `on_turn()` is called before each box looks. A failure changes
    /// nothing but `crowd()`.
    template <class Reaches, class OnTurn>
    [[nodiscard]] bool place(std::size_t box, Reaches reaches, OnTurn on_turn) {
        ++round_;
        crowd_.assign(1, box);
        for (std::size_t next = 0; next < crowd_.size(); ++next) {
            const std::size_t asking = crowd_[next];
            on_turn();
            for (std::size_t goal = 0; goal < box_on_.size(); ++goal) {
                if (seen_in_[goal] == round_ || !reaches(asking, goal))
                    continue;
                seen_in_[goal] = round_;
                wanted_by_[goal] = asking;
                if (box_on_[goal] == none) {
                    hand_over(goal);
                    return true;
                }
                crowd_.push_back(box_on_[goal]);
            }
        }
        return false;
    }

    /// Gives a box that has no goal one that has no box, as a head start for `place`.
    void assign(std::size_t box, std::size_t goal) {
        goal_of_[box] = goal;
        box_on_[goal] = box;
    }
    [[nodiscard]] bool is_placed(std::size_t box) const { return goal_of_[box] != none; }

    /// After a failed `place`: boxes that between them reach one goal too few.
    [[nodiscard]] const std::vector<std::size_t>& crowd() const { return crowd_; }

private:
    static constexpr std::size_t none = SIZE_MAX;

    void hand_over(std::size_t goal) {
        while (goal != none) {
            const std::size_t box = wanted_by_[goal];
            const std::size_t given_up = goal_of_[box];
            goal_of_[box] = goal;
            box_on_[goal] = box;
            goal = given_up;
        }
    }

    std::vector<std::size_t> goal_of_;
    std::vector<std::size_t> box_on_;
    std::vector<std::size_t> wanted_by_;
    std::vector<std::uint64_t> seen_in_;
    std::vector<std::size_t> crowd_;
    std::uint64_t round_ = 0;
};

} // namespace sokotty::inline analysis
