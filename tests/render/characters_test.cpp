#include "cells/fit.h"
#include "render/characters.h"
#include "support/catch.h"

using namespace sokotty;

namespace {

/// As a terminal without colour shows it.
std::vector<Cell> in_monochrome(const Spot& spot, Scale scale) {
    CellBuffer buffer(scale.size_of({1, 1}));
    draw_characters(buffer, {Grid<Spot>({1, 1}, spot)},
                    centred_layout(scale, {1, 1}, buffer.bounds()));
    CellFitter fitter({ColorDepth::none, true});
    std::vector<Cell> cells;
    for (int place = 0; place < scale.width * scale.height / 2; ++place) {
        const Cell cell = fitter.fitted(buffer.at({place % scale.width, place / scale.width}));
        const bool is_solid = cell.glyph == (cell.style.reverse ? U' ' : U'█');
        cells.push_back(is_solid ? Cell{U'█'} : cell);
    }
    return cells;
}

} // namespace

TEST_CASE("every kind of square differs from the others without colour", "[render]") {
    const Plot floor{Ground::floor};
    const Plot goal{Ground::floor, Piece::none, true};
    const Plot box{Ground::floor, Piece::box};
    const std::vector<Spot> spots{{floor},
                                  {{Ground::wall}},
                                  {goal},
                                  {box},
                                  {{Ground::floor, Piece::box, true}},
                                  {{Ground::floor, Piece::player}},
                                  {{Ground::floor, Piece::player, true}},
                                  {box, Mark::selected},
                                  {box, Mark::lost},
                                  {floor, Mark::reachable},
                                  {goal, Mark::reachable},
                                  {floor, Mark::fatal},
                                  {floor, Mark::dead_square},
                                  {.plot = floor, .arrow = {.sides = 5}},
                                  {.plot = goal, .arrow = {.sides = 5}},
                                  {.plot = goal, .arrow = {1, Direction::right}},
                                  {floor, Mark::candidate},
                                  {goal, Mark::candidate},
                                  {box, Mark::candidate},
                                  {{Ground::floor, Piece::none, true, untagged, 1}},
                                  {{Ground::floor, Piece::box, true, 1, 1}},
                                  {{Ground::floor, Piece::box, true, 1, 2}},
                                  {{Ground::floor, Piece::box, true, 2, 1}}};
    for (const Scale scale :
         {Scale::ascii(), Scale::text(1), Scale::text(2), Scale{View::text, 4, 4},
          Scale{View::text, 6, 6}, Scale{View::text, 8, 8}}) {
        for (std::size_t one = 0; one < spots.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                INFO("width " << scale.width << ", kinds " << other << " and " << one);
                CHECK((in_monochrome(spots[one], scale) != in_monochrome(spots[other], scale)));
            }
        }
    }
}
