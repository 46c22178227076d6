// The live keys of the screen behind it.
#pragma once
#include "screens/kit/keymap.h"
#include "screens/kit/list_screen.h"

namespace sokotty::inline screens::inline common {

class HelpScreen final : public ListScreen {
public:
    HelpScreen(Ui& ui, const Keymap& keymap);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override { scroll_.move(way); }
    bool cancel() override;

    void search();

private:
    /// A heading has only `help`.
    struct Line {
        std::string keys;
        std::string help;
        std::string name;

        [[nodiscard]] bool is_heading() const { return keys.empty() && name.empty(); }
    };

    [[nodiscard]] std::vector<Line> matching_lines() const;
    static void draw_line(Canvas& canvas, Rect area, const Line& line);

    std::vector<Line> lines_;
    std::string filter_;
    Scroll scroll_;
};

[[nodiscard]] const ActionGroup& help_actions();

} // namespace sokotty::inline screens::inline common
