// What saving a move costs early and late in a game, and what opening saved play costs.
#include "store/store.h"
#include "support/bench.h"

using namespace sokotty;

namespace {

constexpr int sample = 20;

Level hall() {
    return {.rows = {"########", "#@  $ .#", "########"}};
}

class Game {
public:
    explicit Game(const Home& home)
        : store_(home, Access::write), open_(store_.progress().open(hall())) {}

    /// Steps back and forth, saving each step as the game does before it draws.
    void step(int count) {
        for (; count > 0; --count) {
            open_.play({{open_.history().depth() % 2 == 0 ? Direction::right : Direction::left}});
            open_.add_time(Millis(100));
            store_.flush();
        }
        store_.flush_or_throw();
    }

private:
    Store store_;
    OpenLevel open_;
};

/// The mean of `sample` moves from move `number` on, in each of several new runs of the game.
double microseconds_at(const Home& home, int number) {
    Game(home).step(number - 2);
    double best = 1e9;
    for (int run = 0; run < 5; ++run) {
        Game game(home);
        game.step(1);
        best = std::min(best, bench::cpu_seconds([&] { game.step(sample); }) / sample * 1e6);
    }
    return best;
}

double milliseconds_to_open(const Home& home) {
    double best = 1e9;
    for (int run = 0; run < 10; ++run) {
        std::optional<Game> game;
        best = std::min(best, bench::cpu_seconds([&] { game.emplace(home); }) * 1e3);
    }
    return best;
}

} // namespace

int main() {
    const test::TemporaryFolder folder;
    const Home short_game{.data_folder = folder.path() / "short"};
    const Home long_game{.data_folder = folder.path() / "long"};
    const double early = microseconds_at(short_game, 10);
    const double late = microseconds_at(long_game, 100'000);

    bench::Figures figures;
    bench::Figures::note("saving move 10", early, "us");
    bench::Figures::note("saving move 100,000", late, "us");
    figures.at_most("move 100,000 / move 10", late / early, 1.5);
    bench::Figures::note("opening the store and a level of 113 moves",
                         milliseconds_to_open(short_game), "ms");
    bench::Figures::note("the same with 100,000 moves", milliseconds_to_open(long_game), "ms");
    return figures.exit_status();
}
