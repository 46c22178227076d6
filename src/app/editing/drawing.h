// What has been drawn on a sheet without edges, and every change to it.
#pragma once
#include "app/editing/area.h"
#include "core/plan.h"

namespace sokotty::editing {

/// The words that go with a board.
struct Caption {
    std::string title;
    std::string author;
    std::vector<std::string> notes;

    friend bool operator==(const Caption&, const Caption&) = default;
};

struct SquareChange {
    Point square;
    Plot plot;
};

/// Undo has no limit, since a step keeps only the squares that it changed.
class Drawing {
public:
    /// The plan's top left square lies at 0,0.
    Drawing(const Plan& plan, Caption caption);

    [[nodiscard]] Plot at(Point square) const;
    [[nodiscard]] Plan copy(Area area) const;
    [[nodiscard]] const Caption& caption() const { return caption_; }

    /// Around all that is drawn, bare floor included.
    [[nodiscard]] Area bounds() const { return bounds_; }
    /// Around what a level file would hold. Its corner is the 0,0 of every message.
    [[nodiscard]] Area level_bounds() const;
    [[nodiscard]] std::vector<Point> players() const;

    /// Changes from here on are undone together.
    void begin_step() { step_is_open_ = false; }
    /// Requires each square at most once. Throws Error, and changes nothing, if the level would
    /// grow past the largest size.
    void paint(std::vector<SquareChange> changes);
    void set_caption(Caption caption);

    /// False if there is no such step.
    bool undo();
    bool redo();

    /// Goes up with every change.
    [[nodiscard]] unsigned revision() const { return revision_; }

private:
    /// What to put back, last first.
    struct Step {
        std::vector<SquareChange> changes;
        Caption caption;
    };

    /// Draws each of `changes` in turn, and leaves in it what was there before.
    void exchange(std::vector<SquareChange>& changes);
    void crop_to(Area area);
    [[nodiscard]] Area bounds_with(const std::vector<SquareChange>& changes) const;
    Step& open_step();
    bool move_step(std::vector<Step>& from, std::vector<Step>& to);

    Area bounds_;
    Plan plots_; ///< Of bounds_.
    Caption caption_;
    std::vector<Step> undone_by_;
    std::vector<Step> redone_by_;
    bool step_is_open_ = false;
    unsigned revision_ = 0;
};

/// The squares from `from` to `to`, each sharing a side with the one before.
[[nodiscard]] std::vector<Point> line_between(Point from, Point to);

} // namespace sokotty::editing
