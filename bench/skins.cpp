// Skins: printing a board beside chafa, and the cost of the first frame.
//
// Usage: bench_skins [CHAFA]
#include "app/skin_choice.h"
#include "render/blocks.h"
#include "sources/source.h"
#include "support/bench.h"

#include <fmt/core.h>

#include <algorithm>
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

/// chafa is given the finished picture, and only half blocks to choose from, which is its fastest
/// and shortest way to print the same cells.
void beside_chafa(Figures& figures, const std::string& chafa, Extent board, int tile) {
    const test::TemporaryFolder folder;
    const std::string picture = folder.path() / "board.png";
    const ScreenSize cells = Scale::blocks(tile).size_of(board);
    std::vector<double> times;
    std::vector<double> sizes;
    for (const test::TsvRow& row : test::read_tsv(data_path("skins/expected.tsv"))) {
        if (!row.at("file").starts_with("real/") || row.at("layout") == "none")
            continue;
        const std::vector<std::string> show{test::program_path(),
                                            "show",
                                            data_path("levels/xsokoban-screens/screen.1"),
                                            "--skin",
                                            data_path("skins/" + row.at("file")),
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
        BlockPainter(load_skin(entry, Extent{}), {})
            .draw(buffer, scene,
                  centred_layout(Scale::blocks(4), scene.spots.extent(), buffer.bounds()));
    };
    figures.at_most("default skin: load and first frame", 1000 * cpu_seconds(draw), 2, "ms");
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
    for (const int tile : {4, 8})
        beside_chafa(figures, count > 1 ? words[1] : "chafa", scene.spots.extent(), tile);
    return figures.exit_status();
}
