#include "search/generator/breed.h"

#include "core/walk.h"
#include "search/generator/merit.h"
#include "search/generator/room_text.h"
#include "search/generator/shortest.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace sokotty::generator {
namespace {

// In arrangements, so that the effort also bounds the time spent on tiny and improper rooms.
constexpr std::uint64_t effort_of_attempt = 8;
constexpr std::uint64_t effort_of_search = 40;

struct Candidate {
    Room room;
    int merit = std::numeric_limits<int>::min();
};

class Breeder {
public:
    Breeder(const Recipe& recipe, Rng& rng, std::stop_token stop)
        : recipe_(recipe), rng_(rng), stop_(std::move(stop)) {}

    std::optional<BredLevel> run() {
        while (has_effort_until(best_.room.floor.empty() ? recipe_.effort : recipe_.effort / 10))
            consider(random_room(recipe_.style, rng_));
        if (best_.room.floor.empty())
            return std::nullopt;
        anneal();
        trim();
        return stop_.stop_requested() ? std::nullopt : finish();
    }

private:
    [[nodiscard]] bool has_effort_until(std::uint64_t limit) const {
        return spent_ < limit && !stop_.stop_requested();
    }

    Candidate consider(const std::optional<Room>& room) {
        spent_ += effort_of_attempt;
        if (!room)
            return {};
        const auto [known, is_new] =
            merits_.try_emplace(scramble(hash_of(room->floor)) ^ hash_of(room->goals));
        if (is_new) {
            search_.run(*room, recipe_.reach);
            spent_ += effort_of_search + search_.found().size();
            known->second = best_start(recipe_, *room, search_).merit;
        }
        const Candidate candidate{*room, known->second};
        if (candidate.merit > best_.merit)
            best_ = candidate;
        return candidate;
    }

    void anneal() {
        Candidate current = best_;
        while (has_effort_until(recipe_.effort)) {
            const auto percent_left = static_cast<int>(100 - 100 * spent_ / recipe_.effort);
            const int heat =
                (2 * merit_of_complexity + std::max(best_.merit, 0) / 16) * percent_left / 100;
            const int slack = rng_.between(0, heat);
            const Candidate candidate = consider(varied(current.room, recipe_.style, rng_));
            if (candidate.merit >= current.merit - slack)
                current = candidate;
        }
    }

    /// Walls up the floor that adds nothing to the puzzle.
    void trim() {
        for (const RoomSquare square : (best_.room.floor & recipe_.style.loose))
            if (!stop_.stop_requested())
                consider(walled(best_.room, recipe_.style, square));
    }

    RoomSquare place_player(RoomSquares area) {
        if (const RoomSquares plain = area - best_.room.goals; !plain.empty())
            area = plain;
        RoomSquares on_axis;
        for (const RoomSquare square : area)
            if (recipe_.style.with_twins(RoomSquares::of(square)).count() == 1)
                on_axis |= RoomSquares::of(square);
        return pick(on_axis.empty() ? area : on_axis, rng_);
    }

    std::optional<BredLevel> finish() {
        const Room& room = best_.room;
        search_.run(room, recipe_.reach);
        const Start start = best_start(recipe_, room, search_);
        const PullSearch::Found found = search_.found()[start.arrangement];
        if (start.faults > 0 || found.complexity == 0)
            return std::nullopt;
        const RoomSquare player = place_player(found.area);
        const RoomText drawing(room);
        BredLevel level{.rows = drawing.rows(found.boxes.squares, player),
                        .numbering = {unpacked(found.boxes.numbers), unpacked(room.numbers)},
                        .complexity = found.complexity,
                        .rooms = merits_.size()};

        Position position(Board::build(level.rows, level.numbering).board);
        for (const Push push : polished_solution(found.boxes, player)) {
            const Square behind = position.board().at(drawing.place_of(push.from));
            const Moves moves =
                joined(walk_path(position, behind).value_or(Moves{}), {{push.direction, true}});
            position = position.after(moves);
            level.solution.insert(level.solution.end(), moves.begin(), moves.end());
        }
        level.is_shortest = search_.is_complete();
        return level;
    }

    std::vector<Push> polished_solution(const Boxes& boxes, RoomSquare player) {
        if (!search_.is_complete())
            search_.run(best_.room, {std::numeric_limits<int>::max(),
                                     std::max(recipe_.polish, recipe_.reach.arrangements)});
        return shortest_solution(search_, search_.find(boxes, player).value_or(0), player);
    }

    const Recipe& recipe_;
    Rng& rng_;
    std::stop_token stop_;
    PullSearch search_;
    std::unordered_map<std::uint64_t, int> merits_; ///< By the hash of a room.
    Candidate best_;
    std::uint64_t spent_ = 0;
};

} // namespace

std::optional<BredLevel> breed(const Recipe& recipe, Rng& rng, const std::stop_token& stop) {
    return Breeder(recipe, rng, stop).run();
}

} // namespace sokotty::generator
