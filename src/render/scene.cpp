#include "render/scene.h"

#include <string_view>

namespace sokotty::inline render {

Scene scene_of(const Plan& plan) {
    Scene scene{Grid<Spot>(plan.extent())};
    for_each_point(plan.extent(), [&](Point point) { scene.spots[point].plot = plan[point]; });
    return scene;
}

char tag_character(Tag tag) {
    constexpr std::string_view characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return tag < characters.size() ? characters[tag] : '?';
}

} // namespace sokotty::inline render
