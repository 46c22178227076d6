// The options of one position, laid before the advisors. Each advisor names at most one.
#pragma once
#include "search/solver/guided/features.h"
#include "search/solver/workspace.h"

namespace sokotty::solver {

class Ballot {
public:
    /// The position is the workspace's layout, and has the features `here`.
    Ballot(Workspace& space, Way way, const Visited& visited, Options& options,
           const Features& here)
        : space_(space), way_(way), visited_(visited), options_(options), here_(here) {}

    [[nodiscard]] const Features& here() const { return here_; }

    /// Advises the option of lowest `cost(option)` that is not plainly dead and that `suits`.
    /// A cost of Rank::worst() rules an option out. False if none was found.
    template <class Cost, class Suits>
    bool elect(Cost cost, Suits suits) {
        candidates_.clear();
        space_.meter.work(options_.size() / 2);
        for (Option& option : options_)
            if (option.features.todo <= here_.todo && !option.dead)
                if (const Rank rank = cost(option); rank != Rank::worst())
                    candidates_.emplace_back(rank, &option);
        for (int tries = 0; tries < most_tries && !candidates_.empty(); ++tries) {
            Option& best = take_best();
            if (is_alive(best) && suits(best)) {
                best.advised = true;
                return true;
            }
        }
        return false;
    }
    template <class Cost>
    bool elect(Cost cost) {
        return elect(cost, [](const Option&) { return true; });
    }

    /// Advises the best option that lowers one feature.
    bool improve(int Features::*feature);
    /// Advises the best option that lets the player at another box in a new way.
    void explore();

    /// It blocks no more than is blocked already.
    [[nodiscard]] bool is_harmless(const Option& option) const {
        return option.features.areas <= here_.areas && option.features.cuts <= here_.cuts;
    }
    /// A guess from the boxes alone: this search has not been where the option leads.
    [[nodiscard]] bool is_new(const Option& option) const;
    /// A guess from the squares alone: the box could be brought back.
    [[nodiscard]] bool is_reversible(Step step) const;

private:
    static constexpr int most_tries = 12;

    Option& take_best();
    [[nodiscard]] bool is_alive(Option& option);
    [[nodiscard]] std::vector<Step> barred_steps() const;
    [[nodiscard]] bool guards_any(Square box, const std::vector<Step>& barred) const;

    Workspace& space_;
    Way way_;
    const Visited& visited_;
    Options& options_;
    Features here_;
    std::vector<std::pair<Rank, Option*>> candidates_;
};

} // namespace sokotty::solver
