// Everything that one player's screens share.
#pragma once
#include "app/play/game.h"
#include "app/skins/look.h"
#include "store/store.h"

namespace sokotty::inline app {

/// What one hint, rewind or shortening may use up.
struct SearchAllowance {
    double seconds = 20;
    std::size_t memory_mib = 256;
};

struct Session {
    Store& store;
    Look look;
    Game game;
    SearchAllowance allowance;
};

} // namespace sokotty::inline app
