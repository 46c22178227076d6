#include "screens/history/tree_screen.h"

#include "cells/text.h"
#include "core/error.h"
#include "core/words.h"
#include "screens/common/look_actions.h"
#include "screens/kit/widgets.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <numeric>

namespace sokotty::inline screens::inline history {
namespace {

constexpr int rows_of_stop = 2;
constexpr int narrowest_tree = 30;
constexpr int narrowest_with_preview = 50;
constexpr int lowest_with_preview = 25;
constexpr std::size_t longest_bookmark_name = 40;

std::string counts_of(const TreeMap::Stop& stop) {
    if (stop.node == NodeId::root)
        return "start";
    return fmt::format("{}/{} {}■", stop.score.moves, stop.score.pushes, stop.finished_boxes);
}

std::string bookmarks_of(const TreeMap::Stop& stop) {
    return stop.bookmarks.empty() ? "" : " '" + stop.bookmarks;
}

/// Cuts its rows off the bottom of `area`, unless that would crowd the tree out.
void draw_tree_legend(Canvas& canvas, Rect& area) {
    constexpr int fewest_tree_rows = 5;
    const std::array<std::string_view, 3> legend{
        "3/2 1■  3 moves, 2 pushes,", "        1 box on a goal", "◉ now  ✓ solved  ' mark"};
    if (area.height < fewest_tree_rows + 1 + int{legend.size()})
        return;
    Rect rows = cut_bottom(area, int{legend.size()});
    cut_bottom(area, 1);
    for (const std::string_view line : legend)
        canvas.write(cut_top(rows, 1), line, theme::dim);
}

} // namespace

void set_bookmark(Ui& ui, Game& game, NodeId node, std::string_view name,
                  const std::function<void()>& done) {
    if (name.empty())
        return ui.ask(KeyQuestion{"Set a bookmark:",
                                  {{"1-9", "its number"}, {"Esc", "cancel"}},
                                  [&ui, &game, node, done](Key key) {
                                      if (key.character < U'1' || key.character > U'9')
                                          throw Error(
                                              "Bookmarks are 1 to 9; :mark NAME gives more.");
                                      set_bookmark(ui, game, node, key_name(key), done);
                                      return true;
                                  }});
    if (name.size() > longest_bookmark_name)
        throw Error("That name is too long for a bookmark.");
    game.set_bookmark(std::string(name), node);
    ui.say_saved(
        fmt::format("Bookmark {} is at move {}.", name, game.history().tree().score(node).moves));
    if (done)
        done();
}

TreeScreen::TreeScreen(Ui& ui, Look& look, Game& game)
    : Screen(ui), game_(&game), map_(game.record()),
      view_(look, game.position(), game.record().orientation()) {
    choose(map_.stop_of(game.history().present()));
}

ActionGroups TreeScreen::actions() const {
    return {&tree_actions(), &look_actions()};
}

void TreeScreen::choose(std::size_t stop) {
    chosen_ = stop;
    const OpenLevel& record = game_->record();
    const Position position = record.start().after(record.tree().moves_to(map_.stops()[stop].node));
    preview_ = view_.oriented(scene_of(position.plan()));
    view_.keep_in_view(position.player());
}

void TreeScreen::remap(NodeId chosen) {
    map_ = TreeMap(game_->record());
    choose(map_.stop_of(chosen));
}

void TreeScreen::go_there() {
    game_->go_to(map_.stops()[chosen_].node);
    ui().close();
}

void TreeScreen::mark(std::string_view name) {
    const NodeId node = map_.stops()[chosen_].node;
    set_bookmark(ui(), *game_, node, name, [this, node] { remap(node); });
}

void TreeScreen::prune() {
    if (chosen_ == 0)
        throw Error("The start stays. Choose a branch below it.");
    const MoveTree& tree = game_->history().tree();
    const TreeMap::Stop& above = map_.stops()[map_.stops()[chosen_].parent];
    NodeId first = map_.stops()[chosen_].node;
    while (tree.parent(first) != above.node)
        first = tree.parent(first);
    ui().confirm(fmt::format("Delete this branch from move {} on?", above.score.moves + 1),
                 [this, first, kept = above.node] {
                     game_->prune(first);
                     remap(kept);
                 });
}

void TreeScreen::on_mouse(const Mouse& mouse) {
    if (is_wheel(mouse))
        move(mouse.button == Mouse::Button::wheel_up ? Direction::up : Direction::down);
    else
        view_.pans_with(mouse);
}

void TreeScreen::draw(Canvas& canvas) {
    Rect area = canvas.body();
    const TreeMap::Stop& stop = map_.stops()[chosen_];
    draw_status(canvas, cut_bottom(area, 1), "TREE",
                {{fmt::format("Moves {}  Pushes {}", stop.score.moves, stop.score.pushes)}},
                fmt::format("{} on goal{}", counted(stop.finished_boxes, "box", "boxes"),
                            stop.bookmarks.empty() ? "" : " · bookmark " + stop.bookmarks));
    Rect preview;
    if (area.width >= narrowest_with_preview) {
        const int wanted = std::max(column_starts(area.width).back() + 3, narrowest_tree);
        preview = cut_right(area, area.width - std::min(wanted, area.width * 5 / 8));
    } else if (area.height >= lowest_with_preview) {
        preview = cut_bottom(area, area.height / 2);
    }
    if (!preview.empty())
        view_.draw(canvas, draw_frame(canvas, preview, {game_->heading()}), preview_);
    Rect inside =
        draw_frame(canvas, area,
                   {.title = "Undo tree", .bottom_right = counted(map_.branches(), "line")}, true)
            .inset(1, 0);
    draw_tree_legend(canvas, inside);
    draw_map(canvas, inside);
}

std::vector<int> TreeScreen::column_starts(int widest) const {
    constexpr int sign_and_gaps = 4;
    std::vector<int> starts(map_.branches() + 1);
    for (const TreeMap::Stop& stop : map_.stops()) {
        const int width = text_width(counts_of(stop) + bookmarks_of(stop)) + sign_and_gaps;
        int& column = starts[static_cast<std::size_t>(stop.place.col) + 1];
        column = std::max(column, std::min(width, widest));
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    return starts;
}

void TreeScreen::draw_map(Canvas& canvas, Rect area) {
    const std::vector<int> starts = column_starts(area.width + 1);
    const auto start_of = [&](int column) { return starts[static_cast<std::size_t>(column)]; };
    const Point chosen = map_.stops()[chosen_].place;
    const int rows = std::max((area.height + 1) / rows_of_stop, 1);
    corner_ = {std::min(corner_.col, chosen.col),
               std::clamp(corner_.row, chosen.row - rows + 1, chosen.row)};
    while (start_of(chosen.col + 1) - start_of(corner_.col) > area.width + 1)
        ++corner_.col;
    const auto cell_of = [&](Point place) {
        return ScreenPoint{area.x + start_of(place.col) - start_of(corner_.col),
                           area.y + (place.row - corner_.row) * rows_of_stop};
    };
    const auto stroke = [&](Rect cells, char32_t glyph) {
        canvas.cells().fill(cells.intersection(area), {glyph, theme::dim});
    };
    for (std::size_t number = 0; number < map_.stops().size(); ++number) {
        const TreeMap::Stop& stop = map_.stops()[number];
        const ScreenPoint cell = cell_of(stop.place);
        const int width = start_of(stop.place.col + 1) - start_of(stop.place.col) - 1;
        if (area.contains(cell))
            draw_stop(canvas, Rect{cell.x, cell.y, width, 1}.intersection(area), number);
        if (stop.children.empty())
            continue;
        const int end = cell_of(map_.stops()[stop.children.back()].place).x;
        stroke({cell.x, cell.y + 1, end - cell.x, 1}, U'─');
        for (const std::size_t child : stop.children)
            stroke({cell_of(map_.stops()[child].place).x, cell.y + 1, 1, 1}, U'┬');
        stroke({end, cell.y + 1, 1, 1}, U'╮');
        stroke({cell.x, cell.y + 1, 1, 1}, end == cell.x ? U'│' : U'├');
    }
}

void TreeScreen::draw_stop(Canvas& canvas, Rect line, std::size_t stop) {
    const TreeMap::Stop& shown = map_.stops()[stop];
    const bool is_present = shown.node == game_->history().present();
    canvas.write(line, {{is_present ? "◉" : (shown.is_solved ? "✓" : "○"),
                         shown.is_solved ? theme::success : theme::key},
                        {" "},
                        {counts_of(shown), stop == chosen_ ? theme::chosen : theme::plain},
                        {bookmarks_of(shown), theme::key}});
    if (stop == chosen_)
        canvas.cells().set_cursor({{line.x, line.y}});
    canvas.on_click(line, [this, stop](ScreenPoint) {
        if (stop == chosen_)
            ui().run("continue");
        else
            choose(stop);
    });
}

KeyLine TreeScreen::key_line() {
    return {{{"arrows", "choose"},
             {"continue", "go there"},
             {"mark", "bookmark"},
             {"prune", "prune"},
             {"cancel", "back"}}};
}

const ActionGroup& tree_actions() {
    using T = TreeScreen;
    static const ActionGroup group{
        "tree",
        "Undo tree",
        {{"up", "Up k w 8", "Earlier on this line", call<&T::move, Direction::up>},
         {"down", "Down j s 2", "Later on this line", call<&T::move, Direction::down>},
         {"left", "Left h a 4", "The branch to the left", call<&T::move, Direction::left>},
         {"right", "Right l d 6", "The branch to the right", call<&T::move, Direction::right>},
         {"continue", "Enter", "Play on from there", call<&T::go_there>},
         {"mark", "m", "Set a bookmark there: m1 to m9", call<&T::mark>, "[NAME]"},
         {"prune", "Delete", "Delete this branch, after a question", call<&T::prune>}},
        {{"14/3 2■", "14 moves, 3 pushes, 2 boxes on goals"}}};
    return group;
}

} // namespace sokotty::inline screens::inline history
