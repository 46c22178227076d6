#include "search/generator/generate.h"

#include "cli/command.h"
#include "cli/progress_bar.h"
#include "core/error.h"
#include "core/orientation.h"
#include "core/rng.h"
#include "core/words.h"
#include "formats/write.h"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>
#include <random>
#include <set>

namespace sokotty::cli {
namespace {

/// Hands out the levels of one seed, and passes over any that repeats an earlier one.
class LevelSeries {
public:
    LevelSeries(std::uint64_t seed, Difficulty difficulty, std::optional<int> boxes)
        : seeds_(seed), difficulty_(difficulty), boxes_(boxes) {}

    GeneratedLevel next() {
        constexpr int patience = 200;
        for (int attempt = 0; attempt < patience; ++attempt) {
            const std::optional<GeneratedLevel> level =
                boxes_ ? generate_level(seeds_.next(), difficulty_, *boxes_, {})
                       : generate_level(seeds_.next(), difficulty_, {});
            if (level &&
                seen_.insert(canonical_text_in_any_orientation(*Board::build(level->rows).board))
                    .second)
                return *level;
        }
        throw Error(fmt::format("found only {} of this kind; try more boxes",
                                counted(seen_.size(), "different level")));
    }

private:
    Rng seeds_;
    Difficulty difficulty_;
    std::optional<int> boxes_;
    std::set<std::string> seen_;
};

Difficulty difficulty_of(const Arguments& arguments) {
    return *std::find_if(all_difficulties.begin(), all_difficulties.end(), [&](Difficulty each) {
        return name_of(each) == arguments.text("--difficulty");
    });
}

Collection heading(std::uint64_t seed, Difficulty difficulty, std::optional<int> boxes) {
    return {.title = fmt::format("Seed {}", seed),
            .author = "sokotty's generator",
            .notes = {fmt::format("Origin: sokotty generate --seed {} --difficulty {}{}", seed,
                                  name_of(difficulty),
                                  boxes ? fmt::format(" --boxes {}", *boxes) : "")}};
}

Exit run_generate(const Arguments& arguments, const Streams& streams) {
    const std::optional<std::int64_t> given_seed = arguments.long_integer("--seed");
    const std::uint64_t seed =
        given_seed ? static_cast<std::uint64_t>(*given_seed) : std::random_device{}();
    const Difficulty difficulty = difficulty_of(arguments);
    const std::optional<int> boxes = arguments.integer("--boxes");
    const int count = arguments.integer("--count").value_or(1);

    LevelSeries series(seed, difficulty, boxes);
    ProgressBar bar(streams);
    streams.out << write_levels(heading(seed, difficulty, boxes)) << std::flush;
    for (int done = 0; done < count && streams.out; ++done) {
        bar.show(static_cast<double>(done) / count, fmt::format("level {} of {}", done + 1, count));
        const GeneratedLevel level = series.next();
        bar.clear();
        streams.out << '\n'
                    << write_level({.title = fmt::format("Seed {}, level {}", seed, done + 1),
                                    .rows = level.rows,
                                    .recordings = {{.moves = level.solution}}})
                    << std::flush;
    }
    return Exit::done;
}

} // namespace

Command generate_command() {
    std::vector<std::string> difficulties;
    difficulties.reserve(all_difficulties.size());
    for (const Difficulty difficulty : all_difficulties)
        difficulties.emplace_back(name_of(difficulty));
    return {.name = "generate",
            .summary = "Print new levels with their solutions",
            .details =
                "Each level is the best of many rooms, each searched backwards for its hardest "
                "start. The output is SOK. A seed gives the same levels on every machine.\n"
                "Easy levels have 2 or 3 boxes, medium ones 3 or 4, hard ones 4, and expert "
                "ones 5 or 6, unless --boxes says otherwise.",
            .group = Group::search,
            .order = 40,
            .options = {{.name = "--seed",
                         .kind = Kind::integer,
                         .value_name = "N",
                         .help = "Decides the levels; a random one if not given",
                         .max = 9e18},
                        {.name = "--count",
                         .kind = Kind::integer,
                         .value_name = "N",
                         .help = "How many levels",
                         .min = 1,
                         .max = 10000,
                         .fallback = "1"},
                        {.name = "--boxes",
                         .kind = Kind::integer,
                         .value_name = "N",
                         .help = "The boxes in each level",
                         .min = 1,
                         .max = max_generated_boxes},
                        {.name = "--difficulty",
                         .kind = Kind::choice,
                         .help = "How hard a start to look for",
                         .choices = difficulties,
                         .fallback = "hard"}},
            .examples = {{"sokotty generate --seed 7 --count 5 --boxes 4 > five.sok",
                          "Save five levels of four boxes"},
                         {"sokotty generate --difficulty easy", "Print one gentle level"}},
            .run = run_generate};
}

} // namespace sokotty::cli
