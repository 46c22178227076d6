#include "screens/play/side_pane.h"

#include "app/common/wording.h"
#include "cells/text.h"
#include "core/words.h"
#include "render/miniature.h"
#include "screens/kit/timeline.h"
#include "screens/kit/widgets.h"
#include "screens/play/play_screen.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline play {
namespace {

void draw_records(Canvas& canvas, Rect& area, const Game& game) {
    const Position& position = game.position();
    const std::size_t boxes = position.boxes().size();
    const std::size_t finished = position.finished_boxes();
    draw_fact(canvas, cut_top(area, 1), "on goal", fmt::format("{}/{}", finished, boxes));
    canvas.write(
        cut_top(area, 1),
        progress_bar(static_cast<double>(finished) / static_cast<double>(boxes), area.width));

    const LevelSummary summary = game.record().summary();
    const std::optional<BestScores>& known = game.best_known();
    if (summary.own || summary.helped || known) // Or "5/1" reads as five of one, like the boxes.
        canvas.write_right(cut_top(area, 1), "moves/pushes", theme::dim);
    if (summary.own) {
        const bool are_one = summary.own->by_moves == summary.own->by_pushes;
        draw_fact(canvas, cut_top(area, 1), are_one ? "best" : "by moves",
                  score_text(summary.own->by_moves));
        if (!are_one)
            draw_fact(canvas, cut_top(area, 1), "by pushes", score_text(summary.own->by_pushes));
    } else if (summary.helped) {
        draw_fact(canvas, cut_top(area, 1), "with help", score_text(summary.helped->by_moves));
    }
    if (known)
        draw_fact(canvas, cut_top(area, 1), "known", score_text(known->by_moves));
    if (const std::optional<Millis> best = game.record().best_time())
        draw_fact(canvas, cut_top(area, 1), "best time", clock_text(*best));
    draw_fact(canvas, cut_top(area, 1), "time", clock_text(game.record().time_spent()));
}

void draw_history(Canvas& canvas, Rect& area, PlayScreen& screen) {
    const History& history = screen.game().history();
    Timeline timeline{history.line().size() - 1, history.depth(), &history.forks()};
    for (const auto& [name, node] : screen.game().record().bookmarks())
        if (history.is_on_line(node))
            timeline.bookmarks.emplace_back(history.tree().score(node).moves,
                                            name.size() == 1 && name > " " && name <= "~"
                                                ? static_cast<char32_t>(name[0])
                                                : U'◆');
    draw_timeline(canvas, cut_top(area, 1), timeline, [&screen](std::size_t move) {
        const std::vector<NodeId>& line = screen.game().history().line();
        screen.go_to(line[std::min(move, line.size() - 1)]);
    });
    const Rect note = cut_top(area, 1);
    if (!history.forks().empty())
        canvas.write_right(note, counted(history.forks().size(), "fork"), theme::dim);
}

void draw_minimap(Canvas& canvas, Rect area, BoardPane& pane, const Scene& scene) {
    Plan plan(scene.spots.extent());
    for_each_point(plan.extent(), [&](Point point) { plan[point] = scene.spots[point].plot; });
    Miniature map(plan.extent(), area);
    const auto [first, last] = pane.squares_in_view();
    map.highlight(first, last);
    map.draw(canvas.cells(), plan, canvas.abilities());
    canvas.on_click(
        map.cells(),
        [&pane, map](ScreenPoint cell) {
            if (map.cells().contains(cell))
                pane.centre_on(map.square_at(cell));
        },
        true);
}

void draw_credit(Canvas& canvas, Rect area, const Level& level) {
    if (level.author.empty())
        return;
    const std::vector<std::string> lines = wrapped("by " + level.author, area.width);
    area = cut_bottom(area, static_cast<int>(std::min<std::size_t>(lines.size(), 3)));
    for (const std::string& line : lines)
        canvas.write(cut_top(area, 1), line, theme::dim);
}

} // namespace

void draw_side_pane(Canvas& canvas, Rect area, PlayScreen& screen, const Scene& scene) {
    Rect inside = draw_frame(canvas, area, {.title = "Level"}).inset(1, 0);
    draw_records(canvas, inside, screen.game());
    cut_top(inside, 1);
    draw_history(canvas, inside, screen);
    if (screen.board()->layout().scrolls())
        draw_minimap(canvas, {inside.x - 1, inside.y, inside.width + 2, inside.height},
                     *screen.board(), scene);
    else
        draw_credit(canvas, inside, screen.game().level());
}

} // namespace sokotty::inline screens::inline play
