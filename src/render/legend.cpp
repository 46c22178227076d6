#include "render/legend.h"

namespace sokotty::inline render {
namespace {

Scene one_square(Plot plot, Mark mark = Mark::none) {
    return {Grid<Spot>({1, 1}, {plot, mark})};
}

} // namespace

std::vector<LegendEntry> legend_of_pieces() {
    return {{one_square({Ground::floor, Piece::player}), "you"},
            {one_square({Ground::floor, Piece::box}), "box"},
            {one_square({Ground::floor, Piece::none, true}), "goal"},
            {one_square({Ground::floor, Piece::box, true}), "box on a goal"},
            {one_square({Ground::wall}), "wall"}};
}

std::vector<LegendEntry> legend_of_marks() {
    const Plot floor{Ground::floor};
    const Plot box{Ground::floor, Piece::box};
    Scene hint{Grid<Spot>({2, 1}, {floor})};
    hint.spots[{0, 0}] = {box, Mark::candidate};
    add_arrow(hint, {{0, 0}, {1, 0}});
    return {{one_square(box, Mark::selected), "chosen box"},
            {one_square(floor, Mark::reachable), "it can go here"},
            {one_square(floor, Mark::fatal), "here it would be lost"},
            {one_square(box, Mark::lost), "stuck for good"},
            {hint, "hint"}};
}

} // namespace sokotty::inline render
