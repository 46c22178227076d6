#include "screens/skins/skin_report.h"

#include "cells/text.h"
#include "screens/kit/widgets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sokotty::inline screens::inline skins {
namespace {

std::vector<Span> facts_of(const Skin& skin) {
    const SheetFormat& format = skin.format();
    const Description& description = skin.sheet().description();
    std::vector<Span> facts{
        {fmt::format("Layout: {}, {}, {}{}.", name_of(format.kind), summary_of(format),
                     animation_summary(skin.sheet()),
                     format.directional ? ", a player who turns" : "")},
        {fmt::format("Walls are split at {},{}. Grid: {}{}.", description.split.width,
                     description.split.height, description.allows_grid() ? "allowed" : "none",
                     description.rgb_marks ? ", with RGB marks" : "")}};
    if (const std::vector<int> sizes = skin.companion_sizes(); !sizes.empty())
        facts.push_back({fmt::format("Also drawn for {} px.", fmt::join(sizes, ", "))});
    return facts;
}

} // namespace

std::string animation_summary(const Sheet& sheet) {
    const int frames = sheet.most_frames();
    return frames < 2 ? "not animated" : fmt::format("{} frames", frames);
}

SkinReportScreen::SkinReportScreen(Ui& ui, std::string title,
                                   const std::shared_ptr<const Skin>& skin, const BlockLook& look)
    : ListScreen(ui), title_(std::move(title)), paragraphs_(facts_of(*skin)) {
    const auto heading = [&](const char* text) {
        paragraphs_.insert(paragraphs_.end(), {Span{}, Span{text, theme::strong}});
    };
    heading("Check");
    const std::vector<SkinFinding> findings = check_skin(skin, look);
    if (std::ranges::none_of(findings, &SkinFinding::fault))
        paragraphs_.push_back(
            {"✓ No tile is missing, and all are easy to tell apart.", theme::success});
    for (const SkinFinding& finding : findings)
        paragraphs_.push_back(finding.fault ? Span{"! " + finding.text, theme::warning}
                                            : Span{"· " + finding.text});
    const std::vector<std::string>& text = skin->sheet().description().text;
    if (!text.empty())
        heading("Text in the description tile");
    for (const std::string& line : text)
        paragraphs_.push_back({line});
}

void SkinReportScreen::draw(Canvas& canvas) {
    const Rect inside = canvas.body().inset(2, 1);
    std::vector<Span> lines;
    for (const Span& paragraph : paragraphs_) {
        if (paragraph.text.empty())
            lines.emplace_back();
        else
            for (std::string& line : wrapped(paragraph.text, inside.width))
                lines.push_back({std::move(line), paragraph.style});
    }
    scroll_.shape(lines.size(), inside.height);
    std::size_t next = scroll_.top();
    for (int row = 0; row < inside.height && next < lines.size(); ++row, ++next)
        canvas.write(inside.line(row), lines[next].text, lines[next].style);
    draw_frame(canvas, canvas.body(),
               {.title = title_, .bottom_right = next < lines.size() ? "more ↓" : ""}, true);
}

KeyLine SkinReportScreen::key_line() {
    return {{{"arrows", "scroll"}, {"cancel", "back"}}};
}

} // namespace sokotty::inline screens::inline skins
