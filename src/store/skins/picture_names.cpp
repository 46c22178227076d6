#include "store/skins/picture_names.h"

#include "core/letter_case.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace sokotty::inline store {

bool names_picture(const std::string& file_name) {
    constexpr std::array extensions{".png", ".bmp", ".jpg", ".jpeg", ".gif"};
    const std::string own = std::filesystem::path(file_name).extension();
    return std::any_of(extensions.begin(), extensions.end(),
                       [&](const char* extension) { return equal_ignoring_case(own, extension); });
}

} // namespace sokotty::inline store
