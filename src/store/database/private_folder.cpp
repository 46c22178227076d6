#include "store/database/private_folder.h"

#include <filesystem>

namespace sokotty::inline store {

std::error_code make_private_folder(const std::string& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::create_directories(folder, error))
        fs::permissions(folder, fs::perms::owner_all, error);
    return error;
}

} // namespace sokotty::inline store
