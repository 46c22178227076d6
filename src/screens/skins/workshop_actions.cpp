#include "screens/kit/paths.h"
#include "screens/skins/workshop_screen.h"

#include <algorithm>

namespace sokotty::inline screens::inline skins {
namespace {

using Workshop = WorkshopScreen;
using Saving = Workshop::Saving;

constexpr int delay_step = 10;

void next_key(Cutout& cutout) {
    cutout.key = static_cast<ColorKey>((static_cast<int>(cutout.key) + 1) % 3);
}

template <int by>
void change_cut(Cutout& cutout) {
    cutout.alpha_cut = std::clamp(cutout.alpha_cut + 16 * by, 0, 240);
}

template <bool Cutout::*option>
void toggle(Cutout& cutout) {
    cutout.*option = !(cutout.*option);
}

/// Clockwise as it is seen, also when it is mirrored.
void turn(Cutout& cutout) {
    cutout.quarter_turns = (cutout.quarter_turns + (cutout.mirror ? 3 : 1)) % 4;
}

} // namespace

const ActionGroup& workshop_actions() {
    static const ActionGroup group{
        "workshop",
        "Skin workshop",
        {{"left", "Left h a", "The tile to the left", call<&Workshop::move, ListMove::left>},
         {"right", "Right l d", "The tile to the right", call<&Workshop::move, ListMove::right>},
         {"up", "Up k w", "The tile above", call<&Workshop::move, ListMove::up>},
         {"down", "Down j s", "The tile below", call<&Workshop::move, ListMove::down>},
         {"zoom-in", "z", "Enlarge the sheet", call<&Workshop::zoom, 1>},
         {"zoom-out", "Z", "Shrink the sheet", call<&Workshop::zoom, -1>},
         {"page", "Tab", "Show the sample or the level in play", call<&Workshop::next_board>},
         {"colors", "c", "As seen with 256 or 16 colours", call<&Workshop::next_depth>},
         {"info", "i", "Check the skin", call<&Workshop::show_report>},
         {"put", "p", "Put a PNG, JPG, BMP or GIF into this tile", call<&Workshop::put>, "[FILE]",
          completing<complete_file>},
         {"rotate", "o", "Turn this tile clockwise", call<&Workshop::turn, 1, false>},
         {"mirror", "O", "Mirror this tile", call<&Workshop::turn, 0, true>},
         {"recolor", "t", "Turn the hues of this kind of square", call<&Workshop::recolor, false>,
          "[DEGREES]"},
         {"recolor-all", "T", "Turn the hues of the whole skin", call<&Workshop::recolor, true>,
          "[DEGREES]"},
         {"clear", "Delete", "Make this tile clear", call<&Workshop::clear>},
         {"copy", "y", "Copy this tile", call<&Workshop::copy>},
         {"paste", "P", "Paste the copied tile here", call<&Workshop::paste>},
         {"undo", "u Backspace", "Undo", call<&Workshop::undo>},
         {"redo", "r", "Redo", call<&Workshop::redo>},
         {"flip", "Space", "Play or stop the animations", call<&Workshop::toggle_playing>},
         {"slower", ",", "Play more slowly", call<&Workshop::change_delay, delay_step>},
         {"faster", ".", "Play faster", call<&Workshop::change_delay, -delay_step>},
         {"back-and-forth", "b", "Loop, or play back and forth",
          call<&Workshop::step_look, Setting::back_and_forth>},
         {"add-frame", "n", "Add a frame, a copy of this one", call<&Workshop::add_frame>},
         {"remove-frame", "x", "Remove this frame", call<&Workshop::remove_frame>},
         {"frame-earlier", "<", "Move this frame earlier", call<&Workshop::move_frame, -1>},
         {"frame-later", ">", "Move this frame later", call<&Workshop::move_frame, 1>},
         {"fill-frames", "F", "Copy this tile into all frames of its piece",
          call<&Workshop::fill_frames>},
         {"tile-size", "", "Redraw as a 4x8 sheet with tiles of PX pixels",
          call<&Workshop::resample>, "PX"},
         {"replace", "", "Take the whole sheet from another file", call<&Workshop::replace_sheet>,
          "FILE", completing<complete_file>},
         {"reload", "", "Read the file again", call<&Workshop::reload>},
         {"save",
          "W",
          "Save a 4x8 copy that YSokoban can load",
          call<&Workshop::save, Saving::standard>,
          "[FILE]",
          completing<complete_file>,
          {},
          "w"},
         {"continue", "Enter", "Use the saved skin in the game", call<&Workshop::use>},
         {"save-layout", "", "Save a copy with all its rows and frames",
          call<&Workshop::save, Saving::own_layout>, "FILE", completing<complete_file>},
         {"save-tile", "", "Save this tile", call<&Workshop::save, Saving::tile>, "FILE",
          completing<complete_file>},
         {"save-shown", "", "Save this tile as the board shows it",
          call<&Workshop::save, Saving::shown_tile>, "FILE", completing<complete_file>},
         {.name = "quit",
          .keys = "q",
          .help = "Leave the workshop",
          .run = call<&Workshop::leave>,
          .alias = "q"}},
        {{"Click", "Choose a tile, on the sheet or on the board"}}};
    return group;
}

const ActionGroup& placing_actions() {
    static const ActionGroup group{
        "workshop-picture",
        "Putting a picture into a tile",
        {{"continue", "Enter", "Keep it", call<&Workshop::keep_picture>},
         {"key", "k", "Clear colour: none, magenta, the top left pixel",
          call<&Workshop::adjust, next_key>},
         {"less-clear", "<", "Lower the alpha cut", call<&Workshop::adjust, change_cut<-1>>},
         {"more-clear", ">", "Raise the alpha cut", call<&Workshop::adjust, change_cut<1>>},
         {"half-clear", "h", "Keep faint pixels half clear",
          call<&Workshop::adjust, toggle<&Cutout::half_clear>>},
         {"dither", "d", "Dither to 256 colours", call<&Workshop::adjust, toggle<&Cutout::dither>>},
         {"rotate", "o", "Turn it clockwise", call<&Workshop::adjust, turn>},
         {"mirror", "O", "Mirror it", call<&Workshop::adjust, toggle<&Cutout::mirror>>},
         {.name = "quit",
          .keys = "q",
          .help = "Drop it",
          .run = call<&Workshop::cancel>,
          .alias = "q"}}};
    return group;
}

} // namespace sokotty::inline screens::inline skins
