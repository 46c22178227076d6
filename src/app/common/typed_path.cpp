#include "app/common/typed_path.h"

#include "core/letter_case.h"
#include "formats/lines.h"
#include "sources/files.h"

#include <algorithm>
#include <filesystem>

namespace sokotty::inline app {

std::string typed_path(std::string_view typed, const std::string& user_home) {
    typed = trimmed(typed);
    if (typed.size() > 1 && typed.front() == typed.back() &&
        (typed.front() == '\'' || typed.front() == '"'))
        typed = typed.substr(1, typed.size() - 2);
    if (!user_home.empty() && (typed == "~" || typed.starts_with("~/")))
        return user_home + std::string(typed.substr(1));
    return std::string(typed);
}

std::vector<std::string> complete_path(std::string_view typed, const std::string& user_home) {
    namespace fs = std::filesystem;
    if (typed == "~")
        return {"~/"};
    const std::string folder(typed.substr(0, typed.rfind('/') + 1));
    const std::string_view start = typed.substr(folder.size());
    std::vector<std::string> ways;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : typed_path(folder, user_home), error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename();
        std::error_code ignored;
        if (starts_with_ignoring_case(name, start) && (!name.starts_with('.') || !start.empty()))
            ways.push_back(folder + name + (entry->is_directory(ignored) ? "/" : ""));
    }
    std::ranges::sort(ways, natural_less);
    return ways;
}

} // namespace sokotty::inline app
