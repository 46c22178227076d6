#include "store/hosting/visitors.h"

#include "core/error.h"
#include "sources/files.h"
#include "store/database/folders.h"
#include "store/play/level_key.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>
#include <fmt/format.h>
#include <sstream>

namespace sokotty::inline store {
namespace {

namespace fs = std::filesystem;

void require_folder(const fs::path& folder) {
    if (const std::error_code error = make_private_folder(folder))
        fail_with_errno(folder.native(), error.value());
}

/// Null if `operation` would have had to wait.
std::unique_ptr<Descriptor> lock(const fs::path& file, int operation) {
    auto held = std::make_unique<Descriptor>(
        open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (held->is_open() && flock(held->number(), operation) == 0)
        return held;
    if (errno != EWOULDBLOCK)
        fail_with_errno(file.native());
    return nullptr;
}

} // namespace

std::string public_key_in(std::string_view authentication) {
    std::istringstream lines{std::string(authentication)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string method;
        std::string type;
        std::string bytes;
        if (words >> method >> type >> bytes && method == "publickey")
            return fmt::format("{} {}", type, bytes);
    }
    throw Error("your progress is kept under your public key, and you came without one; "
                "ssh-keygen makes one");
}

std::string profile_folder(const std::string& folder, const std::string& key,
                           std::size_t most_profiles) {
    const fs::path profiles = fs::path(folder) / "visitors";
    require_folder(profiles);
    const std::unique_ptr<Descriptor> alone = lock(fs::path(folder) / "visitors.lock", LOCK_EX);
    // A key can be made to have another's hash, so the hash only says where to start looking.
    for (std::uint64_t name = stable_hash(key);; ++name) {
        const fs::path profile = profiles / fmt::format("{:016x}", name);
        const fs::path key_file = profile / "key.pub";
        std::error_code error;
        if (fs::exists(key_file, error) || error) {
            if (read_file(key_file) == key + '\n')
                return profile;
            continue;
        }
        if (fs::exists(profile, error) && !fs::is_empty(profile, error))
            continue;
        const auto count = std::distance(fs::directory_iterator(profiles, error), {});
        if (static_cast<std::size_t>(count) >= most_profiles)
            throw Error("this host has no room for new players; ask whoever runs it");
        require_folder(profile);
        replace_file(key_file, key + '\n');
        return profile;
    }
}

std::unique_ptr<Descriptor> take_place(const std::string& folder, int places) {
    const fs::path locks = fs::path(folder) / "places";
    require_folder(locks);
    for (int place = 1; place <= places; ++place)
        if (auto held = lock(locks / std::to_string(place), LOCK_EX | LOCK_NB))
            return held;
    return nullptr;
}

} // namespace sokotty::inline store
