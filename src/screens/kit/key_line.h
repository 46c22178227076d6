#pragma once
#include "screens/kit/screen.h"

namespace sokotty {

/// Draws as much of it as fits in Canvas::key_line(), each key clickable.
void draw_key_line(Canvas& canvas, Ui& ui, const KeyLine& key_line);

/// Takes the whole of the last row.
void draw_question(Canvas& canvas, std::string_view sentence);

} // namespace sokotty
