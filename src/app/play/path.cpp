#include "app/play/path.h"

#include "app/library/fresh_level.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline app {
namespace {

constexpr const char* path_text_name = "place on the path";

PathStop stop_of(const LevelInSet& level) {
    return {level.set->id(), level.index};
}

std::string stop_text(const PathStop& stop) {
    return fmt::format("{} {}", stop.set_id, stop.index);
}

LevelInSet level_of(Library& library, const PathStop& stop) {
    return {library.named(stop.set_id), stop.index};
}

/// From where the path was left, and round its end.
std::optional<LevelInSet> unsolved_on_path(Store& store) {
    std::vector<PathStop> stops;
    for (const Chapter& chapter : chapters_in(store.library()))
        stops.insert(stops.end(), chapter.stops.begin(), chapter.stops.end());
    const std::string left = store.texts().get(path_text_name).value_or("");
    std::rotate(stops.begin(), std::ranges::find(stops, left, stop_text), stops.end());
    for (const PathStop& stop : stops)
        if (LevelInSet level = level_of(store.library(), stop); is_unsolved(store, level))
            return level;
    return std::nullopt;
}

} // namespace

std::span<const Chapter> chapters_in(const Library& library) {
    if (!library.offers_all_bundled())
        return {};
    return campaign_path().chapters();
}

std::optional<PathPlace> place_on_path(const Library& library, const LevelInSet& level) {
    return library.offers_all_bundled() ? campaign_path().place_of(stop_of(level)) : std::nullopt;
}

LevelInSet level_at(Library& library, PathPlace place) {
    return level_of(library, campaign_path().chapters().at(place.chapter).stops.at(place.stop));
}

std::shared_ptr<const LevelSet> chapter_set(Library& library, std::size_t chapter) {
    const Chapter& chosen = campaign_path().chapters().at(chapter);
    std::shared_ptr<const LevelSet> first = level_of(library, chosen.stops.front()).set;
    bool is_first_set = first->size() == chosen.stops.size();
    Collection collection{.title = chosen.title};
    for (const PathStop& stop : chosen.stops) {
        is_first_set = is_first_set && stop == PathStop{first->id(), collection.levels.size()};
        const LevelInSet place = level_of(library, stop);
        Level& level = collection.levels.emplace_back(place.playable_level());
        if (!place.set->starts_numbered())
            level.numbering = {};
    }
    if (is_first_set)
        return first;
    return loose_set(fmt::format("chapter:{}", chapter + 1), std::move(collection), true);
}

std::optional<LevelInSet> level_after(Store& store, const LevelInSet& here) {
    if (place_on_path(store.library(), here)) {
        const std::optional<PathStop> next = campaign_path().after(stop_of(here));
        return next ? level_of(store.library(), *next) : unsolved_on_path(store);
    }
    if (std::optional<LevelInSet> next = level_beside(store, here, 1))
        return next;
    return holds_generated(*here.set) ? unsolved_on_path(store) : unsolved_beside(store, here, 1);
}

void note_on_path(Store& store, const LevelInSet& level) {
    if (place_on_path(store.library(), level))
        store.texts().set(path_text_name, stop_text(stop_of(level)));
}

bool came_by_path(Store& store, const LevelInSet& level) {
    return place_on_path(store.library(), level) &&
           store.texts().get(path_text_name) == stop_text(stop_of(level));
}

} // namespace sokotty::inline app
