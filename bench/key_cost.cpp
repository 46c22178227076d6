// A key press, from the event to the saved move and the finished frame, early and late in a game.
#include "support/bench.h"
#include "support/small_levels.h"

#include <fmt/format.h>

using namespace sokotty;

namespace {

constexpr int presses = 400;

double microseconds_a_key(int moves_before, std::string_view pair_of_keys) {
    test::ScriptedGame game({.levels = test::hall(12, 8), .settings = {"animation off"}});
    for (int move = 0; move < moves_before; ++move)
        game.ui().handle(Key{move % 2 == 0 ? KeyCode::down : KeyCode::up});
    game.keys(pair_of_keys);
    const auto press_all = [&] {
        for (int press = 0; press < presses; press += 2)
            game.keys(pair_of_keys);
    };
    return bench::cpu_seconds(press_all, 5) / presses * 1e6;
}

} // namespace

int main() {
    bench::Figures figures;
    for (const char* keys : {"Down Up", "u r"}) {
        const double early = microseconds_a_key(10, keys);
        const double late = microseconds_a_key(100'000, keys);
        bench::Figures::note(fmt::format("{} from move 10", keys), early, "us");
        figures.at_most(fmt::format("{} from move 100,000, against that", keys), late / early, 1.25,
                        "x");
    }
    return figures.exit_status();
}
