#pragma once
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline kit {

/// Draws as much of it as fits in Canvas::key_line(), each key clickable.
void draw_key_line(Canvas& canvas, Ui& ui, const KeyLine& key_line);

/// Takes the whole of the last row.
void draw_question(Canvas& canvas, const KeyQuestion& question);

/// The key whose reply draw_question() puts on `cell` of a window of that size.
[[nodiscard]] std::optional<Key> reply_at(const KeyQuestion& question, ScreenSize window,
                                          ScreenPoint cell);

} // namespace sokotty::inline screens::inline kit
