#include "app/pointing/labels.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace sokotty::inline app {
namespace {

constexpr std::string_view letters = "asdfghjklwertyuiopzxcvbnmASDFGHJKLWERTYUIOPZXCVBNM";

int distance(Point a, Point b) {
    return std::abs(a.col - b.col) + std::abs(a.row - b.row);
}

} // namespace

std::vector<std::string> make_labels(std::size_t count) {
    const std::size_t lower_case = letters.size() / 2;
    const std::size_t base = count <= lower_case * lower_case ? lower_case : letters.size();
    std::size_t singles = base;
    while (singles > 0 && singles + (base - singles) * base < count)
        --singles;
    std::vector<std::string> labels;
    for (std::size_t first = 0; first < singles; ++first)
        labels.push_back({letters[first]});
    for (std::size_t first = singles; first < base; ++first)
        for (std::size_t second = 0; second < base; ++second)
            labels.push_back({letters[first], letters[second]});
    labels.resize(count);
    return labels;
}

Labels Labels::on_boxes(const Position& position, const std::vector<Square>& boxes) {
    const std::vector<std::string> names = make_labels(position.boxes().size());
    Labels labels;
    labels.cursor_ = position.player();
    for (const Square box : boxes)
        labels.items_.push_back({box, names[position.box_at(box)]});
    return labels;
}

Labels Labels::on_squares(const Board& board, std::vector<Square> squares, Square origin) {
    std::ranges::sort(squares, {}, [&](Square square) {
        return std::tuple(!board.is_goal(square),
                          distance(board.point(square), board.point(origin)), square);
    });
    const std::vector<std::string> names = make_labels(squares.size());
    Labels labels;
    labels.cursor_ = origin;
    for (std::size_t place = 0; place < squares.size(); ++place)
        labels.items_.push_back({squares[place], names[place]});
    return labels;
}

Labels::Typed Labels::type(char32_t letter) {
    const std::string longer = typed_ + (letter <= U'z' ? static_cast<char>(letter) : '?');
    const auto match = std::ranges::find_if(
        items_, [&](const Item& item) { return item.label.starts_with(longer); });
    if (match == items_.end())
        return Typed::unknown;
    if (match->label != longer) {
        typed_ = longer;
        return Typed::partial;
    }
    typed_.clear();
    cursor_ = match->square;
    return Typed::complete;
}

bool Labels::untype() {
    const bool had_any = !typed_.empty();
    typed_.clear();
    return had_any;
}

void Labels::move_cursor(const Board& board, Direction direction) {
    const Point from = board.point(cursor_);
    const Point unit = Point{} + direction;
    int best = INT_MAX;
    for (const Item& item : items_) {
        const Point to = board.point(item.square);
        const int ahead = (to.col - from.col) * unit.col + (to.row - from.row) * unit.row;
        const int cost = ahead + 3 * (distance(from, to) - ahead);
        if (ahead > 0 && cost < best) {
            best = cost;
            cursor_ = item.square;
            moved_ = true;
        }
    }
}

void Labels::mark(Scene& scene, const Board& board) const {
    for (const Item& item : items_) {
        Spot& spot = scene.spots[board.point(item.square)];
        if (item.label.starts_with(typed_))
            item.label.copy(spot.label.data(), spot.label.size(), typed_.size());
    }
    scene.spots[board.point(cursor_)].cursor = moved_;
}

} // namespace sokotty::inline app
