#include "store/skins/skin_library.h"

#include "bundled/bundled.h"
#include "cells/text.h"
#include "core/error.h"
#include "core/letter_case.h"
#include "core/name_lists.h"
#include "sources/files.h"
#include "store/database/folders.h"
#include "store/library/unique_names.h"
#include "store/skins/picture_names.h"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <fmt/format.h>

namespace sokotty::inline store {
namespace {

namespace fs = std::filesystem;

/// In columns; it keeps a file's name within what file systems allow.
constexpr int longest_name = 60;

std::vector<fs::path> pictures_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        if (!entry->path().filename().string().starts_with('.') && names_picture(entry->path()) &&
            entry->is_regular_file(ignored))
            files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end(), [](const fs::path& a, const fs::path& b) {
        return natural_less(a.native(), b.native());
    });
    return files;
}

std::vector<SkinEntry> bundled_entries() {
    std::vector<SkinEntry> entries;
    for (const BundledFile& file : bundled_skins()) {
        if (!companion_of(std::string(file.name)))
            entries.push_back({fs::path(file.name).stem(), "", file.bytes});
    }
    return entries;
}

UniqueNames names_taken_by(const std::vector<SkinEntry>& entries) {
    UniqueNames names;
    for (const SkinEntry& entry : entries)
        names.claim(entry.name);
    return names;
}

void append_with_free_names(std::vector<SkinEntry>& entries, std::vector<SkinEntry> more) {
    UniqueNames names = names_taken_by(entries);
    for (SkinEntry& entry : more) {
        entry.name = names.claim(entry.name);
        entries.push_back(std::move(entry));
    }
}

std::optional<SkinEntry> find_among(const std::vector<SkinEntry>& entries, std::string_view name) {
    for (const SkinEntry& entry : entries) {
        if (equal_ignoring_case(entry.name, name))
            return entry;
    }
    return std::nullopt;
}

bool has_bytes(const SkinEntry& entry, std::string_view bytes) {
    std::error_code error;
    if (!entry.path.empty() && fs::file_size(entry.path, error) != bytes.size())
        return false;
    return entry.bytes() == bytes;
}

/// Neither hidden nor taken for a companion.
std::string stem_to_save_under(const std::string& file_name) {
    std::string stem = shortened(fs::path(file_name).stem().string(), longest_name);
    stem.erase(0, stem.find_first_not_of(". "));
    std::replace(stem.begin(), stem.end(), '@', '-');
    return stem.empty() ? "skin" : stem;
}

} // namespace

std::string SkinEntry::bytes() const {
    return path.empty() ? std::string(bundled) : read_file(path);
}

std::vector<SkinCompanion> SkinEntry::companions() const {
    std::vector<SkinCompanion> found;
    if (path.empty()) {
        for (const BundledFile& file : bundled_skins()) {
            const std::optional<CompanionName> companion = companion_of(std::string(file.name));
            if (companion && companion->stem == name)
                found.push_back({companion->tile, std::string(file.bytes)});
        }
    } else {
        const fs::path own = fs::path(".") / path;
        for (const fs::path& file : pictures_in(own.parent_path())) {
            const std::optional<CompanionName> companion = companion_of(file.filename());
            try {
                if (companion && companion->stem == own.stem())
                    found.push_back({companion->tile, read_file(file)});
            } catch (const Error&) {
                continue; // The skin does without.
            }
        }
    }
    std::sort(found.begin(), found.end(),
              [](const SkinCompanion& a, const SkinCompanion& b) { return a.tile < b.tile; });
    return found;
}

std::optional<CompanionName> companion_of(const std::string& file_name) {
    constexpr std::string_view extension = ".png";
    const std::size_t sign = file_name.rfind('@');
    if (sign == std::string::npos || !file_name.ends_with(extension))
        return std::nullopt;
    int tile = 0;
    const char* const last = file_name.data() + file_name.size() - extension.size();
    if (std::from_chars(file_name.data() + sign + 1, last, tile).ptr != last || tile <= 0)
        return std::nullopt;
    return CompanionName{file_name.substr(0, sign), tile};
}

std::vector<SkinEntry> skins_in(const std::string& folder) {
    std::vector<SkinEntry> found;
    for (const fs::path& file : pictures_in(folder)) {
        if (!companion_of(file.filename()))
            found.push_back({file.stem(), file, {}});
    }
    std::vector<SkinEntry> entries;
    append_with_free_names(entries, std::move(found));
    return entries;
}

SkinLibrary::SkinLibrary(std::string own_folder, std::vector<std::string> other_folders)
    : own_folder_(std::move(own_folder)), other_folders_(std::move(other_folders)) {}

std::vector<SkinEntry> SkinLibrary::list() const {
    if (offered_)
        return *offered_;
    std::vector<SkinEntry> entries = bundled_entries();
    append_with_free_names(entries, skins_in(own_folder_));
    for (const std::string& folder : other_folders_)
        append_with_free_names(entries, skins_in(folder));
    return entries;
}

std::optional<SkinEntry> SkinLibrary::find(const std::string& name_or_path) const {
    if (offered_)
        return find_among(*offered_, name_or_path);
    if (std::optional<SkinEntry> entry = find_among(bundled_entries(), name_or_path))
        return entry;
    if (std::optional<SkinEntry> entry = find_among(list(), name_or_path))
        return entry;
    std::error_code error;
    if (!fs::is_regular_file(name_or_path, error))
        return std::nullopt;
    return SkinEntry{fs::path(name_or_path).stem(), name_or_path, {}};
}

SkinEntry SkinLibrary::named(const std::string& name_or_path) const {
    if (const std::optional<SkinEntry> entry = find(name_or_path))
        return *entry;
    constexpr std::size_t most_named = 12;
    std::vector<std::string> names = names_in(list());
    if (names.size() > most_named) {
        names[most_named - 1] = fmt::format("one of {} more", names.size() - most_named + 1);
        names.resize(most_named);
    }
    throw Error(fmt::format("{}: no such skin or file; try {}", name_or_path, one_of(names)));
}

SkinLibrary::Added SkinLibrary::add(const std::string& file_name, std::string_view bytes,
                                    const std::vector<SkinCompanion>& companions) {
    if (offered_ || own_folder_.empty())
        throw Error("skins cannot be added here");
    const std::vector<SkinEntry> entries = list();
    for (const SkinEntry& entry : entries) {
        if (has_bytes(entry, bytes))
            return {entry.name, false};
    }
    // The data folder, which the database may not have made yet.
    std::error_code error = make_private_folder(fs::path(own_folder_).parent_path());
    if (!error)
        fs::create_directories(own_folder_, error);
    if (error)
        throw Error(fmt::format("{}: {}", own_folder_, error.message()));
    const std::string name = names_taken_by(entries).claim(stem_to_save_under(file_name));
    const std::string extension =
        names_picture(file_name) ? fs::path(file_name).extension().string() : ".png";
    for (const SkinCompanion& companion : companions)
        replace_file(fmt::format("{}/{}@{}.png", own_folder_, name, companion.tile),
                     companion.bytes);
    replace_file(fmt::format("{}/{}{}", own_folder_, name, extension), bytes);
    return {name, true};
}

void SkinLibrary::offer_only(const std::vector<std::string>& sources) {
    std::vector<SkinEntry> offered = sources.empty() ? bundled_entries() : std::vector<SkinEntry>();
    for (const std::string& source : sources) {
        std::error_code ignored;
        const bool is_folder = !find(source) && fs::is_directory(source, ignored);
        append_with_free_names(offered, is_folder ? skins_in(source) : std::vector{named(source)});
    }
    if (offered.empty())
        throw Error("no skin is on offer");
    offered_ = std::move(offered);
}

} // namespace sokotty::inline store
