// The editor on boards of the largest size. Each figure is one key with its draft and its frame.
#include "app/editing/saving.h"
#include "screens/editor/editor_screen.h"
#include "support/bench.h"
#include "support/scripted_game.h"

#include <fmt/format.h>

namespace sokotty::bench {
namespace {

constexpr double instant_ms = 100;

/// Every second row inside is `pattern` over and over.
Level largest_level(std::string_view pattern) {
    constexpr auto side = static_cast<std::size_t>(max_board_side);
    Level level{.rows = Rows(side, '#' + std::string(side - 2, ' ') + '#')};
    level.rows.front() = level.rows.back() = std::string(side, '#');
    level.rows[1][1] = '@';
    for (std::size_t row = 2; row < side - 3; row += 2)
        for (std::size_t col = 2; col + pattern.size() < side - 2; col += pattern.size())
            level.rows[row].replace(col, pattern.size(), pattern);
    level.rows[side - 3].replace(2, 2, "$.");
    return level;
}

void measure(Figures& figures, std::string_view name, std::string_view pattern) {
    test::ScriptedGame game({.size = {200, 50}});
    editing::DraftSource source = editing::new_in_library();
    source.level = largest_level(pattern);
    Stage& stage = game.ui();
    const auto report = [&](std::string_view what, const std::function<void()>& action) {
        figures.at_most(fmt::format("{}: {}", name, what), 1000 * cpu_seconds(action), instant_ms,
                        "ms");
    };
    report("opening", [&] {
        stage.open<EditorScreen>(stage.store(), stage.look(), stage.game(), source);
        stage.present();
    });
    using Step = std::pair<std::string_view, std::string_view>;
    for (const Step& step : {Step{"moving the cursor", "Right"}, Step{"drawing a wall", "#"},
                             Step{"turning all", "o"}, Step{"undoing that", "u"}})
        report(step.first, [&] { game.keys(step.second); });
    if (!game.shows("draft"))
        throw std::runtime_error("nothing was drawn:\n" + game.text());
}

} // namespace
} // namespace sokotty::bench

int main() {
    using namespace sokotty::bench;
    Figures figures;
    measure(figures, "open floor", " ");
    measure(figures, "41,000 boxes", "$. ");
    return figures.exit_status();
}
