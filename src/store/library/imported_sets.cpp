#include "store/library/imported_sets.h"

#include "store/database/database.h"

#include <algorithm>

namespace sokotty::inline store {

bool holds_all(const Identities& held, const Identities& wanted) {
    return std::ranges::all_of(wanted, [&](LevelKey level) { return held.contains(level); });
}

ImportedSets::ImportedSets(Database& database) {
    std::vector<Set> sets;
    database.read("SELECT id, name, title FROM collections WHERE kind = ?",
                  {CollectionKind::imported}, [&](const sql::Row& row) {
                      sets.push_back({row.text(0), row.text(1), row.text(2), {}});
                  });
    for (Set& set : sets) {
        database.read("SELECT identity FROM levels WHERE collection = ?", {set.id},
                      [&](const sql::Row& row) { set.levels.insert(row.as<LevelKey>(0)); });
        if (!set.levels.empty())
            note(set);
    }
}

const ImportedSets::Set* ImportedSets::holding(const Identities& levels) {
    for (const Set* set : holders_[rarest(levels)])
        if (holds_all(set->levels, levels))
            return set;
    return nullptr;
}

const ImportedSets::Set* ImportedSets::extended_by(const std::string& title,
                                                   const Identities& levels) {
    for (const LevelKey level : levels) {
        const auto listed = by_rarest_level_.find({title, level});
        if (listed == by_rarest_level_.end())
            continue;
        for (const Set* set : listed->second)
            if (holds_all(levels, set->levels))
                return set;
    }
    return nullptr;
}

void ImportedSets::note(const Set& set) {
    const auto [place, is_new] = by_id_.try_emplace(set.id, Set{set.id, set.name, set.title, {}});
    Set& kept = place->second;
    if (is_new)
        by_rarest_level_[{kept.title, rarest(set.levels)}].push_back(&kept);
    for (const LevelKey level : set.levels)
        if (kept.levels.insert(level).second)
            holders_[level].push_back(&kept);
}

LevelKey ImportedSets::rarest(const Identities& levels) {
    return *std::ranges::min_element(levels, {},
                                     [this](LevelKey level) { return holders_[level].size(); });
}

} // namespace sokotty::inline store
