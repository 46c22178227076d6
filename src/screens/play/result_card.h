#pragma once
#include "app/play/result.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline play {

/// Draws the card in as much of the top of `room` as it needs, and cuts that off.
void draw_result_card(Canvas& canvas, Ui& ui, Rect& room, const Result& result);

} // namespace sokotty::inline screens::inline play
