#include "screens/kit/copying.h"

#include "core/words.h"
#include "formats/write.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline kit {

void copy_moves(Ui& ui, const Moves& moves) {
    ui.copy(to_lurd(moves), counted(moves.size(), "move"));
}

void copy_level(Ui& ui, Level level) {
    level.recordings.clear();
    ui.copy(write_level(level), "the level");
}

} // namespace sokotty::inline screens::inline kit
