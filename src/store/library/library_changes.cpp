// Adding, renaming and removing the library's collections.
#include "core/error.h"
#include "formats/lines.h"
#include "store/database/database.h"
#include "store/database/packing.h"
#include "store/library/library.h"
#include "store/library/stored_set.h"
#include "store/names.h"

#include <algorithm>
#include <fmt/format.h>
#include <unordered_set>

namespace sokotty::inline store {
namespace {

using Identities = std::unordered_set<LevelKey>;

Identities identities_in(Database& database, const std::string& id) {
    Identities held;
    database.read("SELECT identity FROM levels WHERE collection = ?", {id},
                  [&](const sql::Row& row) { held.insert(row.as<LevelKey>(0)); });
    return held;
}

template <class Wanted>
bool holds_all(const Identities& held, const Wanted& wanted) {
    return std::all_of(wanted.begin(), wanted.end(),
                       [&](LevelKey identity) { return held.contains(identity); });
}

/// `query` gives ids and names.
std::vector<Library::Added> collections_where(Database& database, sql::Statement query,
                                              const sql::Values& values) {
    std::vector<Library::Added> found;
    database.read(query, values, [&](const sql::Row& row) {
        found.push_back({row.text(0), row.text(1)});
    });
    return found;
}

void require_room(Database& database, std::span<const Level> levels) {
    std::size_t bytes = 0;
    for (const Level& level : levels)
        bytes += pack_level(level).size();
    if (!database.has_room_for(bytes))
        throw Error("there is no room for more levels; remove a collection first");
}

std::optional<CollectionKind> stored_kind(Database& database, const std::string& id) {
    const std::optional<std::int64_t> kind =
        database.number("SELECT kind FROM collections WHERE id = ?", {id});
    return kind ? std::optional(static_cast<CollectionKind>(*kind)) : std::nullopt;
}

} // namespace

Library::Added Library::add(const Collection& collection) {
    if (collection.levels.empty())
        throw Error("there is no level to add");
    std::vector<LevelKey> identities(collection.levels.size());
    std::transform(collection.levels.begin(), collection.levels.end(), identities.begin(),
                   identity_of);
    if (const std::optional<Added> holder = holder_of(identities))
        return *holder;
    require_room(*database_, collection.levels);

    const Identities brought(identities.begin(), identities.end());
    for (Added& namesake : collections_where(
             *database_, "SELECT id, name FROM collections WHERE kind = ? AND title = ?",
             {CollectionKind::imported, collection.title})) {
        Identities held = identities_in(*database_, namesake.id);
        if (!holds_all(brought, held))
            continue;
        const bool numbered = asks_for_numbers(collection);
        for (std::size_t index = 0; index < identities.size(); ++index) {
            if (held.insert(identities[index]).second) {
                append_to_stored_set(*database_, namesake.id, collection.levels[index], numbered);
                ++namesake.new_levels;
            }
        }
        return namesake;
    }

    // The id comes from the levels, so two games that import one file at once make one collection.
    std::string contents;
    for (const LevelKey identity : identities)
        contents += fmt::format("{:016x}", static_cast<std::uint64_t>(identity));
    const CollectionInfo info{fmt::format("imported:{:016x}", stable_hash(contents)),
                              unused_name(collection.title), CollectionKind::imported};
    store_set(*database_, info, collection);
    return {info.id, info.name, collection.levels.size()};
}

std::size_t Library::paste(const Level& level) {
    const auto place = [&] {
        return database_->number("SELECT number FROM levels WHERE identity = ? AND collection = ?",
                                 {identity_of(level), std::string(pasted_id)});
    };
    if (!place()) {
        require_room(*database_, {&level, 1});
        store_set(*database_, {pasted_id, "Pasted", CollectionKind::pasted}, {.title = "Pasted"});
        append_to_stored_set(*database_, pasted_id, level, false);
    }
    return static_cast<std::size_t>(place().value_or(0));
}

std::size_t Library::keep_own(std::optional<std::size_t> index, const Level& level) {
    require_room(*database_, {&level, 1});
    store_set(*database_, {own_id, own_name, CollectionKind::own},
              {.title = own_name, .notes = {"Numbered: yes"}});
    return put_in_stored_set(*database_, own_id, index, level, true);
}

void Library::rename(const std::string& id, const std::string& name) {
    if (stored_kind(*database_, id) != CollectionKind::imported)
        throw Error("only an imported collection can be renamed");
    const std::string wanted(trimmed(name));
    if (wanted.empty())
        throw Error("a collection needs a name");
    for (const CollectionInfo& other : names()) {
        if (other.id != id && same_name(other.name, wanted))
            throw Error(fmt::format("there is a collection called {} already", other.name));
    }
    database_->change("UPDATE collections SET name = ? WHERE id = ?", {wanted, id});
}

void Library::remove(const std::string& id) {
    const std::optional<CollectionKind> kind = stored_kind(*database_, id);
    if (kind != CollectionKind::pasted && kind != CollectionKind::own &&
        kind != CollectionKind::imported)
        throw Error("only an imported collection, Pasted or My levels can be removed");
    erase_stored_set(*database_, id);
}

/// Installed sets and "Pasted" do not count: they may go, and the player wants to keep these.
std::optional<Library::Added> Library::holder_of(const std::vector<LevelKey>& identities) {
    for (const Added& candidate :
         collections_where(*database_,
                           "SELECT id, name FROM collections WHERE kind = ? AND id IN "
                           "(SELECT collection FROM levels WHERE identity = ?)",
                           {CollectionKind::imported, identities.front()})) {
        if (holds_all(identities_in(*database_, candidate.id), identities))
            return candidate;
    }
    for (Fixed& fixed : fixed_) {
        if (fixed.identities.empty()) {
            for (const Level& level : fixed.opened()->whole().levels)
                fixed.identities.insert(identity_of(level));
        }
        if (holds_all(fixed.identities, identities))
            return Added{fixed.id, fixed.opened()->name()};
    }
    return std::nullopt;
}

std::string Library::unused_name(const std::string& wanted) {
    std::vector<std::string> taken = names_in(names());
    taken.insert(taken.end(), {"Pasted", own_name});
    return free_name(wanted.empty() ? "Untitled" : wanted, taken);
}

} // namespace sokotty::inline store
