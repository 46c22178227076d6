#include "support/saved.h"

namespace sokotty::test {

std::map<std::string, std::string> snapshot(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        files[entry.path()] = entry.is_regular_file() ? file_contents(entry.path()) : "";
    return files;
}

Level room() {
    return {.title = "Room",
            .rows = {"#######", "#     #", "#@$.  #", "# $.  #", "#     #", "#######"}};
}

Level numbered_room() {
    Level level = room();
    level.numbering = {{1, 2}, {2, 1}};
    return level;
}

Level corridor(std::size_t length) {
    const std::string wall(length + 4, '#');
    return {.title = "Corridor " + std::to_string(length),
            .rows = {wall, "#@$" + std::string(length - 1, ' ') + ".#", wall}};
}

Moves lurd(std::string_view letters) {
    return parse_lurd(letters).value();
}

std::string position_in(const OpenLevel& open) {
    return to_lurd(open.tree().moves_to(open.present()));
}

} // namespace sokotty::test
