#include "store/database/folders.h"

#ifdef __linux__
#include <sys/vfs.h>
#else
#include <sys/mount.h>
#include <sys/param.h>
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>

namespace sokotty::inline store {

std::error_code make_private_folder(const std::string& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::create_directories(folder, error))
        fs::permissions(folder, fs::perms::owner_all, error);
    return error;
}

bool is_on_local_disk(const std::string& path) {
    struct statfs disk {};
    if (statfs(path.c_str(), &disk) != 0)
        return false;
#ifdef __linux__
    constexpr std::array<std::uint32_t, 9> local_kinds{
        0xef53,     // ext2, ext3, ext4
        0x58465342, // XFS
        0x9123683e, // Btrfs
        0x2fc12fc1, // ZFS
        0xf2f52010, // F2FS
        0xca451a4e, // bcachefs
        0xf15f,     // eCryptfs
        0x01021994, // tmpfs
        0x794c7630, // overlayfs
    };
    return std::ranges::count(local_kinds, static_cast<std::uint32_t>(disk.f_type)) > 0;
#else
    return (disk.f_flags & MNT_LOCAL) != 0;
#endif
}

} // namespace sokotty::inline store
