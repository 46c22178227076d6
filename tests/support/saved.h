// A home on disk, and small levels to keep in it.
#pragma once
#include "store/store.h"
#include "support/data.h"

#include <csignal>
#include <sys/resource.h>

namespace sokotty::test {

class SavedHome {
public:
    [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
    [[nodiscard]] std::filesystem::path database() const { return path() / "data/sokotty.db"; }
    [[nodiscard]] Home home() const {
        return {path() / "data", path() / "config.toml", path(), ""};
    }
    [[nodiscard]] Store open(Access access = Access::write, StoreOptions options = {}) const {
        return {home(), access, std::move(options)};
    }

private:
    TemporaryFolder folder_;
};

/// While one lives, no file can grow past `bytes`, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit lower{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lower);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

/// The contents of every file below `folder`, and every folder, by path.
[[nodiscard]] std::map<std::string, std::string> snapshot(const std::filesystem::path& folder);

/// Two boxes with room around them. "RldR" solves it.
[[nodiscard]] Level room();
/// The same with numbers that cross the boxes over.
[[nodiscard]] Level numbered_room();
/// A different level for each `length` from 1, which that many pushes to the right solve.
[[nodiscard]] Level corridor(std::size_t length);

[[nodiscard]] Moves lurd(std::string_view letters);
/// The moves from the start to the present.
[[nodiscard]] std::string position_in(const OpenLevel& open);

} // namespace sokotty::test
