// Which levels each imported collection holds, indexed for an import of any number of files.
#pragma once
#include "store/play/level_key.h"

#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace sokotty::inline store {

class Database;

/// Of levels; see identity_of().
using Identities = std::unordered_set<LevelKey>;

[[nodiscard]] bool holds_all(const Identities& held, const Identities& wanted);

class ImportedSets {
public:
    struct Set {
        std::string id;
        std::string name;
        std::string title;
        Identities levels;
    };

    explicit ImportedSets(Database& database);

    /// One that holds all of `levels`, which must not be empty; or null.
    [[nodiscard]] const Set* holding(const Identities& levels);
    /// One with that title which holds nothing but some of `levels`; or null.
    [[nodiscard]] const Set* extended_by(const std::string& title, const Identities& levels);

    /// Notes a new set, or more levels of one with that id.
    void note(const Set& set);

private:
    using Sets = std::vector<const Set*>;

    std::unordered_map<std::string, Set> by_id_;
    std::unordered_map<LevelKey, Sets> holders_;
    /// Each set is listed once, under its title and the level that the fewest others had.
    std::map<std::pair<std::string_view, LevelKey>, Sets> by_rarest_level_;

    [[nodiscard]] LevelKey rarest(const Identities& levels);
};

} // namespace sokotty::inline store
