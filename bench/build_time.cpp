// bench_build_time OTHER-TREE: the processor time of a first scripts/play, against another
// checkout's.
#include "support/bench.h"

#include <fmt/format.h>

#include <filesystem>
#include <stdexcept>
#include <string>

namespace sokotty::bench {
namespace {

namespace fs = std::filesystem;

/// Builds a copy, so that nothing built before helps.
double first_play_seconds(const fs::path& tree) {
    const test::TemporaryFolder copy;
    for (const fs::path& part : fs::directory_iterator(tree)) {
        const std::string name = part.filename();
        if (!name.starts_with("build") && !name.starts_with('.'))
            fs::copy(part, copy.path() / name, fs::copy_options::recursive);
    }
    const ChildRun play = run_child({copy.path() / "scripts/play", "--version"});
    if (play.status != 0)
        throw std::runtime_error(fmt::format("{} does not build", tree.string()));
    return play.cpu_seconds;
}

int compare_with(const fs::path& other_tree) {
    const double theirs = first_play_seconds(other_tree);
    const double ours = first_play_seconds(test::project_path());
    Figures::note("first scripts/play, " + other_tree.string(), theirs, "s");
    Figures::note("first scripts/play, this checkout", ours, "s");
    Figures figures;
    figures.at_most("  ratio", ours / theirs, 0.5, "x");
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main(int argc, char** argv) {
    if (argc == 2)
        return sokotty::bench::compare_with(argv[1]);
    fmt::print("SKIPPED: give the path of a checkout of version 1.0.0, commit 720284b\n");
    return 77;
}
