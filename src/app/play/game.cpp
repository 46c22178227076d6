#include "app/play/game.h"

#include "core/error.h"
#include "core/reverse.h"
#include "store/store.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline app {

Game::Game(Store& store, std::shared_ptr<const LevelSet> set, std::size_t index) : store_(&store) {
    open(std::move(set), index);
}

void Game::open(std::shared_ptr<const LevelSet> set, std::size_t index) {
    if (index >= set->size())
        throw Error(fmt::format("{} has levels 1 to {}", set->name(), set->size()));
    Level level = set->level(index);
    if (!level.problem.empty())
        throw Error(fmt::format("{}: level {}: {}", set->name(), index + 1, level.problem));
    const bool numbered = store_->progress().is_numbered(level, set->starts_numbered());
    adopt(store_->progress().open(level, {.numbered = numbered}));
    level_ = std::move(level);
    set_ = std::move(set);
    index_ = index;
    store_->texts().remember({set_->id(), index_});
}

void Game::adopt(OpenLevel record) {
    forward_.reset();
    forward_layouts_.clear();
    record_.emplace(std::move(record));
    ++opening_;
    if (is_reversed()) {
        forward_.emplace(store_->progress().open(level_, {.numbered = record_->mode().numbered}));
        forward_layouts_ = layouts_in(forward_->tree(), forward_->start());
    }
}

void Game::reload() {
    adopt(store_->progress().open(level_, record_->mode()));
}

void Game::set_numbered(bool numbered) {
    if (level_.numbering.empty())
        throw Error("This level has no numbers. The editor can give it some.");
    OpenLevel record = store_->progress().open(level_, {numbered, is_reversed()});
    store_->progress().set_numbered(level_, numbered);
    adopt(std::move(record));
}

void Game::set_reversed(bool reversed) {
    adopt(store_->progress().open(level_, {record_->mode().numbered, reversed}));
}

std::string Game::heading() const {
    const std::string number = std::to_string(index_ + 1);
    std::string text = fmt::format("{} {}/{}", set_->name(), number, set_->size());
    if (!level_.title.empty() && level_.title != number)
        text += " · " + level_.title;
    return text;
}

Moves Game::moves_played() const {
    return history().tree().moves_to(history().present());
}

bool Game::is_solved() const {
    return position().is_solved() && (!is_reversed() || solution());
}

std::optional<Moves> Game::solution() const {
    if (!position().is_solved())
        return std::nullopt;
    if (is_reversed())
        return undo_pulls(forward_->start(), position(), moves_played());
    return moves_played();
}

std::optional<Victory> Game::play(const Moves& moves) {
    if (moves.empty())
        return std::nullopt;
    if (record_->helped() && record_->restarted_from())
        record_->set_helped(false);
    record_->play(moves);
    std::optional<Moves> found = solution();
    if (!found)
        return std::nullopt;

    const bool repeats_help = std::ranges::any_of(record_->solutions(), [&](const Solution& old) {
        return old.helped() && old.moves == *found;
    });
    const Victory victory{score_of(*found), record_->summary().own,
                          record_->helped() || repeats_help};
    record_->add_solution({std::move(*found), victory.helped ? Origin::helped : Origin::played});
    return victory;
}

void Game::note_help() {
    record_->go_to(history().present()); // Help after a restart belongs to the new attempt.
    record_->set_helped(true);
}

std::optional<Game::Joint> Game::joint() const {
    if (!is_reversed() || position().score().pushes == 0)
        return std::nullopt;
    const auto [first, last] = forward_layouts_.equal_range(layout_hash(position()));
    for (auto match = first; match != last; ++match) {
        const Position forward = forward_->start().after(forward_->tree().moves_to(match->second));
        if (std::optional<Moves> rest = undo_pulls(forward, position(), moves_played()))
            return Joint{match->second, std::move(*rest)};
    }
    return std::nullopt;
}

std::optional<Victory> Game::join() {
    const Joint found = joint().value();
    const Moves whole = joined(forward_->tree().moves_to(found.node), found.rest);
    set_reversed(false);
    record_->go_to(NodeId::root);
    return play(whole);
}

std::optional<std::size_t> find_level(Store& store, const LevelSet& set, std::size_t index,
                                      int step, bool unsolved) {
    const std::size_t size = set.size();
    const std::vector<LevelEntry> entries = unsolved ? set.entries() : std::vector<LevelEntry>();
    const auto suits = [&](std::size_t place) {
        if (!unsolved)
            return set.level(place).problem.empty();
        const std::optional<LevelKey> key = entries.at(place).key;
        return key && !store.progress().summary(*key).is_solved();
    };
    for (std::size_t tried = 0; tried < size; ++tried) {
        const std::size_t place = (index + (step > 0 ? tried : size - tried)) % size;
        if (suits(place))
            return place;
    }
    return std::nullopt;
}

std::size_t resume_index(Store& store, const LevelSet& set) {
    const std::size_t left = store.texts().last_level_in(set.id()).value_or(0);
    if (const auto index = find_level(store, set, left < set.size() ? left : 0, 1, false))
        return *index;
    if (set.size() == 0)
        throw Error(set.name() + " has no levels");
    throw Error(fmt::format("{}: level 1: {}", set.name(), set.level(0).problem));
}

Game resumed_game(Store& store) {
    const std::optional<Place> place = store.texts().last_place();
    std::shared_ptr<const LevelSet> set = place ? store.library().open(place->set) : nullptr;
    if (!set || !find_level(store, *set, place->level, 1, false))
        set = store.library().first();
    return {store, set, resume_index(store, *set)};
}

} // namespace sokotty::inline app
