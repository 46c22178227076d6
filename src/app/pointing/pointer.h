// The steps of pointing: press, drag and release, or one label after another.
#pragma once
#include "app/pointing/labels.h"
#include "app/pointing/selection.h"

namespace sokotty::inline app {

class Pointer {
public:
    /// What the labels are on.
    enum class Step : std::uint8_t { none, box, target, goal, box_for_goal, walk };

    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] Step step() const { return step_; }
    [[nodiscard]] bool is_idle() const { return step_ == Step::none && selection_.is_empty(); }
    void clear() { *this = {}; }

    /// Nothing stands for the margin.
    [[nodiscard]] PointedMoves press(const Position& position, std::optional<Square> square,
                                     const PathChoices& choices);
    void drag(const Position& position, std::optional<Square> square, const PathChoices& choices);
    [[nodiscard]] PointedMoves release(const Position& position, std::optional<Square> square,
                                       const PathChoices& choices);
    [[nodiscard]] PointedMoves summon(const Position& position, Square square,
                                      const PathChoices& choices);

    /// Starts at `box`, `goal` or `walk`. With a box selected, `box` goes on to its targets.
    [[nodiscard]] PointedMoves show_labels(const Position& position, Step step);
    /// These four require labels.
    [[nodiscard]] PointedMoves type(const Position& position, char32_t letter,
                                    const PathChoices& choices);
    [[nodiscard]] PointedMoves take_cursor(const Position& position, const PathChoices& choices);
    void move_cursor(const Position& position, Direction direction, const PathChoices& choices);
    [[nodiscard]] PointedMoves step_back(const Position& position);
    /// Where the keyboard points, once it has been moved.
    [[nodiscard]] std::optional<Square> cursor() const;

    void mark(Scene& scene, const Board& board, const std::vector<Square>& fatal,
              bool show_reach) const;

private:
    struct Drag {
        bool was_selected = false;
        bool has_left = false;
    };

    [[nodiscard]] PointedMoves take(const Position& position, Square square,
                                    const PathChoices& choices);

    Selection selection_;
    std::optional<Drag> drag_;
    Step step_ = Step::none;
    Labels labels_;
    Square goal_{};
};

} // namespace sokotty::inline app
