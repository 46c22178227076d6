// All that is known of a skin, as a page of text.
#pragma once
#include "screens/kit/list_screen.h"
#include "skin/check.h"

namespace sokotty::inline screens::inline skins {

/// Such as "4 frames" or "not animated".
[[nodiscard]] std::string animation_summary(const Sheet& sheet);

class SkinReportScreen final : public ListScreen {
public:
    SkinReportScreen(Ui& ui, std::string title, const std::shared_ptr<const Skin>& skin,
                     const BlockLook& look);

    [[nodiscard]] ActionGroups actions() const override { return {&list_actions()}; }
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override { scroll_.move(way); }

private:
    std::string title_;
    std::vector<Span> paragraphs_;
    Scroll scroll_;
};

} // namespace sokotty::inline screens::inline skins
