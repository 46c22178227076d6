#include "store/library/file_set.h"

#include "sources/source.h"

#include <filesystem>

namespace sokotty::inline store {
namespace {

constexpr std::string_view file_prefix = "file:";

} // namespace

std::shared_ptr<const LevelSet> file_set(const std::string& path, const std::stop_token& stop) {
    return loose_set(file_set_id(path), titled_collection(files_at(path), path, stop));
}

Collection titled_collection(const std::vector<SourceFile>& files, const std::string& path,
                             const std::stop_token& stop) {
    Collection collection = read_source(files, path, stop);
    if (collection.title.empty())
        collection.title = title_from_name(path);
    return collection;
}

std::string file_set_id(const std::string& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::canonical(path, error);
    return std::string(file_prefix) + (error ? path : whole.string());
}

std::optional<std::string> path_in_id(const std::string& id) {
    return id.starts_with(file_prefix) ? std::optional(id.substr(file_prefix.size()))
                                       : std::nullopt;
}

} // namespace sokotty::inline store
