// The text last copied, bare and with the mouse released, for terminals that ignore OSC 52.
#pragma once
#include "screens/kit/list_screen.h"

namespace sokotty::inline screens::inline common {

class CopiedScreen final : public ListScreen {
public:
    using ListScreen::ListScreen;

    [[nodiscard]] ActionGroups actions() const override { return {&list_actions()}; }
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override { scroll_.move(way); }
    [[nodiscard]] bool wants_mouse() const override { return false; }

private:
    Scroll scroll_;
};

} // namespace sokotty::inline screens::inline common
