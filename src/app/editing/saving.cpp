#include "app/editing/saving.h"

#include "core/error.h"
#include "core/words.h"
#include "formats/read.h"
#include "sources/encoding.h"
#include "sources/files.h"
#include "sources/source.h"
#include "store/library/file_set.h"
#include "store/store.h"

#include <fmt/format.h>

#include <filesystem>

namespace sokotty::editing {
namespace {

namespace fs = std::filesystem;

void require_plain_file(const std::string& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        throw Error(path + ": not a plain file; name a level file, such as mine.sok");
}

/// A file that is missing, or is text with no level, has none.
std::vector<Level> levels_in_file(const std::string& path) {
    if (std::error_code error; !fs::exists(path, error) && !error)
        return {};
    require_plain_file(path);
    const SourceFile file{path, read_file(path)};
    try {
        return read_source(file).levels;
    } catch (const Error&) {
        const bool is_text = file.bytes.find('\0') == std::string::npos;
        if (is_text && find_levels(to_utf8(file.bytes), path).levels.empty())
            return {};
        throw;
    }
}

} // namespace

Source new_in_library() {
    return {Shelf::library, Library::own_id, Library::own_name};
}

Source new_in_file(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, error), error);
    return {Shelf::file, error ? path : whole.string(), fs::path(path).filename().string()};
}

Source source_in_file(const std::string& path, std::size_t index) {
    Source source = new_in_file(path);
    const std::vector<Level> levels = levels_in_file(path);
    if (index > levels.size())
        throw Error(fmt::format("{}: there is no level {}; it has {}", path, index + 1,
                                counted(levels.size(), "level")));
    if (index < levels.size()) {
        source.index = index;
        source.level = levels[index];
    }
    return source;
}

Source copy_of(const LevelSet& set, std::size_t index) {
    return {Shelf::none, set.id(), set.name(), index, set.level(index)};
}

Source source_in(const LevelSet& set, std::size_t index) {
    Source source = copy_of(set, index);
    if (set.id() == Library::own_id)
        source.shelf = Shelf::library;
    const std::optional<std::string> path = path_in_id(set.id());
    if (std::error_code ignored; path && fs::is_regular_file(*path, ignored)) {
        source = new_in_file(*path);
        source.index = index;
        source.level = set.level(index);
    }
    return source;
}

std::string set_id_of(const Source& source) {
    return source.shelf == Shelf::file ? file_set_id(source.place) : source.place;
}

std::vector<Level> levels_beside(const Source& source, Store& store) {
    if (source.shelf == Shelf::file)
        return levels_in_file(source.place);
    const std::shared_ptr<const LevelSet> set = store.library().open(source.place);
    return set ? set->whole().levels : std::vector<Level>();
}

std::optional<std::size_t> find_unchanged(const Source& source, const std::vector<Level>& levels) {
    if (!source.index)
        return std::nullopt;
    if (*source.index < levels.size() && levels[*source.index] == source.level)
        return source.index;
    if (std::ranges::count(levels, source.level) != 1)
        return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find(levels, source.level) - levels.begin());
}

Saved save(const Level& level, Source target, Store& store) {
    if (level.rows.empty())
        throw Error("There is nothing to save yet.");
    if (target.shelf == Shelf::library && !level.problem.empty())
        throw Error(
            fmt::format("It cannot be played yet ({}), so it stays a draft.", level.problem));
    const auto replaced = [&] {
        const auto index =
            target.index ? find_unchanged(target, levels_beside(target, store)) : std::nullopt;
        if (target.index && !index)
            throw Error(target.name + " has just been changed, so nothing was saved. Save again.");
        return index;
    };
    SavedLevel saved{.level = level};
    if (target.shelf == Shelf::file) {
        require_plain_file(target.place);
        const FileLock alone(target.place);
        if (!target.index)
            static_cast<void>(levels_in_file(target.place)); // Refuses what is no level file.
        saved = save_level(target.place, replaced(), level);
    } else {
        store.atomically([&] { saved.index = store.library().keep_own(replaced(), level); });
    }
    // The author who numbers a level means it to be played so.
    if (level.problem.empty() && level.numbering != target.level.numbering &&
        !level.numbering.empty())
        store.progress().set_numbered(level, true);
    target.index = saved.index;
    target.level = std::move(saved.level);
    return {std::move(target), saved.became_utf8};
}

} // namespace sokotty::editing
