// Adding, renaming and removing the library's collections.
#include "core/error.h"
#include "core/letter_case.h"
#include "formats/lines.h"
#include "store/database/database.h"
#include "store/database/packing.h"
#include "store/library/library.h"
#include "store/library/stored_set.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline store {
namespace {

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

std::vector<Library::Added> Library::add_all(std::span<const Collection> collections) {
    ImportedSets imported(*database_);
    UniqueNames unique;
    for (const CollectionInfo& info : names())
        if (info.kind != CollectionKind::pasted && info.kind != CollectionKind::own)
            unique.claim(info.name);
    unique.claim("Pasted");
    unique.claim(own_name);
    std::vector<Added> added;
    for (const Collection& collection : collections)
        added.push_back(add_one(collection, imported, unique));
    return added;
}

Library::Added Library::add_one(const Collection& collection, ImportedSets& imported,
                                UniqueNames& unique) {
    if (collection.levels.empty())
        throw Error("there is no level to add");
    std::vector<LevelKey> identities(collection.levels.size());
    std::ranges::transform(collection.levels, identities.begin(), identity_of);
    const Identities brought(identities.begin(), identities.end());
    // Installed sets and "Pasted" do not count: they may go, and the player wants to keep these.
    if (const ImportedSets::Set* holder = imported.holding(brought))
        return {holder->id, holder->name};
    if (const std::optional<Added> holder = unstored_holder_of(brought))
        return *holder;
    require_room(*database_, collection.levels);

    if (const ImportedSets::Set* older = imported.extended_by(collection.title, brought)) {
        const std::size_t before = older->levels.size();
        const bool numbered = asks_for_numbers(collection);
        for (std::size_t index = 0; index < identities.size(); ++index)
            if (!older->levels.contains(identities[index]))
                append_to_stored_set(*database_, older->id, collection.levels[index], numbered);
        imported.note({.id = older->id, .levels = brought});
        return {older->id, older->name, older->levels.size() - before};
    }

    // The id comes from the levels, so two games that import one file at once make one collection.
    std::string contents;
    for (const LevelKey identity : identities)
        contents += fmt::format("{:016x}", static_cast<std::uint64_t>(identity));
    const CollectionInfo info{
        fmt::format("imported:{:016x}", stable_hash(contents)),
        unique.claim(collection.title.empty() ? "Untitled" : collection.title),
        CollectionKind::imported};
    store_set(*database_, info, collection);
    imported.note({info.id, info.name, collection.title, brought});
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
        if (other.id != id && equal_ignoring_case(other.name, wanted))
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

std::optional<Library::Added> Library::unstored_holder_of(const Identities& levels) {
    for (UnstoredSet& unstored : unstored_) {
        if (unstored.identities.empty()) {
            for (const Level& level : unstored.opened()->whole().levels)
                unstored.identities.insert(identity_of(level));
        }
        if (holds_all(unstored.identities, levels))
            return Added{unstored.id, unstored.opened()->name()};
    }
    return std::nullopt;
}

} // namespace sokotty::inline store
