#include "sources/unpack.h"

#include "formats/limits.h"
#include "formats/totals.h"
#include "sources/archive.h"
#include "sources/descriptor.h"
#include "sources/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace sokotty::inline sources {
namespace {

namespace fs = std::filesystem;

class Unpacker {
public:
    explicit Unpacker(std::string name) : name_(std::move(name)) {}

    void add(SourceFile file, int depth = 0) {
        constexpr int deepest = 4;
        if (depth > deepest)
            throw Error(file.name + ": archives are nested too deeply");
        const auto count = [this](std::size_t files, std::size_t bytes) {
            count_against_limits(files, bytes);
        };
        const auto take = [&](SourceFile member) {
            add_among_others(std::move(member), depth + 1);
        };
        if (!read_archive(file, count, take))
            files_.push_back(std::move(file));
    }

    void add_folder(const std::string& encoding) {
        std::error_code error;
        fs::recursive_directory_iterator entry(name_, error);
        for (; !error && entry != fs::end(entry); entry.increment(error)) {
            count_against_limits(1, 0);
            std::error_code ignored;
            if (is_hidden(entry->path().filename().native()) ||
                (entry->is_directory(ignored) && access(entry->path().c_str(), R_OK | X_OK) != 0))
                entry.disable_recursion_pending();
            else if (entry->is_regular_file(ignored))
                add_from_disk({.name = entry->path(), .encoding = encoding});
        }
        if (error)
            fail_with_errno(name_, error.value());
    }

    std::vector<SourceFile> sorted() && {
        std::stable_sort(
            files_.begin(), files_.end(),
            [](const SourceFile& a, const SourceFile& b) { return natural_less(a.name, b.name); });
        return std::move(files_);
    }

private:
    void count_against_limits(std::size_t files, std::size_t bytes) {
        if ((file_count_ += files) > max_files)
            throw TooLarge(fmt::format("{}: too large: the limit is {} files", name_, max_files));
        if (bytes > max_unpacked_bytes - byte_count_)
            throw TooLarge(fmt::format("{}: too large: the limit is {} MiB unpacked", name_,
                                       max_unpacked_bytes / mebibyte));
        byte_count_ += bytes;
    }

    /// Its faults do not stop the others.
    void add_among_others(SourceFile file, int depth) {
        std::string name = file.name;
        try {
            add(std::move(file), depth);
        } catch (const TooLarge&) {
            throw;
        } catch (const Error& error) {
            files_.push_back({std::move(name), "", error.what()});
        }
    }

    void add_from_disk(SourceFile file) {
        try {
            file.bytes = read_file(file.name);
        } catch (const Error& error) {
            file.problem = error.what();
        }
        count_against_limits(0, file.bytes.size());
        add_among_others(std::move(file), 0);
    }

    std::string name_;
    std::vector<SourceFile> files_;
    std::size_t file_count_ = 0;
    std::size_t byte_count_ = 0;
};

} // namespace

std::vector<SourceFile> unpack(SourceFile file) {
    Unpacker unpacker(file.name);
    unpacker.add(std::move(file));
    return std::move(unpacker).sorted();
}

std::vector<SourceFile> files_at(const std::string& path, const std::string& encoding) {
    if (std::error_code ignored; !fs::is_directory(path, ignored))
        return unpack({.name = path, .bytes = read_file(path), .encoding = encoding});
    Unpacker unpacker(path);
    unpacker.add_folder(encoding);
    return std::move(unpacker).sorted();
}

} // namespace sokotty::inline sources
