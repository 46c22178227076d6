#include "screens/common/copied_screen.h"

#include "cells/text.h"
#include "screens/kit/ui.h"

#include <sstream>

namespace sokotty::inline screens::inline common {

void CopiedScreen::draw(Canvas& canvas) {
    const Rect body = canvas.body();
    const auto width = static_cast<std::size_t>(body.width);
    // Cut at the edge, not at spaces: a board's spaces are its floor.
    std::vector<std::u32string> lines;
    std::istringstream text(ui().copied());
    for (std::string line; std::getline(text, line);) {
        const std::u32string glyphs = to_utf32(line);
        for (std::size_t start = 0; start == 0 || start < glyphs.size(); start += width)
            lines.push_back(glyphs.substr(start, width));
    }
    scroll_.shape(lines.size(), body.height);
    for (int row = 0; row < body.height; ++row)
        if (const std::size_t line = scroll_.top() + static_cast<std::size_t>(row);
            line < lines.size())
            canvas.write(body.line(row), to_utf8(lines[line]));
}

KeyLine CopiedScreen::key_line() {
    return {{{"arrows", "scroll"}, {"cancel", "back"}}, {"Select the text with the mouse."}};
}

} // namespace sokotty::inline screens::inline common
