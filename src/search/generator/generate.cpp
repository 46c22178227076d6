#include "search/generator/generate.h"

#include "search/generator/breed.h"

#include <algorithm>

namespace sokotty::inline search {
namespace {

using namespace generator;

struct Grade {
    std::string_view name;
    int fewest_boxes = 0;
    int most_boxes = 0;
    int complexity_per_box = 0; ///< The search goes no farther.
    std::uint64_t effort = 0;
};

constexpr std::array<Grade, all_difficulties.size()> grades{{{"easy", 2, 3, 8, 150'000},
                                                             {"medium", 3, 4, 12, 1'000'000},
                                                             {"hard", 4, 4, 19, 3'000'000},
                                                             {"expert", 5, 6, 100, 10'000'000}}};

const Grade& grade_of(Difficulty difficulty) {
    return grades.at(static_cast<std::size_t>(difficulty));
}

RoomStyle random_style(int boxes, Rng& rng) {
    const int area = 26 + 3 * boxes + rng.between(0, 6);
    const int height = std::min(rng.between(4, 5) + (boxes + 1) / 4, max_room.height);
    RoomStyle style{.extent = {(area + height / 2) / height, height}, .goals = boxes};
    style.loose = rectangle(style.extent);
    style.goals_together = rng.below(2) == 0;
    return style;
}

Recipe random_recipe(const Grade& grade, int boxes, Rng& rng) {
    return {.style = random_style(boxes, rng),
            .reach = {grade.complexity_per_box * boxes, 1600 * static_cast<std::size_t>(boxes)},
            .effort = grade.effort,
            .polish = 100'000};
}

} // namespace

std::string_view name_of(Difficulty difficulty) {
    return grade_of(difficulty).name;
}

std::optional<GeneratedLevel> generate_level(std::uint64_t seed, Difficulty difficulty,
                                             const std::stop_token& stop) {
    const Grade& grade = grade_of(difficulty);
    return generate_level(seed, difficulty, Rng(seed).between(grade.fewest_boxes, grade.most_boxes),
                          stop);
}

std::optional<GeneratedLevel> generate_level(std::uint64_t seed, Difficulty difficulty, int boxes,
                                             const std::stop_token& stop) {
    assert(boxes >= 1 && boxes <= max_generated_boxes);
    Rng rng(scramble(seed) + static_cast<std::uint64_t>(difficulty));
    while (!stop.stop_requested()) {
        const Recipe recipe = random_recipe(grade_of(difficulty), boxes, rng);
        if (std::optional<BredLevel> level = breed(recipe, rng, stop))
            return GeneratedLevel{std::move(level->rows), std::move(level->solution)};
    }
    return std::nullopt;
}

} // namespace sokotty::inline search
