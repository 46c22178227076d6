#pragma once
#include "render/scene.h"
#include "screens/kit/canvas.h"

namespace sokotty::inline screens::inline play {

class PlayScreen;

/// Records, time and the timeline; and a minimap if the board scrolls.
void draw_side_pane(Canvas& canvas, Rect area, PlayScreen& screen, const Scene& scene);

/// The timeline alone, if `area` is high enough for it.
void draw_history_pane(Canvas& canvas, Rect area, PlayScreen& screen);

} // namespace sokotty::inline screens::inline play
