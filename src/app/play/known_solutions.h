// The known ways to win one level. Hints follow them, which makes them instant and consistent.
#pragma once
#include "core/position.h"

#include <stop_token>

namespace sokotty::inline app {

/// Cheap to copy, so that a search on another thread can have its own.
class KnownSolutions {
public:
    /// Moves that do not win from `from` are passed over.
    void add(const Position& from, const Moves& moves);

    /// The rest of a solution on which `position` lies. It is the one with the fewest pushes left,
    /// so that following it again after each push can never lead in a circle.
    [[nodiscard]] std::optional<Moves> follow(const Position& position) const;

    /// A way to win that first takes one stray box back to a solution. It tries only a few.
    [[nodiscard]] std::optional<Moves> rejoin(const Position& position,
                                              const std::stop_token& stop = {}) const;

    /// About how many steps follow() takes.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    struct Known {
        Position from;
        Moves moves;
    };
    /// A place in a solution, just before a push.
    struct Meeting {
        const Known* known;
        std::size_t made;
        int pushes_left;
        Square player;
    };

    /// Where all but `strays` of the boxes stand as in `position`; by fewest pushes left.
    [[nodiscard]] std::vector<Meeting> meetings(const Position& position, int strays) const;

    std::vector<std::shared_ptr<const Known>> solutions_;
    std::size_t work_ = 0;
};

/// The first thing that a solution does with one box.
struct BoxTrip {
    Square box{};
    Square target{};
    std::vector<Square> route; ///< The squares that the box comes to.
    Square stance{};           ///< Where the player stands for the first push.
    Moves moves;               ///< From there.
};

/// It is cut short where a click on its target would take the box another way, and leave the player
/// on the wrong side. Requires a solution with a push.
[[nodiscard]] BoxTrip first_trip(const Position& position, const Moves& solution, Prefer clicks,
                                 const std::stop_token& stop = {});

} // namespace sokotty::inline app
