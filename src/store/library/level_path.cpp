#include "store/library/level_path.h"

#include "bundled/bundled.h"
#include "core/error.h"
#include "formats/lines.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <utility>

namespace sokotty::inline store {
namespace {

/// "first-steps 3" gives index 2 of "bundled:first-steps".
PathStop read_path_stop(std::string_view line) {
    const std::string_view set = line.substr(0, line.find(' '));
    const std::string_view digits = trimmed(line.substr(set.size()));
    const char* const end = digits.data() + digits.size();
    std::size_t number = 0;
    if (std::from_chars(digits.data(), end, number).ptr != end || number == 0)
        throw Error(fmt::format("path.txt: '{}' is not a set and a level's number", line));
    return {fmt::format("bundled:{}", set), number - 1};
}

} // namespace

LevelPath::LevelPath(std::string_view text) {
    const auto next_line = [&text] { return trimmed(take_line(text)); };
    while (!text.empty()) {
        const std::string_view title = next_line();
        if (title.empty())
            continue;
        Chapter& chapter = chapters_.emplace_back(Chapter{.title = std::string(title)});
        for (std::string_view line = next_line(); !line.empty(); line = next_line()) {
            PathStop stop = read_path_stop(line);
            if (place_of(stop))
                throw Error(fmt::format("path.txt: '{}' stands twice", line));
            chapter.stops.push_back(std::move(stop));
        }
        if (chapter.stops.empty())
            throw Error(fmt::format("path.txt: the chapter '{}' has no level", title));
    }
}

std::optional<PathPlace> LevelPath::place_of(const PathStop& stop) const {
    for (std::size_t chapter = 0; chapter < chapters_.size(); ++chapter) {
        const std::vector<PathStop>& stops = chapters_[chapter].stops;
        const auto found = std::find(stops.begin(), stops.end(), stop);
        if (found != stops.end())
            return PathPlace{chapter, static_cast<std::size_t>(found - stops.begin())};
    }
    return std::nullopt;
}

std::optional<PathStop> LevelPath::after(const PathStop& stop) const {
    const std::optional<PathPlace> place = place_of(stop);
    if (!place)
        return std::nullopt;
    const std::vector<PathStop>& stops = chapters_[place->chapter].stops;
    if (place->stop + 1 < stops.size())
        return stops[place->stop + 1];
    if (place->chapter + 1 < chapters_.size())
        return chapters_[place->chapter + 1].stops.front();
    return std::nullopt;
}

std::optional<PathStop> LevelPath::before(const PathStop& stop) const {
    const std::optional<PathPlace> place = place_of(stop);
    if (!place)
        return std::nullopt;
    if (place->stop > 0)
        return chapters_[place->chapter].stops[place->stop - 1];
    if (place->chapter > 0)
        return chapters_[place->chapter - 1].stops.back();
    return std::nullopt;
}

const LevelPath& campaign_path() {
    static const LevelPath path(bundled_path().front().bytes);
    return path;
}

} // namespace sokotty::inline store
