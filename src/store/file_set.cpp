#include "store/file_set.h"

#include "core/bytes.h"
#include "sources/source.h"
#include "store/packing.h"

#include <filesystem>
#include <fmt/core.h>

namespace sokotty {
namespace {

constexpr std::string_view file_prefix = "file:";
constexpr const char* excerpt_name = "excerpt";
/// Saving a larger one would hold up a change of level.
constexpr std::size_t largest_excerpt = mebibyte / 4;

/// Not a stable hash, since a mismatch only costs the parsing.
std::string fingerprint_of(const std::string& id, const std::vector<SourceFile>& files) {
    const std::hash<std::string> hash;
    std::size_t all = hash(id);
    for (const SourceFile& file : files) {
        const std::string_view name = std::string_view(file.name).substr(file.name.rfind('/') + 1);
        all = hash(fmt::format("{} {} {} {}", all, hash(file.bytes), name, file.problem.empty()));
    }
    return std::to_string(all);
}

/// What the board's screen needs of a set.
struct Excerpt {
    std::string name;
    bool starts_numbered = false;
    std::size_t size = 0;
    std::size_t index = 0;
    Level level;
};

std::string packed(const Excerpt& excerpt, const std::string& fingerprint) {
    return pack_list({fingerprint, excerpt.name, excerpt.starts_numbered ? "numbered" : "",
                      std::to_string(excerpt.size), std::to_string(excerpt.index),
                      pack_level(excerpt.level)});
}

std::optional<Excerpt> unpacked(const std::string& text, const std::string& fingerprint) {
    const std::vector<std::string> fields = unpack_list(text);
    if (fields.size() != 6 || fields[0] != fingerprint)
        return std::nullopt;
    return Excerpt{fields[1], !fields[2].empty(), std::strtoul(fields[3].c_str(), nullptr, 10),
                   std::strtoul(fields[4].c_str(), nullptr, 10), unpack_level(fields[5])};
}

class FileSet final : public LevelSet {
public:
    FileSet(const std::string& path, Texts texts)
        : LevelSet(file_set_id(path)), path_(path), texts_(texts), files_(files_at(path)),
          fingerprint_(fingerprint_of(id(), files_)),
          excerpt_(unpacked(texts_.get(excerpt_name).value_or(""), fingerprint_)) {
        if (!excerpt_)
            parsed();
    }

    [[nodiscard]] std::string name() const override {
        return excerpt_ ? excerpt_->name : parsed().name();
    }
    [[nodiscard]] bool starts_numbered() const override {
        return excerpt_ ? excerpt_->starts_numbered : parsed().starts_numbered();
    }
    [[nodiscard]] std::size_t size() const override {
        return excerpt_ ? excerpt_->size : parsed().size();
    }
    [[nodiscard]] Level level(std::size_t index) const override {
        return is_excerpt(index) ? excerpt_->level : parsed().level(index);
    }
    [[nodiscard]] Collection header() const override { return parsed().header(); }
    [[nodiscard]] std::vector<LevelEntry> entries() const override { return parsed().entries(); }

    void keep_ready(std::size_t index) const override {
        if (is_excerpt(index) && !parsed_)
            return;
        const std::string text = packed(
            {parsed().name(), parsed().starts_numbered(), true_size_, index, parsed().level(index)},
            fingerprint_);
        if (text.size() <= largest_excerpt)
            texts_.set(excerpt_name, text);
    }

private:
    [[nodiscard]] bool is_excerpt(std::size_t index) const {
        return excerpt_ && excerpt_->index == index;
    }

    const LevelSet& parsed() const {
        if (parsed_)
            return *parsed_;
        Collection collection = titled_collection(files_, path_);
        true_size_ = collection.levels.size();
        // Another release may have counted otherwise, and callers rely on the size they were told.
        if (excerpt_ && excerpt_->size != true_size_) {
            collection.levels.resize(excerpt_->size, {.problem = "open the file again"});
            texts_.erase(excerpt_name);
        }
        parsed_ = loose_set(id(), std::move(collection));
        files_ = {};
        return *parsed_;
    }

    std::string path_;
    mutable Texts texts_;
    mutable std::vector<SourceFile> files_; ///< Until they are parsed.
    std::string fingerprint_;
    std::optional<Excerpt> excerpt_;
    mutable std::shared_ptr<const LevelSet> parsed_;
    mutable std::size_t true_size_ = 0;
};

} // namespace

std::shared_ptr<const LevelSet> file_set(const std::string& path, Texts texts) {
    return std::make_shared<FileSet>(path, texts);
}

Collection titled_collection(const std::vector<SourceFile>& files, const std::string& path) {
    Collection collection = read_source(files, path);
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

} // namespace sokotty
