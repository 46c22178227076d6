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
    [[nodiscard]] Answer press(const Position& position, std::optional<Square> square,
                               PathChoices choices);
    void drag(const Position& position, std::optional<Square> square, PathChoices choices);
    [[nodiscard]] Answer release(const Position& position, std::optional<Square> square,
                                 PathChoices choices);
    [[nodiscard]] Answer summon(const Position& position, Square square, PathChoices choices);

    /// Starts at `box`, `goal` or `walk`. With a box selected, `box` goes on to its targets.
    [[nodiscard]] Answer show_labels(const Position& position, Step step);
    /// These four require labels.
    [[nodiscard]] Answer type(const Position& position, char32_t letter, PathChoices choices);
    [[nodiscard]] Answer take_cursor(const Position& position, PathChoices choices);
    void move_cursor(const Position& position, Direction direction, PathChoices choices);
    [[nodiscard]] Answer step_back(const Position& position);
    /// Where the keyboard points, once it has been moved.
    [[nodiscard]] std::optional<Square> cursor() const;

    void mark(Scene& scene, const Board& board, const std::vector<Square>& fatal,
              bool show_reach) const;

private:
    struct Drag {
        bool was_selected = false;
        bool has_left = false;
    };

    [[nodiscard]] Answer take(const Position& position, Square square, PathChoices choices);

    Selection selection_;
    std::optional<Drag> drag_;
    Step step_ = Step::none;
    Labels labels_;
    Square goal_{};
};

} // namespace sokotty::inline app
