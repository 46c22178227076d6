// The levels that other packages have put on this system: cavepacker-data and xsok.
#pragma once
#include "formats/collection.h"

namespace sokotty::inline sources {

struct InstalledSet {
    std::string id;   ///< Stable, such as "cavepacker/microban01".
    std::string name; ///< Such as "Microban".
    std::vector<std::string> files;
    std::string stamp; ///< Changes when the package does.
};

/// Lists folders and reads no file. `system_root` is "/" but in tests.
[[nodiscard]] std::vector<InstalledSet> installed_sets(const std::string& system_root);

/// With the solutions that the package has, and titled `set.name`. Throws Error.
[[nodiscard]] Collection read_installed(const InstalledSet& set);

} // namespace sokotty::inline sources
