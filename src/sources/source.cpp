#include "sources/source.h"

#include "formats/read.h"
#include "formats/recording.h"
#include "formats/slc.h"
#include "formats/splice.h"
#include "sources/encoding.h"
#include "sources/files.h"

#include <algorithm>
#include <filesystem>
#include <map>

namespace sokotty::inline sources {
namespace {

struct Reading {
    const SourceFile* file;
    Collection collection;
    std::string fault;     ///< Why the file is broken as a whole.
    bool is_moves = false; ///< It has gone to a level.
};

Collection levels_in(const SourceFile& file, ReadBudget& budget) {
    const TextOrigin origin{file.name, &budget};
    if (is_slc(file.bytes))
        return read_slc(file.bytes, XmlEncoding::declared, origin);
    return find_levels(to_utf8(file.bytes), origin);
}

std::string_view folder_of(std::string_view name) {
    const std::size_t slash = name.rfind('/');
    return name.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view without_extension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string_view::npos && dot > folder_of(name).size() ? name.substr(0, dot)
                                                                         : name;
}

/// False if the file does not start with moves.
bool add_moves(const SourceFile& file, Level& level, ReadBudget& budget) {
    const TextOrigin origin{file.name, &budget};
    const Lines lines = read_lines(trimmed(to_utf8(file.bytes)), origin);
    std::string moves = lines.empty() ? "" : move_lines_at(lines, {0, lines.size()}).text;
    if (moves.empty())
        return false;
    origin.spend(Cost::squares, extent_of(level.rows).area());
    const auto start = level.problem.empty() ? std::optional(start_of(level)) : std::nullopt;
    level.recordings.push_back(recording_of(std::move(moves), start, origin));
    return true;
}

std::vector<Reading> read_each(const std::vector<SourceFile>& files) {
    ReadBudget budget;
    std::vector<Reading> readings;
    std::map<std::string_view, std::size_t> lone_levels;
    for (const SourceFile& file : files) {
        Reading& reading = readings.emplace_back(Reading{&file, {}, file.problem});
        try {
            reading.collection = levels_in(file, budget);
        } catch (const TooLarge&) {
            throw;
        } catch (const Error& error) {
            reading.fault = error.what();
        }
        if (reading.collection.levels.size() == 1)
            lone_levels.emplace(without_extension(file.name), readings.size() - 1);
    }
    for (Reading& reading : readings) {
        const auto lone = lone_levels.find(without_extension(reading.file->name));
        if (lone != lone_levels.end() && reading.collection.levels.empty())
            reading.is_moves =
                add_moves(*reading.file, readings[lone->second].collection.levels.front(), budget);
    }
    return readings;
}

/// The header of `part` holds its credit, so it stays with its first level.
void merge(Collection& whole, Collection part) {
    if (!part.title.empty())
        part.notes.insert(part.notes.begin(), "Collection: " + part.title);
    std::vector<std::string>& notes = part.levels.front().notes;
    notes.insert(notes.begin(), part.notes.begin(), part.notes.end());
    std::move(part.levels.begin(), part.levels.end(), std::back_inserter(whole.levels));
}

/// The readings with one level each, by their folder.
std::map<std::string_view, std::size_t> count_lone_levels(const std::vector<Reading>& readings) {
    std::map<std::string_view, std::size_t> counts;
    for (const Reading& reading : readings) {
        if (reading.collection.levels.size() == 1)
            ++counts[folder_of(reading.file->name)];
    }
    return counts;
}

} // namespace

Collection read_source(const std::vector<SourceFile>& files, std::string_view name) {
    std::vector<Reading> readings = read_each(files);
    const auto has_levels = [](const Reading& reading) {
        return !reading.collection.levels.empty();
    };
    std::erase_if(readings,
                  [&](const Reading& one) { return !has_levels(one) && one.fault.empty(); });
    if (std::none_of(readings.begin(), readings.end(), has_levels))
        throw Error(readings.empty() ? no_level_in(name) : readings.front().fault);
    if (readings.size() == 1)
        return std::move(readings.front().collection);
    Collection whole;
    for (Reading& reading : readings) {
        if (has_levels(reading))
            merge(whole, std::move(reading.collection));
        else
            whole.levels.push_back(
                {.title = title_from_name(reading.file->name), .problem = to_utf8(reading.fault)});
    }
    return whole;
}

Collection read_source(const std::string& path) {
    return read_source(files_at(path), path);
}

Collection read_source(SourceFile file) {
    const std::string name = file.name;
    return read_source(unpack(std::move(file)), name);
}

Findings read_collections(const std::vector<SourceFile>& files) {
    std::vector<Reading> readings = read_each(files);
    auto lone_counts = count_lone_levels(readings);
    std::map<std::string_view, std::size_t> gathered;
    Findings found;
    for (Reading& reading : readings) {
        const std::string& name = reading.file->name;
        Collection& collection = reading.collection;
        if (collection.levels.empty()) {
            if (!reading.is_moves)
                found.skipped.push_back(reading.fault.empty() ? no_level_in(name) : reading.fault);
        } else if (collection.levels.size() == 1 && lone_counts[folder_of(name)] > 1) {
            const auto [place, is_new] =
                gathered.emplace(folder_of(name), found.collections.size());
            if (is_new)
                found.collections.push_back({.title = title_from_name(folder_of(name))});
            merge(found.collections[place->second], std::move(collection));
        } else {
            if (collection.title.empty())
                collection.title = title_from_name(name);
            found.collections.push_back(std::move(collection));
        }
    }
    return found;
}

std::string title_from_name(std::string_view name) {
    if (name.find("://") != std::string_view::npos)
        name = name.substr(0, name.find_first_of("?#"));
    while (name.ends_with('/') || name.ends_with("/."))
        name.remove_suffix(1);
    name.remove_prefix(name.rfind('/') + 1);
    if (name.ends_with(".gz"))
        name = without_extension(name);
    // "screen.12" and "Levels vol. 2" have no extension.
    const std::string_view extension = name.substr(without_extension(name).size());
    if (extension.find_first_not_of(".0123456789") != std::string_view::npos &&
        !has_any(extension, " "))
        name = without_extension(name);
    return name.find_first_not_of('.') == std::string_view::npos ? "Levels" : to_utf8(name);
}

SavedLevel save_level(const std::string& path, std::optional<std::size_t> index,
                      const Level& level) {
    std::error_code ignored;
    const SourceFile file{path, std::filesystem::exists(path, ignored) ? read_file(path) : ""};
    const std::vector<SourceFile> inside = unpack(file);
    if (inside.size() != 1 || inside.front().bytes != file.bytes)
        throw Error(path + ": cannot save into an archive; save to another file");
    // SLC keeps the encoding that it declares, since the new level is written in ASCII.
    const bool is_converted = !is_slc(file.bytes) && !is_utf8(file.bytes);
    const std::string before = is_converted ? to_utf8(file.bytes) : file.bytes;
    if (is_converted && before.find("\uFFFD") != std::string::npos)
        throw Error(path + ": saving would spoil text of unknown encoding; save to another file");
    const std::string text = with_level(before, path, index, level);
    const std::string bytes = is_converted ? encoded_like(file.bytes, text) : text;
    ReadBudget budget;
    std::vector<Level> levels = levels_in({path, bytes}, budget).levels;
    const std::size_t place = index.value_or(levels.size() - 1);
    SavedLevel saved{place, std::move(levels.at(place)), is_converted && bytes == text};
    replace_file(path, bytes);
    return saved;
}

} // namespace sokotty::inline sources
