// What the play screen shows.
#include "app/common/wording.h"
#include "core/words.h"
#include "screens/kit/widgets.h"
#include "screens/play/arrangement.h"
#include "screens/play/play_screen.h"
#include "screens/play/ruler.h"
#include "screens/play/side_pane.h"

#include <fmt/format.h>
#include <utility>

namespace sokotty::inline screens::inline play {
namespace {

/// "← 2 boxes  1 box ↓": what lies beyond each edge of a board that scrolls.
std::string hidden_note(const BoardPane& pane, const Scene& scene) {
    const Point first = pane.squares_in_view().first;
    const Point last = pane.squares_in_view().second;
    const auto sides_of = [&](Point point) {
        return std::array{
            point.col<first.col, point.row<first.row, point.col> last.col, point.row> last.row};
    };
    std::array<int, 4> boxes{};
    for_each_point(scene.spots.extent(), [&](Point point) {
        if (scene.spots[point].plot.piece == Piece::box)
            for (std::size_t side = 0; side < boxes.size(); ++side)
                boxes.at(side) += sides_of(point).at(side) ? 1 : 0;
    });
    const Extent extent = scene.spots.extent();
    const std::array has_more{first.col > 0, first.row > 0, last.col < extent.width - 1,
                              last.row < extent.height - 1};
    constexpr std::array arrows{"←", "↑", "→", "↓"};
    std::string note;
    for (std::size_t side = 0; side < boxes.size(); ++side)
        if (has_more.at(side))
            note +=
                fmt::format("{}{} {}", note.empty() ? "" : "  ", arrows.at(side),
                            boxes.at(side) > 0 ? counted(boxes.at(side), "box", "boxes") : "more");
    return note;
}

/// The coach's progress or remark. Requires that it has one.
KeyLine coach_line(Ui& ui, const Coach& coach) {
    const Coach::Remark& remark = coach.remark();
    if (const std::optional<double> progress = coach.progress())
        return {{{"cancel", "stop"}}, {remark.sentence + ' ' + progress_text(*progress)}};
    if (remark.is_bad_news) // Another hint would only repeat it.
        return {{}, {ui.with_keys(remark.sentence), theme::warning}};
    return {{{"hint", "hint"}}, {ui.with_keys(remark.sentence), theme::plain}};
}

std::string_view label_request(Pointer::Step step) {
    switch (step) {
    case Pointer::Step::box:
    case Pointer::Step::box_for_goal: return "Type a box's label.";
    case Pointer::Step::goal: return "Type a goal's label.";
    default: return "Type a square's label.";
    }
}

} // namespace

Scene PlayScreen::scene() {
    const Position& position = shown_position();
    const Board& board = position.board();
    Scene scene = scene_of(position.plan());
    const auto mark_all = [&](const std::vector<Square>& squares, Mark mark) {
        for (const Square square : squares)
            scene.spots[board.point(square)].mark = mark;
    };
    if (settings().is_on(Setting::dead_squares))
        mark_all(game_->warnings().dead_squares(), Mark::dead_square);
    if (warning() != nullptr)
        mark_all(warning()->boxes, Mark::lost);

    const Selection& selection = pointer_.selection();
    if (std::exchange(fatal_for_, selection.box()) != selection.box() || !selection.box())
        fatal_ = selection.box() && settings().is_on(Setting::warnings)
                     ? game_->warnings().fatal_targets(*selection.box())
                     : std::vector<Square>();
    pointer_.mark(scene, board, fatal_, settings().is_on(Setting::reach));
    if (playback_)
        playback_->show_slide(scene);
    else
        game_->coach().mark(scene);

    if (pulse_.is_running())
        for (Spot& spot : scene.spots)
            spot.animated =
                spot.plot.piece != Piece::none && (spot.mark == Mark::selected || !result_.empty());
    scene.frame = pulse_.frame();

    const History& history = game_->history();
    if (playback_)
        return view_.oriented(std::move(scene), playback_->facing());
    if (history.depth() > 0)
        return view_.oriented(std::move(scene), history.tree().move(history.present()).direction);
    return view_.oriented(std::move(scene));
}

Arrangement PlayScreen::place_board() {
    const Extent extent = view_.shown_extent();
    const Arrangement parts =
        arrange(ui().terminal().size(), extent, settings().is_on(Setting::ruler),
                [&](ScreenSize room) { return look().scale_for(extent, room); });
    view_.place(parts.window, extent, parts.scale);
    return parts;
}

void PlayScreen::draw(Canvas& canvas) {
    const Scene shown = scene();
    const Arrangement parts = place_board();
    view_.draw(canvas, parts.window, shown, parts.scale);
    view_.rest_cursor(canvas, view_.shown_point(shown_position().player()));
    Rect veiled = view_.layout().cells().intersection(parts.window);
    cut_left(veiled,
             static_cast<int>(transition_.share_of(static_cast<std::size_t>(veiled.width))));
    canvas.cells().fill(veiled, {});
    if (settings().is_on(Setting::ruler))
        draw_ruler(canvas, view_.layout(), game_->record().orientation());
    if (!parts.frame.empty())
        draw_frame(canvas, parts.frame,
                   {is_test() ? "Test play" : game_->heading(),
                    game_->record().solutions().empty() ? "" : "✓",
                    parts.scrolls ? hidden_note(view_, shown) : "", look().caption(parts.scale)},
                   true);
    if (!parts.side.empty())
        draw_side_pane(canvas, parts.side, *this, shown);
    draw_status_line(canvas, parts, shown);
}

std::string_view PlayScreen::badge() const {
    if (pointer_.selection().box())
        return game_->is_reversed() ? "PULL" : "PUSH";
    if (pointer_.step() != Pointer::Step::none)
        return pointer_.step() == Pointer::Step::walk ? "WALK" : "PICK";
    if (game_->is_reversed())
        return "REVERSE";
    return is_test() ? "TEST" : "PLAY";
}

std::string PlayScreen::status_note(const Arrangement& arrangement, const Scene& scene) const {
    if (const auto& aim = pointer_.selection().aimed()) {
        const Point point = game_->position().board().point(aim->square);
        return fmt::format("to {}: {}", square_text(point), score_words(aim->cost));
    }
    if (!arrangement.frame.empty())
        return game_->record().mode().numbered ? "numbered" : "";
    if (arrangement.scrolls)
        return hidden_note(view_, scene);
    return (game_->record().solutions().empty() ? "" : "✓ ") + game_->heading();
}

void PlayScreen::draw_status_line(Canvas& canvas, const Arrangement& arrangement,
                                  const Scene& scene) {
    const Score score = shown_position().score();
    std::vector<Span> left{{fmt::format("Moves {}  Pushes {}", score.moves, score.pushes)}};
    if (!playback_ && game_->is_solved())
        left.push_back({"  Solved", theme::success});
    if (game_->trial().is_on())
        left.push_back(
            {"  " + game_->trial().caption(),
             game_->trial().left() < std::chrono::seconds(10) ? theme::warning : theme::strong});
    if (store().problem())
        left.push_back({"  not saving", theme::warning});
    const Rect between =
        draw_status(canvas, arrangement.status, badge(), left,
                    arrangement.has_key_line ? status_note(arrangement, scene) : "");
    if (!arrangement.has_key_line)
        canvas.move_key_line(between);
}

KeyLine PlayScreen::key_line() {
    if (generation_.is_running())
        return {{{"cancel", "stop"}}, {"Making a level…"}};
    if (pointer_.step() != Pointer::Step::none) {
        const bool has_red = pointer_.step() == Pointer::Step::target && !fatal_.empty() &&
                             ui().terminal().abilities().depth != ColorDepth::none;
        return {{{"cancel", "cancel"}, {"", "choose", "arrows Enter"}, {"", "back", "Backspace"}},
                {std::string(has_red ? "Type a label; red loses the box."
                                     : label_request(pointer_.step()))}};
    }
    if (pointer_.selection().box()) {
        KeyLine line{{{"", "a target", "click"},
                      {"pick", "labels"},
                      {"cancel", "cancel"},
                      {"undo", "undo"},
                      {"restart", "restart"}}};
        if (!fatal_.empty() && settings().is_on(Setting::reach))
            line.hints.insert(line.hints.begin() + 1, {"", "loses the box", "×"});
        return line;
    }
    const KeyHint back{is_test() ? "cancel" : "quit", is_test() ? "edit" : "quit"};
    if (!playback_ && game_->is_solved())
        return {{{"continue", "next"},
                 {"replay", "replay"},
                 {"shorten", "shorten"},
                 {"restart", "again"},
                 back},
                {result_, theme::success}};
    if (!game_->coach().remark().sentence.empty())
        return coach_line(ui(), game_->coach());
    if (warning() != nullptr) {
        const std::string_view way_out =
            warning()->is_new ? " {undo} takes it back." : " {rewind} goes back to before that.";
        const bool has_pushed = game_->position().score().pushes > 0;
        return {
            {},
            {warning()->sentence + (has_pushed ? ui().with_keys(way_out) : ""), theme::warning}};
    }
    if (!playback_ && game_->can_join())
        return {{{"continue", "join the two"}}, {"This meets your forward play.", theme::success}};
    if (const std::string_view tip = tips_.tip_for(*game_); !tip.empty())
        return {{}, {ui().with_keys(tip)}};
    if (game_->is_reversed())
        return {{{"arrows", "pull"},
                 {"", "step only", "Shift"},
                 {"undo", "undo"},
                 {"reverse", "forward"},
                 back}};
    return {{{"arrows", "move"},
             {"undo", "undo"},
             {"restart", "restart"},
             {"hint", "hint"},
             {"next", "next"},
             {"browse", "levels"},
             back,
             {"pick", "labels"},
             {"view", "view"},
             {"gallery", "skins"},
             {"replay", "replay"},
             {"tree", "tree"},
             {"info", "info"},
             {"settings", "settings"}}};
}

} // namespace sokotty::inline screens::inline play
