#include "recipes.h"

#include "core/error.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace sokotty::generator {
namespace {

void draw_square(Recipe& recipe, RoomSquares square, char sign) {
    const auto is_one_of = [&](std::string_view signs) {
        return signs.find(sign) != std::string_view::npos;
    };
    if (!is_one_of("#?,-_$.*"))
        throw Error(std::string("unknown sign in the sketch: ") + sign);
    recipe.style.loose |= is_one_of("?,") ? square : RoomSquares{};
    recipe.style.fixed_floor |= is_one_of("-_$.*") ? square : RoomSquares{};
    recipe.style.fixed_goals |= is_one_of(".*") ? square : RoomSquares{};
    recipe.clear |= is_one_of(",_") ? square : RoomSquares{};
    recipe.parked |= is_one_of("$*") ? square : RoomSquares{};
}

Recipe from_sketch(const Rows& sketch) {
    Recipe recipe;
    const Extent extent = extent_of(sketch);
    if (sketch.empty() || extent.width > max_room.width || extent.height > max_room.height)
        throw Error("a sketch has 1 to 15 columns and 1 to 8 rows");
    recipe.style.extent = extent;
    for (int row = 0; row < extent.height; ++row) {
        int col = 0;
        for (const char sign : sketch[static_cast<std::size_t>(row)])
            draw_square(recipe, RoomSquares::of(square_at({col++, row})), sign);
    }
    recipe.style.goals = recipe.style.fixed_goals.count();
    recipe.reach = {.complexity = 1000, .arrangements = 8000};
    return recipe;
}

void apply_setting(Recipe& recipe, const std::string& setting) {
    const std::map<std::string, Symmetry> symmetries{{"mirror", Symmetry::mirror},
                                                     {"half-turn", Symmetry::half_turn},
                                                     {"quarter-turn", Symmetry::quarter_turn}};
    const std::string key = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(setting.find('=') + 1);
    if (symmetries.contains(key)) {
        recipe.style.symmetry = symmetries.at(key);
    } else if (key == "ornament") {
        recipe.style.ornament = true;
    } else if (key == "together") {
        recipe.style.goals_together = true;
    } else if (key == "boxes") {
        recipe.style.goals = std::stoi(value);
    } else if (key == "complexity") {
        recipe.reach.complexity = std::stoi(value);
    } else if (key == "reach") {
        recipe.reach.arrangements = 1000 * std::stoul(value);
    } else if (key == "effort") {
        recipe.effort = 1000 * std::stoul(value);
    } else if (key == "numbers") {
        const std::string lowest_first(value.rbegin(), value.rend());
        recipe.style.numbers = static_cast<Numbers>(std::stoul(lowest_first, nullptr, 16));
        recipe.style.goals = static_cast<int>(value.size());
    } else {
        throw Error("unknown setting: " + setting);
    }
}

} // namespace

Recipe read_recipe(std::istream& list, const std::string& name) {
    std::vector<std::string> lines;
    for (std::string line; std::getline(list, line);)
        lines.push_back(line);
    const auto head = std::find_if(lines.begin(), lines.end(), [&](const std::string& line) {
        return line.starts_with(name + ':');
    });
    if (head == lines.end())
        throw Error("no recipe is called " + name);
    const auto sketch = std::find_if(head, lines.end(), [](const std::string& line) {
        return line.find(':') == std::string::npos;
    });
    Recipe recipe = from_sketch({sketch, std::find(sketch, lines.end(), "")});
    std::istringstream settings(head->substr(name.size() + 1));
    for (std::string setting; settings >> setting;)
        apply_setting(recipe, setting);
    recipe.polish = 300'000 + 10 * recipe.reach.arrangements;
    return recipe;
}

} // namespace sokotty::generator
