#include "core/board.h"

#include "core/words.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty {
namespace {

std::string piece_problem(const Board& board) {
    const std::size_t boxes = board.start_boxes().size();
    if (boxes != board.goals().size())
        return fmt::format("{} but {}", counted(boxes, "box", "boxes"),
                           counted(board.goals().size(), "goal"));
    if (boxes == 0)
        return "no box that the player can reach";
    std::vector<Tag> on_boxes;
    std::vector<Tag> on_goals;
    for (std::size_t box = 0; box < boxes; ++box) {
        on_boxes.push_back(board.box_tag(box));
        on_goals.push_back(board.goal_tag(board.goals()[box]));
    }
    std::sort(on_boxes.begin(), on_boxes.end());
    std::sort(on_goals.begin(), on_goals.end());
    return on_boxes == on_goals ? "" : "the numbers on the boxes are not those on the goals";
}

} // namespace

BoardOrProblem Board::build(const Rows& rows, const Numbering& numbering) {
    const Extent extent = extent_of(rows);
    if (std::max(extent.width, extent.height) > max_board_side)
        return {nullptr, fmt::format("board too large: {}x{}, and the limit is {}x{}", extent.width,
                                     extent.height, max_board_side, max_board_side)};
    Plan plan = survey(rows, numbering);
    std::vector<Point> players;
    for_each_point(extent, [&](Point point) {
        if (plan[point].piece == Piece::player)
            players.push_back(point);
    });
    if (players.empty())
        return {nullptr, "no player"};
    if (players.size() > 1)
        return {nullptr, fmt::format("{} players, and there must be one", players.size())};
    Board board(std::move(plan), players.front());
    if (std::string problem = piece_problem(board); !problem.empty())
        return {nullptr, std::move(problem)};
    return {std::make_shared<const Board>(std::move(board)), ""};
}

Board::Board(Plan plan, Point player)
    : plan_(std::move(plan)), stride_(plan_.width() + 2), offsets_{-1, -stride_, 1, stride_},
      kinds_(Extent{stride_, plan_.height() + 2}.area(), blocked), start_player_(at(player)) {
    for_each_point(extent(), [&](Point point) {
        const Plot& plot = plan_[point];
        if (plot.ground != Ground::floor)
            return;
        const Square square = at(point);
        kinds_[index(square)] = plot.goal ? goal : plain;
        floor_.push_back(square);
        if (plot.goal)
            goals_.push_back(square);
        if (plot.piece == Piece::box) {
            start_boxes_.push_back(square);
            box_tags_.push_back(plot.box_tag);
            numbered_ = numbered_ || plot.box_tag != untagged;
        }
    });
}

std::shared_ptr<const Board> Board::reversed() const {
    Plan plan = plan_;
    for (Plot& plot : plan) {
        if (plot.ground == Ground::floor)
            plot = {Ground::floor, plot.goal ? Piece::box : Piece::none, plot.piece == Piece::box,
                    plot.goal_tag, plot.box_tag};
    }
    Board board(std::move(plan), point(start_player_));
    board.reversed_ = !reversed_;
    return std::make_shared<const Board>(std::move(board));
}

} // namespace sokotty
