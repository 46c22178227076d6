// What several screens send to the clipboard.
#pragma once
#include "formats/collection.h"

namespace sokotty::inline screens::inline kit {

class Ui;

void copy_moves(Ui& ui, const Moves& moves);
/// Without its solutions and saved games.
void copy_level(Ui& ui, Level level);

} // namespace sokotty::inline screens::inline kit
