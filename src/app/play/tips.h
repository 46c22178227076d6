// One line of advice for each level of the tutorial, until it has been followed.
#pragma once
#include "core/position.h"
#include "store/store.h"

#include <string>
#include <string_view>

namespace sokotty::inline app {

class Game;

class Tips {
public:
    explicit Tips(Store& store);

    /// Empty if there is none. A command in braces, such as {undo}, stands for its key.
    [[nodiscard]] std::string_view tip_for(const Game& game) const;

    /// Why a step in `direction` is refused. Empty outside the tutorial, and where it is plain to
    /// see.
    [[nodiscard]] std::string_view rule_against(const Game& game, Direction direction) const;

    /// `name` is an action's name, or "solve" or "carry".
    void note(std::string_view name);

private:
    [[nodiscard]] bool apply_to(const Game& game) const;
    [[nodiscard]] bool was_done(std::string_view name) const;

    Store* store_;
    std::string done_;
};

} // namespace sokotty::inline app
