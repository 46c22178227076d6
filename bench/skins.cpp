// Skins: printing a board beside chafa, the first frame, and a large folder in the gallery.
//
// Usage: bench_skins [CHAFA]
#include "app/skins/skin_choice.h"
#include "render/blocks.h"
#include "screens/skins/gallery_screen.h"
#include "sources/source.h"
#include "support/bench.h"
#include "support/scripted_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>

namespace sokotty::bench {
namespace {

constexpr int runs = 5;

struct Cost {
    double seconds = 1e9;
    double bytes = 0;
};

Cost cost_of(const std::vector<std::string>& command) {
    Cost cost;
    for (int run = 0; run < runs; ++run) {
        const ChildRun child = run_child(command);
        if (child.status != 0)
            throw std::runtime_error(command.front() + " failed");
        cost = {std::min(cost.seconds, child.cpu_seconds), static_cast<double>(child.out.size())};
    }
    return cost;
}

std::vector<std::string> operator+(std::vector<std::string> words,
                                   const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.at(values.size() / 2);
}

std::vector<std::filesystem::path> real_skins() {
    std::vector<std::filesystem::path> files;
    for (const test::TsvRow& row : test::read_tsv(data_path("skins/expected.tsv")))
        if (row.at("file").starts_with("real/") && row.at("layout") != "none")
            files.push_back(data_path("skins/" + row.at("file")));
    return files;
}

/// chafa is given the finished picture, and only half blocks to choose from, which is its fastest
/// and shortest way to print the same cells.
void beside_chafa(Figures& figures, const std::string& chafa, Extent board, int tile) {
    const test::TemporaryFolder folder;
    const std::string picture = folder.path() / "board.png";
    const ScreenSize cells = Scale::blocks(tile).size_of(board);
    std::vector<double> times;
    std::vector<double> sizes;
    for (const std::filesystem::path& skin : real_skins()) {
        const std::vector<std::string> show{test::program_path(),
                                            "show",
                                            data_path("levels/xsokoban-screens/screen.1"),
                                            "--skin",
                                            skin,
                                            "--tile",
                                            std::to_string(tile)};
        static_cast<void>(run_child(show + std::vector<std::string>{"--png", picture}));
        const Cost ours = cost_of(show + std::vector<std::string>{"--color", "truecolor"});
        const Cost theirs =
            cost_of({chafa, "--format=symbols", "--colors=full", "--symbols=vhalf+space",
                     "--stretch", fmt::format("--size={}x{}", cells.width, cells.height), picture});
        times.push_back(ours.seconds / theirs.seconds);
        sizes.push_back(ours.bytes / theirs.bytes);
    }
    const auto name = [&](std::string_view what) {
        return fmt::format("{} px, {} / chafa's", tile, what);
    };
    figures.at_most(name("median time"), median(times), 0.5);
    Figures::note(name("worst time"), *std::max_element(times.begin(), times.end()));
    figures.at_most(fmt::format("{} px, skins that take over half its time", tile),
                    static_cast<double>(std::count_if(times.begin(), times.end(),
                                                      [](double ratio) { return ratio > 0.5; })),
                    0);
    Figures::note(name("median bytes"), median(sizes));
    figures.at_most(name("worst bytes"), *std::max_element(sizes.begin(), sizes.end()), 1);
}

void first_frame(Figures& figures, const Scene& scene) {
    const SkinEntry entry = SkinLibrary({}, {}).named(std::string(info_of(Setting::skin).initial));
    CellBuffer buffer({80, 24});
    const auto draw = [&] {
        BlockPainter(load_skin(entry, ChosenCut{}), {})
            .draw(buffer, scene,
                  centred_layout(Scale::blocks(4), scene.spots.extent(), buffer.bounds()));
    };
    figures.at_most("default skin: load and first frame", 1000 * cpu_seconds(draw), 2, "ms");
}

double own_thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

void report_steps(Figures& figures, std::string_view where, const std::vector<double>& steps) {
    Figures::note(fmt::format("300 skins, {}: median step", where), median(steps), "ms");
    figures.at_most(fmt::format("300 skins, {}: slowest step", where),
                    *std::max_element(steps.begin(), steps.end()), 16, "ms");
}

/// A key can wait only for the thread that reads it, so all of that thread's work is counted: the
/// key, its frame, and every further frame up to the one with the skin.
void large_folder(Figures& figures) {
    constexpr std::size_t count = 300;
    const auto name = [](std::size_t number) { return fmt::format("skin-{:03}", number); };
    const test::TemporaryFolder folder;
    const std::vector<std::filesystem::path> files = real_skins();
    for (std::size_t number = 0; number < count; ++number)
        std::filesystem::copy_file(files[number % files.size()],
                                   folder.path() / (name(number) + ".png"));
    test::ScriptedGame game(
        {test::file_contents(data_path("levels/xsokoban-screens/screen.1")), {200, 50}});
    const std::vector<SkinEntry> skins = skins_in(folder.path());
    game.ui().open<GalleryScreen>(game.ui().look(), game.ui().game(), skins, skins.front());
    const auto previews = [&](std::size_t number) {
        return game.terminal().frame.line_text(0).find(name(number)) != std::string::npos;
    };
    std::vector<double> steps;
    for (std::size_t number = 1; number < count; ++number) {
        const double before = own_thread_milliseconds();
        game.keys("Down");
        game.wait_until([&] { return previews(number); });
        steps.push_back(own_thread_milliseconds() - before);
    }
    report_steps(figures, "gallery", steps);

    for (const SkinEntry& skin : skins) // The library would not take the same bytes twice.
        test::put_file(game.home() + "/data/skins/" + skin.name + ".png", skin.bytes());
    game.keys("Esc");
    game.command("skin " + name(0));
    steps.clear();
    for (std::size_t number = 1; number < count; ++number) {
        const double before = own_thread_milliseconds();
        game.keys("S");
        steps.push_back(own_thread_milliseconds() - before);
        if (!game.shows(name(number)))
            throw std::runtime_error("S did not bring " + name(number));
    }
    report_steps(figures, "S on the board", steps);
}

} // namespace
} // namespace sokotty::bench

int main(int count, char** words) {
    using namespace sokotty;
    using namespace sokotty::bench;
    Figures figures;
    const Scene scene = scene_of(
        start_of(read_source(data_path("levels/xsokoban-screens/screen.1")).levels.front()).plan());
    first_frame(figures, scene);
    large_folder(figures);
    for (const int tile : {4, 8})
        beside_chafa(figures, count > 1 ? words[1] : "chafa", scene.spots.extent(), tile);
    return figures.exit_status();
}
