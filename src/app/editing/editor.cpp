#include "app/editing/editor.h"

#include "core/replay.h"

#include <unordered_set>
#include <utility>

namespace sokotty::editing {
namespace {

std::vector<Point> squares_of(Area area) {
    std::vector<Point> squares;
    for_each_point(area.extent, [&](Point inside) { squares.push_back(area.at(inside)); });
    return squares;
}

/// A piece that is painted again, or gains or loses a goal, keeps its number.
Plot painted_over(const Plot& old, Plot brush) {
    brush.box_tag = brush.piece == Piece::box ? old.box_tag : untagged;
    brush.goal_tag = brush.goal ? old.goal_tag : untagged;
    return brush;
}

/// `moves`, turned or mirrored as the level may have been since, if they then solve it.
std::optional<Moves> refitted(const std::shared_ptr<const Board>& board, const Moves& moves) {
    if (!board)
        return std::nullopt;
    const Position start(board);
    for (const Orientation orientation : all_orientations) {
        Moves turned = orientation.apply(moves);
        if (const Replay played = replay(start, turned); played.solves() && played.moves == turned)
            return turned;
    }
    return std::nullopt;
}

} // namespace

Plot brush_for(char sign) {
    if (sign == ' ')
        return {};
    Plot plot = survey({std::string(1, sign)})[{0, 0}];
    plot.ground = sign == '#' ? Ground::wall : Ground::floor;
    return plot;
}

Editor::Editor(const Draft& draft)
    : source_(draft.source), drawing_(Plan(), {}), solutions_(draft.source.level.recordings) {
    const Draft saved = draft_of(source_);
    drawing_ = Drawing(saved.plan, saved.caption);
    mark_saved(source_);
    if (draft != saved) {
        drawing_ = Drawing(draft.plan, draft.caption);
        solutions_.insert(solutions_.end(), draft.solutions.begin(), draft.solutions.end());
        ++other_changes_;
    }
    const std::vector<Point> players = drawing_.players();
    cursor_ = players.empty() ? Point{} : players.front();
}

Draft Editor::draft() const {
    return {source_, drawing_.copy(drawing_.bounds()), drawing_.caption(), level().recordings};
}

void Editor::move_cursor(Point square) {
    const Area bounds = drawing_.bounds().with(anchor_.value_or(cursor_));
    const auto within_reach = [](int wanted, int first, int last) {
        return std::clamp(wanted, std::min(first, last - max_board_side),
                          std::max(last, first + max_board_side));
    };
    cursor_ = {within_reach(square.col, bounds.corner.col, bounds.last().col),
               within_reach(square.row, bounds.corner.row, bounds.last().row)};
}

std::optional<Area> Editor::selection() const {
    return anchor_ ? std::optional(Area::between(*anchor_, cursor_)) : std::nullopt;
}

Area Editor::take_area() {
    drawing_.begin_step();
    return Area::between(std::exchange(anchor_, std::nullopt).value_or(cursor_), cursor_);
}

void Editor::paint(const Plot& brush) {
    paint_squares(squares_of(take_area()), brush);
}

void Editor::stroke_to(Point square, const Plot& brush, bool goes_on) {
    end_selection();
    if (!goes_on)
        drawing_.begin_step();
    const Point from = cursor_;
    move_cursor(square);
    paint_squares(line_between(from, cursor_), brush);
}

void Editor::paint_squares(const std::vector<Point>& squares, const Plot& brush) {
    std::vector<SquareChange> changes;
    for (const Point square : brush.piece == Piece::player ? std::vector{cursor_} : squares)
        changes.push_back({square, painted_over(drawing_.at(square), brush)});
    apply(std::move(changes));
}

/// There is one player, so drawing him moves him.
void Editor::apply(std::vector<SquareChange> changes) {
    if (std::ranges::any_of(changes, [](const SquareChange& change) {
            return change.plot.piece == Piece::player;
        })) {
        Grid<char> is_painted(drawing_.bounds().extent);
        for (const SquareChange& change : changes)
            if (drawing_.bounds().contains(change.square))
                is_painted[drawing_.bounds().local(change.square)] = 1;
        for (const Point square : drawing_.players()) {
            Plot left = drawing_.at(square);
            left.piece = Piece::none;
            if (is_painted[drawing_.bounds().local(square)] == 0)
                changes.push_back({square, left});
        }
    }
    drawing_.paint(std::move(changes));
}

Plan Editor::copy() {
    return drawing_.copy(take_area());
}

Plan Editor::cut() {
    const Area area = take_area();
    Plan plan = drawing_.copy(area);
    paint_squares(squares_of(area), {});
    return plan;
}

int Editor::number(Tag tag, NumberTarget target) {
    std::vector<SquareChange> changes;
    for (const Point square : squares_of(take_area())) {
        Plot plot = drawing_.at(square);
        const bool on_box = plot.piece == Piece::box && target != NumberTarget::goal;
        const bool on_goal = plot.goal && target != NumberTarget::box;
        plot.box_tag = on_box ? tag : plot.box_tag;
        plot.goal_tag = on_goal ? tag : plot.goal_tag;
        if (on_box || on_goal)
            changes.push_back({square, plot});
    }
    drawing_.paint(changes);
    return static_cast<int>(changes.size());
}

void Editor::wall_in() {
    const Area area = take_area();
    const Area inside = area.grown(-1, -1);
    std::vector<SquareChange> changes;
    for (const Point square : squares_of(area)) {
        if (!inside.contains(square))
            changes.push_back({square, brush_for('#')});
        else if (drawing_.at(square) == Plot{})
            changes.push_back({square, brush_for('-')});
    }
    drawing_.paint(changes);
}

void Editor::put(const Plan& plan) {
    replace({}, take_area().corner, plan);
}

void Editor::replace(Area old, Point corner, const Plan& plan) {
    const Area area{corner, plan.extent()};
    std::vector<SquareChange> changes;
    for (const Point square : squares_of(old))
        if (!area.contains(square))
            changes.push_back({square, {}});
    for (const Point square : squares_of(area))
        changes.push_back({square, plan[area.local(square)]});
    apply(std::move(changes));
}

void Editor::turn(Orientation orientation) {
    const Area area = selection().value_or(drawing_.bounds());
    const Area turned{area.corner, orientation.apply(area.extent)};
    drawing_.begin_step();
    replace(area, area.corner, orientation.apply(drawing_.copy(area)));
    if (anchor_) {
        anchor_ = turned.corner;
        cursor_ = turned.last();
    } else if (area.contains(cursor_)) {
        cursor_ = area.at(orientation.apply(area.local(cursor_), area.extent));
    }
}

void Editor::set_caption(Caption caption) {
    drawing_.begin_step();
    drawing_.set_caption(std::move(caption));
}

void Editor::adopt(const Draft& draft) {
    end_selection();
    drawing_.begin_step();
    replace(drawing_.bounds(), drawing_.bounds().corner, draft.plan);
    drawing_.set_caption(draft.caption);
    solutions_.insert(solutions_.end(), draft.solutions.begin(), draft.solutions.end());
    ++other_changes_;
}

void Editor::revert() {
    adopt(draft_of(source_));
    mark_saved(source_);
}

bool Editor::undo() {
    end_selection();
    return drawing_.undo();
}

bool Editor::redo() {
    end_selection();
    return drawing_.redo();
}

const Editor::Evaluation& Editor::evaluation() const {
    if (evaluation_ && evaluation_->revision == revision())
        return *evaluation_;
    Evaluation made{revision(), drawing_.level_bounds()};
    const Plan plan = drawing_.copy(made.bounds);
    const Caption& caption = drawing_.caption();
    made.level = {caption.title, caption.author, to_rows(plan), numbering_of(plan), caption.notes};
    made.assessment = assess(made.level.rows, made.level.numbering);
    if (!made.assessment.board)
        made.level.problem = made.assessment.faults.front();
    attach_recordings(made);
    return evaluation_.emplace(std::move(made));
}

/// A board that is as it was read keeps all that came with it, saved games too.
void Editor::attach_recordings(Evaluation& evaluation) const {
    std::vector<Recording>& attached = evaluation.level.recordings;
    if (evaluation.level.rows == source_.level.rows)
        attached = source_.level.recordings;
    // Files also hold solutions that ignore the numbers.
    const std::shared_ptr<const Board> strict = evaluation.assessment.board;
    const std::shared_ptr<const Board> classic =
        evaluation.level.numbering.empty() ? nullptr
                                           : Board::build(evaluation.level.rows, {}).board;
    std::unordered_set<std::string> known;
    for (const Recording& recording : attached)
        known.insert(to_lurd(recording.moves));
    for (const Recording& recording : solutions_) {
        if (recording.kind != Recording::Kind::solution)
            continue;
        std::optional<Moves> moves = refitted(strict, recording.moves);
        if (moves && improve(evaluation.best, score_of(*moves)) && evaluation.best &&
            evaluation.best->by_pushes == score_of(*moves))
            evaluation.solution = moves;
        if (!moves)
            moves = refitted(classic, recording.moves);
        if (!moves)
            continue;
        if (known.insert(to_lurd(*moves)).second)
            attached.push_back(
                {.title = recording.title, .notes = recording.notes, .moves = std::move(*moves)});
    }
}

bool Editor::add_solution(const Moves& moves) {
    if (!assessment().board)
        return false;
    const Replay played = replay(Position(assessment().board), moves);
    std::optional<BestScores> known = best();
    if (played.solves() && improve(known, score_of(played.moves))) {
        solutions_.push_back({.title = "Solution", .moves = played.moves});
        ++other_changes_;
    }
    return played.solves();
}

bool Editor::is_unsaved() const {
    return level() != saved_level_ || drawing_.copy(drawing_.bounds()) != saved_plan_;
}

void Editor::mark_saved(DraftSource source) {
    source_ = std::move(source);
    ++other_changes_;
    saved_level_ = level();
    saved_plan_ = drawing_.copy(drawing_.bounds());
}

} // namespace sokotty::editing
