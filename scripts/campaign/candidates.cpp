// Prints candidates for the campaign as SOK, one for each seed that gives a level:
//
//   build/campaign_candidates NAME FIRST_SEED COUNT < scripts/campaign/recipes.txt
#include "core/replay.h"
#include "recipes.h"
#include "search/generator/breed.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iostream>
#include <set>

namespace {

using namespace sokotty;
using namespace sokotty::generator;

bool moves_every_box(Position position, const Moves& solution) {
    std::set<std::size_t> moved;
    for (const Move move : solution) {
        if (move.pushes)
            moved.insert(position.box_at(position.box_moved_by(move)));
        position.apply(move);
    }
    return moved.size() == position.boxes().size();
}

void print_candidate(const std::string& name, std::uint64_t seed, const BredLevel& level) {
    const Position start(Board::build(level.rows, level.numbering).board);
    if (!moves_every_box(start, level.solution))
        return;
    const Metrics metrics = measure(start, level.solution);
    fmt::print("{0} {1}\n\n{2}\n\nRecipe: {0} {1}\n", name, seed, fmt::join(level.rows, "\n"));
    if (!level.numbering.empty())
        fmt::print("boxorder: {}\ngoalorder: {}\n", fmt::join(level.numbering.boxes, " "),
                   fmt::join(level.numbering.goals, " "));
    fmt::print("Comment: complexity {}, box lines {}, box changes {}, best of {} rooms{}\n",
               level.complexity, metrics.box_lines, metrics.box_changes, level.rooms,
               level.is_shortest ? ", fewest moves" : "");
    fmt::print("\nSolution\n{}\n\n", to_lurd(level.solution));
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 3) {
        std::cerr << "usage: campaign_candidates NAME FIRST_SEED COUNT < recipes.txt\n";
        return 2;
    }
    const Recipe recipe = read_recipe(std::cin, words[0]);
    const std::uint64_t first = std::stoull(words[1]);
    for (std::uint64_t seed = first; seed < first + std::stoull(words[2]); ++seed) {
        Rng rng(seed);
        if (const std::optional<BredLevel> level = breed(recipe, rng))
            print_candidate(words[0], seed, *level);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "campaign_candidates: " << error.what() << '\n';
    return 2;
}
