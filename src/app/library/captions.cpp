#include "app/library/captions.h"

#include "cells/text.h"

#include <algorithm>

namespace sokotty::inline app {

std::string telling_caption(const std::string& title, const std::vector<std::string>& others,
                            int width) {
    const std::u32string whole = to_utf32(clean_text(title));
    std::size_t shared = 0;
    for (const std::string& other : others)
        if (const std::u32string rival = to_utf32(clean_text(other)); rival != whole)
            shared = std::max(shared, static_cast<std::size_t>(
                                          std::ranges::mismatch(whole, rival).in1 - whole.begin()));

    const std::size_t word_end = std::min(whole.find(U' ', shared + 1), whole.size());
    const int room = width - (word_end < whole.size() ? 1 : 0);
    if (text_width(title) <= width || text_width(to_utf8(whole.substr(0, word_end))) <= room)
        return shortened(title, width);

    std::size_t start = word_end;
    for (int used = 1; start > 0 && (used += glyph_width(whole[start - 1])) <= room;)
        --start;
    if (start > shared) // The word is too long: show where in it they part.
        start = shared - std::min(shared, static_cast<std::size_t>(std::max(width, 0) / 2));
    if (start == 0)
        return shortened(title, width);
    if (const std::size_t space = whole.find(U' ', start - 1); space < shared)
        start = space + 1;
    return shortened("…" + to_utf8(whole.substr(start)), width);
}

} // namespace sokotty::inline app
