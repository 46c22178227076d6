#include "app/play/known_solutions.h"

#include "core/push_path.h"
#include "core/replay.h"
#include "core/walk.h"

#include <algorithm>

namespace sokotty::inline app {
namespace {

/// Each costs a search for a path.
constexpr std::size_t most_tries = 8;

Moves part(const Moves& moves, std::size_t from, std::size_t to) {
    return {moves.begin() + static_cast<std::ptrdiff_t>(from),
            moves.begin() + static_cast<std::ptrdiff_t>(to)};
}

bool has_like_box(const Position& position, Square square, Tag tag) {
    return position.has_box(square) && position.board().box_tag(position.box_at(square)) == tag;
}

/// The boxes of `position` for which `other` has no like box on the same square.
std::vector<Square> odd_boxes(const Position& position, const Position& other) {
    std::vector<Square> boxes = position.boxes();
    std::erase_if(boxes, [&](Square box) {
        return has_like_box(other, box, position.board().box_tag(position.box_at(box)));
    });
    return boxes;
}

/// The straight lines of pushes that the first box gets, each as all the moves up to its end.
std::vector<BoxTrip> first_lines(Position position, const Moves& solution) {
    std::vector<BoxTrip> lines;
    BoxTrip trip;
    for (std::size_t made = 0; made < solution.size() && lines.size() < most_tries; ++made) {
        const Move move = solution[made];
        if (move.pushes && trip.route.empty()) {
            trip.box = trip.target = position.box_moved_by(move);
            trip.stance = position.player();
            trip.moves.clear();
        }
        if (move.pushes && position.box_moved_by(move) != trip.target)
            break;
        position.apply(move);
        trip.moves.push_back(move);
        if (!move.pushes)
            continue;
        trip.target = position.board().next(trip.target, move.direction);
        trip.route.push_back(trip.target);
        if (made + 1 == solution.size() || solution[made + 1] != move)
            lines.push_back(trip);
    }
    return lines;
}

} // namespace

void KnownSolutions::add(const Position& from, const Moves& moves) {
    Replay played = replay(from, moves);
    if (!played.solves())
        return;
    work_ += moves.size() + from.boxes().size();
    solutions_.push_back(std::make_shared<const Known>(Known{from, std::move(played.moves)}));
}

std::vector<KnownSolutions::Meeting> KnownSolutions::meetings(const Position& position,
                                                              int strays) const {
    std::vector<Meeting> found;
    for (const std::shared_ptr<const Known>& known : solutions_) {
        Position there = known->from;
        auto odd = static_cast<int>(odd_boxes(there, position).size());
        int pushes_left = score_of(known->moves).pushes;
        for (std::size_t made = 0; made < known->moves.size(); ++made) {
            const Move move = known->moves[made];
            if (move.pushes) {
                if (odd == strays)
                    found.push_back({known.get(), made, pushes_left, there.player()});
                const Square from = there.box_moved_by(move);
                const Tag tag = there.board().box_tag(there.box_at(from));
                odd += has_like_box(position, from, tag) ? 1 : 0;
                odd -=
                    has_like_box(position, there.board().next(from, move.direction), tag) ? 1 : 0;
                --pushes_left;
            }
            there.apply(move);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Meeting& a, const Meeting& b) {
        return a.pushes_left < b.pushes_left;
    });
    return found;
}

std::optional<Moves> KnownSolutions::follow(const Position& position) const {
    const SquareSet within_reach = walkable_squares(position);
    for (const Meeting& meeting : meetings(position, 0)) {
        const Moves& moves = meeting.known->moves;
        if (within_reach[meeting.player])
            return joined(walk_path(position, meeting.player).value(),
                          part(moves, meeting.made, moves.size()));
    }
    return std::nullopt;
}

std::optional<Moves> KnownSolutions::rejoin(const Position& position,
                                            const std::stop_token& stop) const {
    const std::vector<Meeting> near = meetings(position, 1);
    // Spread over them all, as the nearest to the end are often out of the box's reach.
    for (std::size_t next = 0; next < near.size(); next += 1 + near.size() / (4 * most_tries)) {
        const Known& known = *near[next].known;
        const Position there = known.from.after(part(known.moves, 0, near[next].made));
        const std::optional<Moves> back =
            push_path(position, odd_boxes(position, there).at(0), odd_boxes(there, position).at(0),
                      Prefer::pushes, stop);
        if (const std::optional<Moves> rest = back ? follow(position.after(*back)) : std::nullopt)
            return joined(*back, *rest);
    }
    return std::nullopt;
}

BoxTrip first_trip(const Position& position, const Moves& solution, Prefer clicks,
                   const std::stop_token& stop) {
    std::vector<BoxTrip> lines = first_lines(position, solution);
    const auto can_be_clicked = [&](const BoxTrip& trip) {
        const std::optional<Moves> clicked =
            push_path(position, trip.box, trip.target, clicks, stop);
        const Square behind =
            position.board().next(trip.target, opposite(trip.moves.back().direction));
        return trip.box != trip.target && clicked && walk_path(position.after(*clicked), behind);
    };
    while (lines.size() > 1 && !can_be_clicked(lines.back()))
        lines.pop_back();
    return lines.back();
}

} // namespace sokotty::inline app
