// The options of one position, laid before the advisors. Each advisor names at most one.
#pragma once
#include "search/solver/guided/features.h"
#include "search/solver/workspace.h"

namespace sokotty::solver {

class Advice {
public:
    /// The position is the workspace's state, and has the features `here`.
    Advice(Workspace& space, Way way, const Visited& visited, MoveOptions& options,
           const Features& here)
        : space_(space), way_(way), visited_(visited), options_(options), here_(here) {}

    [[nodiscard]] const Features& here() const { return here_; }

    /// Advises the option of lowest `cost(option)` that is not plainly dead and that `suits`.
    /// A cost of Rank::worst() rules an option out. False if none was found.
    template <class Cost, class Suits>
    bool choose(Cost cost, Suits suits) {
        candidates_.clear();
        space_.meter.work(options_.size() / 2);
        for (MoveOption& option : options_)
            if (option.features.todo <= here_.todo && !option.dead)
                if (const Rank rank = cost(option); rank != Rank::worst())
                    candidates_.emplace_back(rank, &option);
        for (int tries = 0; tries < most_tries && !candidates_.empty(); ++tries) {
            MoveOption& best = take_best();
            if (is_alive(best) && suits(best)) {
                best.advised = true;
                return true;
            }
        }
        return false;
    }
    template <class Cost>
    bool choose(Cost cost) {
        return choose(cost, [](const MoveOption&) { return true; });
    }

    /// Advises the best option that lowers one feature.
    bool improve(int Features::*feature);
    /// Advises the best option that lets the player at another box in a new way.
    void explore();

    /// It blocks no more than is blocked already.
    [[nodiscard]] bool is_harmless(const MoveOption& option) const {
        return option.features.areas <= here_.areas && option.features.cuts <= here_.cuts;
    }
    /// A guess from the boxes alone: this search has not been where the option leads.
    [[nodiscard]] bool is_new(const MoveOption& option) const;
    /// A guess from the squares alone: the box could be brought back.
    [[nodiscard]] bool is_reversible(BoxMove step) const;

private:
    static constexpr int most_tries = 12;

    MoveOption& take_best();
    [[nodiscard]] bool is_alive(MoveOption& option);
    [[nodiscard]] std::vector<BoxMove> barred_steps() const;
    [[nodiscard]] bool guards_any(Square box, const std::vector<BoxMove>& barred) const;

    Workspace& space_;
    Way way_;
    const Visited& visited_;
    MoveOptions& options_;
    Features here_;
    std::vector<std::pair<Rank, MoveOption*>> candidates_;
};

} // namespace sokotty::solver
