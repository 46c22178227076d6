// Feature-space search (FESS, by Yaron Shoham and Jonathan Schaeffer) over macro moves.
//
// Positions are filed in cells by the best features on the line that led to them, and the cells
// take turns, so each kind of progress gets its share of the time. Within a cell, the line that
// ignored its advisors least often goes first.
#pragma once
#include "search/solver/guided/cell_queues.h"
#include "search/solver/guided/guide.h"

#include <bitset>

namespace sokotty::solver {

class FeatureSearch {
public:
    /// `roots` are nodes of `tree`. `rng` breaks the ties between equal moves.
    FeatureSearch(Workspace& space, Way way, PositionTree& tree,
                  const std::vector<PositionId>& roots, Guide& guide, Rng& rng);

    /// Gives one cell its turn. False if no move is left to try.
    bool advance();

    /// The best position so far that is not known to be dead, or `no_node`.
    [[nodiscard]] PositionId best();
    /// The nodes used since the last position that was better than all before it.
    [[nodiscard]] std::uint64_t staleness() const { return space_.meter.nodes() - last_gain_; }
    /// Of that position.
    [[nodiscard]] const Features& record() const { return record_; }

private:
    static constexpr VisitId no_visit = UINT32_MAX;

    /// Which boxes can move and to how many waypoints, hashed.
    using Mobility = std::bitset<256>;

    /// A node of the tree, as this search came to it.
    struct Visit {
        PositionId node = no_node;
        VisitId parent = no_visit;
        VisitId peak = no_visit; ///< The best position of the line, which gives the cell.
        CellId cell = 0;
        std::uint32_t weight = 0;
        std::uint32_t followers = 0; ///< Visits whose peak this is.
        std::uint32_t batches = 0;   ///< Of unadvised moves, queued so far.
        Rank rank;
        Mobility mobility;
    };

    [[nodiscard]] bool is_dead(VisitId visit);
    void try_move(const QueuedMove& move);
    void enter(PositionId node, VisitId parent, std::uint32_t weight);
    void file(Visit& visit, const Features& features);
    void doubt(VisitId peak);
    [[nodiscard]] std::optional<Features> list_options(VisitId parent);
    [[nodiscard]] std::optional<Features> list_options_again(VisitId visit);
    void list_options_of(Square box, const TargetReach& reach, VisitId parent);
    void queue_advised(VisitId visit, const Features& here);
    void demote_unrelated(VisitId visit);
    void queue_batch(VisitId visit);
    void look_for_meeting(PositionId node);

    Workspace& space_;
    Way way_;
    Front& front_;
    PositionTree& tree_;
    Guide& guide_;
    std::uint64_t tie_seed_;
    bool later_batches_weigh_more_;
    Metered<Visit> visits_;
    Visited visited_;
    CellQueues queues_;
    MoveOptions options_;
    Mobility mobility_;
    Features record_;
    std::uint64_t last_gain_ = 0;
};

} // namespace sokotty::solver
