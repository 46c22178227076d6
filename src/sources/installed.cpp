#include "sources/installed.h"

#include "sources/files.h"
#include "sources/source.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>

namespace sokotty::inline sources {
namespace {

namespace fs = std::filesystem;

/// Sets whose files are named PREFIX, perhaps a volume number and "_", and the level's number.
struct Series {
    std::string_view prefix;
    std::string_view name;
    std::string_view author; ///< As the package's README.maps gives it.
};

constexpr std::array<Series, 7> known_series{{{"microban", "Microban", "David W. Skinner"},
                                              {"sasquatch", "Sasquatch", "David W. Skinner"},
                                              {"xsokoban", "XSokoban", ""},
                                              {"gri", "GRIGoRusha", "GRIGoRusha"},
                                              {"grigrspecial", "GRIGoRusha Special", "GRIGoRusha"},
                                              {"mgerhardy", "Martin Gerhardy", "Martin Gerhardy"},
                                              {"tutorial", "CavePacker Tutorial", ""}}};

constexpr std::string_view digits = "0123456789";
constexpr std::string_view cavepacker = "cavepacker/";

Series series_of(std::string_view group) {
    const std::string_view prefix = group.substr(0, group.find_first_of(digits));
    const auto* const found = std::find_if(known_series.begin(), known_series.end(),
                                           [&](const Series& one) { return one.prefix == prefix; });
    return found != known_series.end() ? *found : Series{prefix, prefix, ""};
}

/// "microban02_0017" is in the group "microban02".
std::string group_of(std::string stem) {
    stem.erase(stem.find_last_not_of(digits) + 1);
    return stem.erase(stem.find_last_not_of('_') + 1);
}

std::string name_of_group(std::string_view group) {
    const Series series = series_of(group);
    std::string_view volume = group.substr(series.prefix.size());
    volume.remove_prefix(std::min(volume.size(), volume.find_first_not_of('0')));
    return volume.empty() || volume == "1" ? std::string(series.name)
                                           : fmt::format("{} {}", series.name, volume);
}

/// Empty if there is nothing at `path`. A folder's changes when a file in it is replaced.
std::string stamp_of(const fs::path& path) {
    std::error_code error;
    const auto time = fs::last_write_time(path, error).time_since_epoch().count();
    return error
               ? ""
               : fmt::format("{}:{}", static_cast<std::int64_t>(time), fs::file_size(path, error));
}

void add_cavepacker(const fs::path& folder, std::vector<InstalledSet>& sets) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        std::string name = entry->path().filename();
        // The multiplayer maps are for two players at once.
        if ((name.ends_with(".sok") || name.ends_with(".sol")) && !name.starts_with("multiplayer"))
            names.push_back(std::move(name));
    }
    std::sort(names.begin(), names.end(), natural_less);
    for (const std::string& name : names) {
        const std::string group = group_of(name.substr(0, name.rfind('.')));
        const std::string id = std::string(cavepacker) + group;
        if (sets.empty() || sets.back().id != id)
            sets.push_back({id, name_of_group(group), {}, stamp_of(folder)});
        sets.back().files.push_back(folder.native() + '/' + name);
    }
}

/// xsok writes ";LEVEL 86" and ";AUTHOR Name" above a board, and its rules above the first.
void read_xsok_notes(Collection& collection) {
    constexpr std::string_view author = ";AUTHOR ";
    collection.notes.clear();
    for (Level& level : collection.levels) {
        level.title.clear();
        for (const std::string& note : level.notes) {
            if (note.starts_with(author))
                level.author = note.substr(author.size());
        }
    }
}

} // namespace

std::vector<InstalledSet> installed_sets(const std::string& system_root) {
    const fs::path games = fs::path(system_root) / "usr/share/games";
    std::vector<InstalledSet> sets;
    add_cavepacker(games / "cavepacker/maps", sets);
    // xsok's other two files are for games with other rules.
    const fs::path xsok = games / "xsok/Sokoban.def";
    if (std::string stamp = stamp_of(xsok); !stamp.empty())
        sets.push_back({"xsok/sokoban", "Xsok Sokoban", {xsok}, std::move(stamp)});
    return sets;
}

Collection read_installed(const InstalledSet& set) {
    std::vector<SourceFile> files;
    files.reserve(set.files.size());
    for (const std::string& path : set.files)
        files.push_back({path, read_file(path)});
    Collection collection = read_source(files, set.name);
    collection.title = set.name;
    if (!set.id.starts_with(cavepacker)) {
        read_xsok_notes(collection);
        return collection;
    }
    collection.author = series_of(std::string_view(set.id).substr(cavepacker.size())).author;
    for (Level& level : collection.levels) {
        if (level.author.empty())
            level.author = collection.author;
    }
    return collection;
}

} // namespace sokotty::inline sources
