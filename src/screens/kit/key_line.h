#pragma once
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline kit {

/// Draws as much of it as fits in Canvas::key_line(), each key clickable. Help and the way out of
/// the screen stand at the end, and are the last to be left out.
void draw_key_line(Canvas& canvas, Ui& ui, const KeyLine& key_line);

/// "u undo", with the player's own key. Empty if the command is no action here.
[[nodiscard]] Sentence hint_words(Ui& ui, const KeyHint& hint);
/// Makes a click in `area` run the command, if there is one.
void run_on_click(Canvas& canvas, Ui& ui, Rect area, std::string_view command);

/// Takes the whole of key_line_area().
void draw_question(Canvas& canvas, const KeyQuestion& question);

/// The key whose reply draw_question() puts on `cell` of a window of that size.
[[nodiscard]] std::optional<Key> reply_at(const KeyQuestion& question, ScreenSize window,
                                          ScreenPoint cell);

} // namespace sokotty::inline screens::inline kit
