// Letters on squares, so that the keyboard can point as the mouse does.
#pragma once
#include "core/position.h"
#include "render/scene.h"

#include <string>

namespace sokotty::inline app {

/// As many single letters as possible, home row first, and then pairs. None begins another and
/// none holds a `q`. There are at most 2,500; places beyond get an empty label.
[[nodiscard]] std::vector<std::string> make_labels(std::size_t count);

class Labels {
public:
    /// A box has the same label for the whole level.
    [[nodiscard]] static Labels on_boxes(const Position& position,
                                         const std::vector<Square>& boxes);
    /// Goals get the best labels, and then the squares nearest to `origin`.
    [[nodiscard]] static Labels on_squares(const Board& board, std::vector<Square> squares,
                                           Square origin);

    enum class Typed : std::uint8_t { unknown, partial, complete };
    /// After `complete`, cursor() is the square.
    Typed type(char32_t letter);
    /// False if nothing had been typed.
    bool untype();

    /// To the nearest labelled square that way.
    void move_cursor(const Board& board, Direction direction);
    [[nodiscard]] Square cursor() const { return cursor_; }
    [[nodiscard]] bool has_moved() const { return moved_; }

    void mark(Scene& scene, const Board& board) const;

private:
    struct Item {
        Square square;
        std::string label;
    };

    std::vector<Item> items_;
    std::string typed_;
    Square cursor_{};
    bool moved_ = false;
};

} // namespace sokotty::inline app
