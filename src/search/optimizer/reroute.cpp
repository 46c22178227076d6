#include "search/optimizer/reroute.h"

#include "search/optimizer/arrangements.h"
#include "search/optimizer/walk_grid.h"

#include <algorithm>
#include <queue>

namespace sokotty::optimizer {
namespace {

constexpr std::size_t walked_squares_per_node = 100;

Score operator+(Score a, Score b) {
    return {a.moves + b.moves, a.pushes + b.pushes};
}

struct Node {
    ArrangementId arrangement = Arrangements::first;
    std::uint32_t legs_done = 0; ///< One more than there are, once the player has left.
    Square player{};
    Score cost{};
    std::uint32_t parent = 0;
    Direction heading = Direction::left; ///< Of the push that led here.
    bool is_expanded = false;
};

struct Entry {
    std::uint64_t rank;
    std::uint32_t node;

    friend bool operator<(Entry a, Entry b) { return a.rank > b.rank; }
};

/// A* over the free boxes' arrangement, the number of legs done, and the player's exact square.
class StretchSearch {
public:
    StretchSearch(const Stretch& stretch, Prefer prefer, const RerouteLimits& limits,
                  Budget& budget)
        : stretch_(stretch), prefer_(prefer), limits_(limits), budget_(budget), rng_(limits.seed),
          arrangements_(stretch, budget), grid_(stretch) {}

    Rerouted run() {
        if (!measure_legs())
            return {};
        // The first node is not filed, so that a level that starts finished can come back to it.
        nodes_.push_back({.player = stretch_.start.player()});
        queue_.push({0, 0});
        while (!queue_.empty()) {
            const std::uint32_t node = queue_.top().node;
            queue_.pop();
            if (nodes_[node].legs_done > stretch_.legs.size())
                return {moves_to(node), !budget_.exhausted()};
            if (std::exchange(nodes_[node].is_expanded, true))
                continue;
            expand(node);
            if (!charge() || nodes_.size() > limits_.nodes || bytes_needed() > limits_.memory)
                return {};
        }
        return {std::nullopt, true};
    }

private:
    bool charge() { return budget_.spend(1 + grid_.take_work() / walked_squares_per_node); }

    /// A vector that grows holds three times its size for a moment.
    [[nodiscard]] std::size_t bytes_needed() const {
        return nodes_.size() * (3 * sizeof(Node) + IndexTable::bytes_per_entry) +
               3 * queue_.size() * sizeof(Entry) + arrangements_.bytes_needed();
    }

    /// Where the player goes when the free boxes are left alone.
    [[nodiscard]] std::optional<Square> next_stop(std::size_t legs_done) const {
        return legs_done < stretch_.legs.size() ? grid_.stance(stretch_.legs[legs_done].front())
                                                : stretch_.exit;
    }

    bool measure_legs() {
        rest_.resize(stretch_.legs.size() + 2);
        for (std::size_t done = stretch_.legs.size(); done-- > 0 && charge();) {
            const Leg& leg = stretch_.legs[done];
            grid_.go_to(done + 1);
            const int walk =
                grid_.walk_length(leg.back().box, next_stop(done + 1).value_or(leg.back().box));
            grid_.go_to(done);
            rest_[done] =
                rest_[done + 1] + Score{grid_.leg_length() + walk, static_cast<int>(leg.size())};
        }
        return !budget_.exhausted();
    }

    void expand(std::uint32_t number) {
        const Node node = nodes_[number];
        boxes_.assign(arrangements_.boxes(node.arrangement).begin(),
                      arrangements_.boxes(node.arrangement).end());
        grid_.go_to(node.legs_done);
        grid_.put(boxes_);
        list_pushes();
        stops_.push_back(next_stop(node.legs_done).value_or(node.player));
        walks_.resize(stops_.size());
        grid_.measure_walks(node.player, stops_, walks_);
        for (std::size_t push = 0; push < pushes_.size(); ++push) {
            if (walks_[push] < 0)
                continue;
            const auto [box, heading] = pushes_[push];
            add({arrangements_.moved(node.arrangement, box, grid_.target({boxes_[box], heading})),
                 node.legs_done, boxes_[box], node.cost + Score{walks_[push] + 1, 1}, number,
                 heading});
        }
        if (walks_.back() >= 0)
            go_on(node, number, walks_.back());
        grid_.take_off(boxes_);
    }

    void list_pushes() {
        pushes_.clear();
        stops_.clear();
        for (std::size_t box = 0; box < boxes_.size(); ++box) {
            for (const Direction heading : all_directions) {
                const Grip grip{boxes_[box], heading};
                if (arrangements_.is_live(grid_.target(grip)) &&
                    grid_.is_free(grid_.target(grip)) && grid_.is_free(grid_.stance(grip))) {
                    pushes_.emplace_back(box, heading);
                    stops_.push_back(grid_.stance(grip));
                }
            }
        }
    }

    /// Plays the next leg, or after the last one leaves.
    void go_on(const Node& node, std::uint32_t number, int walk) {
        Node next{node.arrangement, node.legs_done + 1, {}, node.cost + Score{walk, 0}, number};
        if (node.legs_done < stretch_.legs.size()) {
            const Leg& leg = stretch_.legs[node.legs_done];
            const int length = grid_.leg_length();
            next.player = leg.back().box;
            next.cost = next.cost + Score{length, static_cast<int>(leg.size())};
            if (length > 0)
                add(next);
        } else if (arrangements_.pushes_left(node.arrangement) == 0 &&
                   (stretch_.exit || stretch_.start.score().pushes + node.cost.pushes > 0)) {
            add(next);
        }
    }

    void add(const Node& node) {
        const Score rest = rest_[node.legs_done];
        const int free = arrangements_.pushes_left(node.arrangement);
        const Score least =
            node.cost + Score{std::max(rest.moves, rest.pushes + free), rest.pushes + free};
        if (is_better(stretch_.cost, least, prefer_))
            return;
        std::uint32_t& known =
            known_[scramble(scramble(std::uint64_t{node.arrangement} << 32U | node.legs_done) +
                            index(node.player))];
        if (known == IndexTable::absent) {
            known = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back(node);
        } else if (is_better(node.cost, nodes_[known].cost, prefer_)) {
            nodes_[known] = node;
        } else {
            return;
        }
        // Pushes of free boxes seldom lie on the walks between legs, so this is the better guess.
        queue_.push({rank_of({node.cost.moves + rest.moves + free, least.pushes}), known});
    }

    std::uint64_t rank_of(Score score) {
        const auto moves = static_cast<std::uint64_t>(score.moves);
        const auto pushes = static_cast<std::uint64_t>(score.pushes);
        return (prefer_ == Prefer::pushes ? pushes << 26U | moves : moves << 26U | pushes) << 8U |
               rng_.next() >> 56U;
    }

    [[nodiscard]] std::optional<Moves> moves_to(std::uint32_t last) const {
        std::vector<Grip> grips;
        for (Node node = nodes_[nodes_[last].parent]; node.cost.pushes > 0;
             node = nodes_[node.parent]) {
            if (node.legs_done == nodes_[node.parent].legs_done)
                grips.push_back({node.player, node.heading});
            else
                grips.insert(grips.end(), stretch_.legs[node.legs_done - 1].rbegin(),
                             stretch_.legs[node.legs_done - 1].rend());
        }
        std::reverse(grips.begin(), grips.end());
        return play(stretch_, grips, budget_);
    }

    const Stretch& stretch_;
    Prefer prefer_;
    RerouteLimits limits_;
    Budget& budget_;
    Rng rng_;
    Arrangements arrangements_;
    WalkGrid grid_;
    std::vector<Score> rest_; ///< What the legs from each one on cost with no free box in the way.
    std::vector<Node> nodes_;
    IndexTable known_;
    std::priority_queue<Entry> queue_;

    std::vector<Square> boxes_; ///< These four are of the node being expanded.
    std::vector<std::pair<std::size_t, Direction>> pushes_;
    std::vector<Square> stops_;
    std::vector<int> walks_;
};

} // namespace

Rerouted reroute(const Stretch& stretch, Prefer prefer, const RerouteLimits& limits,
                 Budget& budget) {
    return StretchSearch(stretch, prefer, limits, budget).run();
}

} // namespace sokotty::optimizer
