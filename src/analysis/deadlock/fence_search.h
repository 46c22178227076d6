// Tries every way of pushing the boxes around one corral, with all other boxes taken away.
//
// It sees only the floor nearby. Beyond the rim the player may walk anywhere, and a box that gets
// to the rim is gone. All of that makes things easier for him, so a failure is a proof.
#pragma once
#include "analysis/deadlock/loose_position.h"

#include <bitset>
#include <compare>

namespace sokotty::deadlock {

/// Free squares that hang together share a number, from 1.
using AreaId = std::int32_t;

struct Corral {
    AreaId area = 0;
    std::size_t goals = 0;
    std::vector<Square> fence; ///< Every box beside the area, and any others.
};

class FenceSearch {
public:
    static constexpr std::size_t most_boxes = 20;

    explicit FenceSearch(const Board& board)
        : board_(&board), places_(board, nowhere), boxes_(board), freeze_(board, Way::forward) {}

    /// Whether it is proved that the corral can be neither entered nor finished.
    [[nodiscard]] bool is_hopeless(const Zones& zones, const LoosePosition& loose,
                                   const SquareMap<AreaId>& areas, const Corral& corral,
                                   WorkLeft& work);

private:
    /// An index into `nearby_`.
    using Place = std::uint16_t;
    static constexpr std::size_t most_places = 320;
    static constexpr Place nowhere = most_places;
    using Places = std::bitset<most_places + 1>;

    struct NearSquare {
        Square square{};
        std::array<Place, 4> next{};
        bool on_rim = false;
    };
    struct NearBox {
        Place place;
        Tag tag;
        friend std::strong_ordering operator<=>(const NearBox&, const NearBox&) = default;
    };
    using NearBoxes = std::vector<NearBox>; ///< Sorted.
    struct State {
        NearBoxes boxes;
        Place player; ///< Nowhere, if beyond the rim.
    };

    void look_around(const Zones& zones, const SquareMap<AreaId>& areas, const Corral& corral);
    [[nodiscard]] bool runs_dry(const Zones& zones, State first, std::size_t goals, WorkLeft& work);
    [[nodiscard]] Places walk(const State& state);
    [[nodiscard]] bool is_finished(const NearBoxes& boxes, std::size_t goals) const;
    void add_pushes(const Zones& zones, const NearBoxes& boxes, const Places& reached,
                    std::vector<State>& states, WorkLeft& work);
    [[nodiscard]] bool freezes(const Zones& zones, Square from, Square to, WorkLeft& work);

    const Board* board_;
    SquareMap<Place> places_;
    std::vector<NearSquare> nearby_;
    std::vector<Place> outer_rim_; ///< The part that is not in the corral.
    Places inside_;
    std::vector<Place> queue_;
    Boxes boxes_; ///< Empty between states.
    Freeze freeze_;
};

} // namespace sokotty::deadlock
