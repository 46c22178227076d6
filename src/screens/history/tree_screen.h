// The undo tree of the level in play, with a preview of the chosen position.
#pragma once
#include "app/play/game.h"
#include "app/play/tree_map.h"
#include "screens/kit/board_view.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline history {

class TreeScreen final : public Screen {
public:
    TreeScreen(Ui& ui, Look& look, Game& game);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void on_mouse(const Mouse& mouse) override;
    [[nodiscard]] BoardPane* board() override { return &view_; }

    void move(Direction direction) { choose(map_.neighbour(chosen_, direction)); }
    void go_there();
    void mark(std::string_view name);
    void prune();

private:
    void choose(std::size_t stop);
    void remap(NodeId chosen);
    /// Where each column starts, and last where they end. None is wider than `widest`.
    [[nodiscard]] std::vector<int> column_starts(int widest) const;
    void draw_map(Canvas& canvas, Rect area);
    void draw_stop(Canvas& canvas, Rect line, std::size_t stop);

    Game* game_;
    TreeMap map_;
    std::size_t chosen_ = 0;
    Point corner_; ///< The first place in view.
    Scene preview_;
    BoardView view_;
};

[[nodiscard]] const ActionGroup& tree_actions();

/// Without a name, asks for a digit. `done` may be empty.
void set_bookmark(Ui& ui, Game& game, NodeId node, std::string_view name,
                  const std::function<void()>& done = {});

} // namespace sokotty::inline screens::inline history
