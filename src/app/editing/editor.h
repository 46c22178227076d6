// One level being edited: its drawing, the cursor and rectangle, and what is known about it.
#pragma once
#include "app/editing/assessment.h"
#include "app/editing/draft.h"
#include "core/orientation.h"
#include "store/play/records.h"

namespace sokotty::editing {

/// What a standard character draws. '-' is floor, and a space is outside.
[[nodiscard]] Plot brush_for(char sign);

enum class NumberTarget : std::uint8_t { box, goal, both };

/// Squares are those of the sheet. Each change is one step of undo, and may throw Error.
class Editor {
public:
    explicit Editor(const Draft& draft);

    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    [[nodiscard]] const DraftSource& source() const { return source_; }
    [[nodiscard]] Draft draft() const;
    /// Goes up whenever draft() may have changed.
    [[nodiscard]] unsigned revision() const { return drawing_.revision() + other_changes_; }

    [[nodiscard]] Point cursor() const { return cursor_; }
    /// It stays where a level of the largest size could reach.
    void move_cursor(Point square);

    /// The rectangle runs from where it was begun to the cursor.
    void begin_selection() { anchor_ = cursor_; }
    void end_selection() { anchor_.reset(); }
    [[nodiscard]] std::optional<Area> selection() const;

    /// These work on the rectangle and end it, or else on the cursor's square.
    void paint(const Plot& brush);
    [[nodiscard]] Plan copy();
    Plan cut();
    /// Gives the number of squares that have a box or goal to take it.
    int number(Tag tag, NumberTarget target);

    /// Walls round the rectangle, and floor on what is bare inside.
    void wall_in();
    /// With its top left square at the cursor, or over the rectangle's.
    void put(const Plan& plan);
    /// The rectangle, or else the whole level.
    void turn(Orientation orientation);
    /// Moves the cursor and paints its way, as part of the last paint() if `goes_on`.
    void stroke_to(Point square, const Plot& brush, bool goes_on);
    void set_caption(Caption caption);
    /// Takes the board and words of `draft` in the place of its own, and its solutions too.
    void adopt(const Draft& draft);
    /// Back to the level of source().
    void revert();

    bool undo();
    bool redo();

    /// What would be saved. It has the solutions that solve it as it stands.
    [[nodiscard]] const Level& level() const { return evaluation().level; }
    /// Its squares count from the corner of level_bounds().
    [[nodiscard]] const Assessment& assessment() const { return evaluation().assessment; }
    [[nodiscard]] Area level_bounds() const { return evaluation().bounds; }
    /// Of the solutions that obey the numbers.
    [[nodiscard]] std::optional<BestScores> best() const { return evaluation().best; }
    /// The one with the fewest pushes.
    [[nodiscard]] const std::optional<Moves>& solution() const { return evaluation().solution; }
    /// False if the moves do not solve it. They are kept if they beat a known solution.
    bool add_solution(const Moves& moves);

    [[nodiscard]] bool is_unsaved() const;
    /// `source` is where level() has been saved.
    void mark_saved(DraftSource source);

private:
    struct Evaluation {
        unsigned revision = 0;
        Area bounds;
        Level level;
        Assessment assessment;
        std::optional<BestScores> best;
        std::optional<Moves> solution;
    };

    [[nodiscard]] const Evaluation& evaluation() const;
    void attach_recordings(Evaluation& evaluation) const;
    Area take_area();
    void paint_squares(const std::vector<Point>& squares, const Plot& brush);
    void apply(std::vector<SquareChange> changes);
    void replace(Area old, Point corner, const Plan& plan);

    DraftSource source_;
    Drawing drawing_;
    std::vector<Recording> solutions_; ///< Also those of earlier boards, which undo may bring back.
    Point cursor_;
    std::optional<Point> anchor_;
    unsigned other_changes_ = 0;
    mutable std::optional<Evaluation> evaluation_;
    Level saved_level_;
    Plan saved_plan_;
};

} // namespace sokotty::editing
