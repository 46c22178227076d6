#include "app/play/tips.h"

#include "app/play/game.h"
#include "store/store.h"

#include <algorithm>

namespace sokotty::inline app {
namespace {

struct Tip {
    std::string_view retired_by;
    std::string_view text;
};

constexpr auto tips = std::to_array<Tip>({
    {"solve", "Push the box onto the goal: arrow keys, or click the box, then the goal."},
    {"undo", "Boxes can be pushed, never pulled. {undo} takes back a move, {restart} restarts."},
    {"carry", "A long way? Click the box, then the goal. Or press {pick} and two letters."},
    {"next-skin", "{next-skin} changes the skin, and {browse} shows all the levels."},
    {"hint", "Stuck? {hint} gives a hint, and a stronger one each time you press it."},
    {"dead-squares", "{dead-squares} shades the squares from which a box could never come back."},
    {"run-left", "Shift and an arrow runs. A click on the floor walks there."},
    {"tree", "Nothing that you try is lost: {redo} redoes, and {tree} shows every line."},
    {"quit", "{quit} quits at any time. You come back to the very same position."},
    {"help", "{help} lists every key. After this level the campaign begins."},
});

constexpr const char* tips_text_name = "tips";

} // namespace

Tips::Tips(Store& store) : store_(&store), done_(store.texts().get(tips_text_name).value_or(" ")) {}

bool Tips::was_done(std::string_view name) const {
    return done_.find(' ' + std::string(name) + ' ') != std::string::npos;
}

bool Tips::apply_to(const Game& game) const {
    return game.set()->id() == "bundled:tutorial" && !game.is_reversed() &&
           store_->settings().is_on(Setting::tips);
}

std::string_view Tips::rule_against(const Game& game, Direction direction) const {
    if (!apply_to(game) || game.is_solved())
        return {};
    const Position& position = game.position();
    const Square ahead = position.board().next(position.player(), direction);
    if (position.has_box(ahead) && position.has_box(position.board().next(ahead, direction)))
        return "Only one box can be pushed at a time. Try it from another side.";
    return {};
}

std::string_view Tips::tip_for(const Game& game) const {
    if (!apply_to(game) || game.index() >= tips.size())
        return {};
    const Tip& tip = tips.at(game.index());
    return was_done(tip.retired_by) ? std::string_view() : tip.text;
}

void Tips::note(std::string_view name) {
    if (name.starts_with("run-"))
        name = "run-left";
    if (std::ranges::find(tips, name, &Tip::retired_by) == tips.end() || was_done(name))
        return;
    done_.append(name).push_back(' ');
    store_->texts().set(tips_text_name, done_);
}

} // namespace sokotty::inline app
