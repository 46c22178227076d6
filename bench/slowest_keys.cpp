// Every key of the board and of the screens that it opens, and every kind of click, on the largest
// boards and after the longest history. Work that can be stopped runs on other threads, so the
// figure is the processor time of the one that reads keys, from the event to the finished frame.
#include "app/play/game.h"
#include "support/bench.h"
#include "support/small_levels.h"

#include <algorithm>
#include <ctime>
#include <fmt/format.h>

using namespace sokotty;
using test::ScriptedGame;

namespace {

constexpr double limit_ms = 100;

class Stopwatch {
public:
    void time(std::string what, const std::function<void()>& input) {
        const double before = thread_ms();
        input();
        times_.emplace_back(thread_ms() - before, std::move(what));
    }

    void report(bench::Figures& figures, std::string_view scene) {
        std::ranges::sort(times_, std::greater());
        figures.at_most(
            fmt::format("{}: slowest of {} ({})", scene, times_.size(), times_[0].second),
            times_[0].first, limit_ms, "ms");
        for (std::size_t rank = 1; times_[rank].first > limit_ms / 2; ++rank)
            bench::Figures::note("  then " + times_[rank].second, times_[rank].first, "ms");
    }

private:
    static double thread_ms() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return 1e3 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e6;
    }

    std::vector<std::pair<double, std::string>> times_;
};

void press_everything(ScriptedGame& game, Stopwatch& watch) {
    const LevelInSet level = game.ui().game().place();
    const NodeId present = game.ui().game().history().present();
    const auto press = [&](const std::string& keys) {
        for (const Key key : parse_keys(keys))
            watch.time(fmt::format("{} of {}", key_name(key), keys), [&] { game.send(key); });
        game.keys("Esc");
        game.ui().return_to_board();
        if (game.ui().game().place() != level)
            game.ui().game().open(level);
        game.ui().game().go_to(present);
    };
    const Keymap keymap = game.ui().keymap();
    for (const Keymap::Entry& entry : keymap.entries()) {
        const std::vector<Key> keys = keymap.keys_for(entry.action->name);
        const std::string_view name = entry.action->name;
        if (!keys.empty() && name != "quit" && name != "exit" && name != "reverse")
            press(key_name(keys.front()));
    }
    for (const char* keys : {"B Up Left B", "R u", "Home End", "c c c c", "f a a Right Enter",
                             "t a a Enter", "g Right Enter", "T Down Down Up Enter",
                             "V End Home End Enter", "b i Esc Down", "i Down y", "E Right t Esc"})
        press(keys);
}

void click_around(ScriptedGame& game, Stopwatch& watch) {
    const ScreenSize size = game.terminal().size();
    for (const Mouse::Button button : {Mouse::Button::left, Mouse::Button::right})
        for (int x = 2; x < size.width / 2; x += 3)
            for (const Mouse::Phase phase : {Mouse::Phase::press, Mouse::Phase::release})
                watch.time(button == Mouse::Button::left ? "a click" : "a right click", [&] {
                    game.send(Mouse{button, phase, {x, 1 + x % 5}});
                });
}

} // namespace

int main() {
    bench::Figures figures;
    const std::vector<std::pair<std::string, std::string>> boards{
        {"40,755 boxes", "500#|#@497-#|247(#-165($.-)2-#|#498-#|)2(#498-#|)#498-#|500#"},
        {"an empty 500x500", test::hall(500, 500)}};
    for (const auto& [name, board] : boards) {
        ScriptedGame game({.levels = board, .settings = {"animation off"}});
        Stopwatch watch;
        click_around(game, watch);
        press_everything(game, watch);
        watch.report(figures, name);
    }

    ScriptedGame game({.levels = test::hall(12, 8), .settings = {"animation off"}});
    game.keys("Down");
    Stopwatch watch;
    const std::string lap = "RurrdLulld";
    const std::string moves = fmt::format("play {}({})", most_moves_in_tree / lap.size() - 10, lap);
    watch.time("the paste", [&] { game.command(moves); });
    figures.at_least("moves played", static_cast<double>(game.lurd().size()),
                     0.99 * most_moves_in_tree);
    click_around(game, watch);
    press_everything(game, watch);
    watch.report(figures, "the longest history");
    return figures.exit_status();
}
