#include "app/play/trails.h"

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
std::vector<Errand> first_lines(Position position, const Moves& solution) {
    std::vector<Errand> lines;
    Errand errand;
    for (std::size_t made = 0; made < solution.size() && lines.size() < most_tries; ++made) {
        const Move move = solution[made];
        if (move.pushes && errand.route.empty())
            errand.box = errand.target = position.box_moved_by(move);
        if (move.pushes && position.box_moved_by(move) != errand.target)
            break;
        position.apply(move);
        errand.moves.push_back(move);
        if (!move.pushes)
            continue;
        errand.target = position.board().next(errand.target, move.direction);
        errand.route.push_back(errand.target);
        if (made + 1 == solution.size() || solution[made + 1] != move)
            lines.push_back(errand);
    }
    return lines;
}

} // namespace

void Trails::add(const Position& from, const Moves& moves) {
    if (Replay played = replay(from, moves); played.solves())
        trails_.push_back(std::make_shared<const Trail>(Trail{from, std::move(played.moves)}));
}

std::vector<Trails::Meeting> Trails::meetings(const Position& position, int strays) const {
    std::vector<Meeting> found;
    for (const std::shared_ptr<const Trail>& trail : trails_) {
        Position there = trail->from;
        auto odd = static_cast<int>(odd_boxes(there, position).size());
        int pushes_left = score_of(trail->moves).pushes;
        for (std::size_t made = 0; made < trail->moves.size(); ++made) {
            const Move move = trail->moves[made];
            if (move.pushes) {
                if (odd == strays)
                    found.push_back({trail.get(), made, pushes_left});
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

std::optional<Moves> Trails::follow(const Position& position) const {
    for (const Meeting& meeting : meetings(position, 0)) {
        const Moves& moves = meeting.trail->moves;
        const Position there = meeting.trail->from.after(part(moves, 0, meeting.made));
        if (const std::optional<Moves> walk = walk_path(position, there.player()))
            return joined(*walk, part(moves, meeting.made, moves.size()));
    }
    return std::nullopt;
}

std::optional<Moves> Trails::rejoin(const Position& position) const {
    const std::vector<Meeting> near = meetings(position, 1);
    // Spread over them all, as the nearest to the end are often out of the box's reach.
    for (std::size_t next = 0; next < near.size(); next += 1 + near.size() / (4 * most_tries)) {
        const Trail& trail = *near[next].trail;
        const Position there = trail.from.after(part(trail.moves, 0, near[next].made));
        const std::optional<Moves> back =
            push_path(position, odd_boxes(position, there).at(0), odd_boxes(there, position).at(0));
        if (const std::optional<Moves> rest = back ? follow(position.after(*back)) : std::nullopt)
            return joined(*back, *rest);
    }
    return std::nullopt;
}

Errand first_errand(const Position& position, const Moves& solution, Prefer clicks) {
    std::vector<Errand> lines = first_lines(position, solution);
    const auto can_be_clicked = [&](const Errand& errand) {
        const std::optional<Moves> clicked = push_path(position, errand.box, errand.target, clicks);
        return errand.box != errand.target && clicked &&
               walk_path(position.after(*clicked), position.after(errand.moves).player());
    };
    while (lines.size() > 1 && !can_be_clicked(lines.back()))
        lines.pop_back();
    return lines.back();
}

} // namespace sokotty::inline app
