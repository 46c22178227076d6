#include "term/pictures/sixel_sender.h"

#include "term/pictures/sixel.h"
#include "term/sequences.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::term {
namespace {

/// What lies under a picture. ncurses would take a space for a cell that it may erase, or write
/// again to move the cursor.
constexpr char32_t no_break_space = U'\u00A0';

} // namespace

CellBuffer SixelSender::text_of(const CellBuffer& frame) {
    const bool has_same_size = text_.size() == frame.size();
    CellBuffer text = frame;
    // A picture in the last row would scroll the screen, so its half blocks stay.
    for (int y = 0; y + 1 < frame.size().height; ++y) {
        for (int x = 0; x < frame.size().width; ++x) {
            const PlacedPicture* const placed = frame.picture_at({x, y});
            if (placed == nullptr)
                continue;
            // Once there, the text stays as it is, so that a move does not flicker.
            if (has_same_size && text_.at({x, y}).glyph == no_break_space)
                text.put({x, y}, text_.at({x, y}));
            else
                text.put({x, y},
                         {no_break_space, {.background = stand_in_color(*placed->picture)}});
        }
    }
    text_ = text;
    return text;
}

std::string SixelSender::show(const CellBuffer& frame, const std::vector<Rect>& overwritten,
                              std::size_t room) {
    if (const Extent size{frame.size().width, frame.size().height}; painted_.extent() != size)
        painted_ = Grid<std::optional<Painted>>(size);
    for (const Rect cells : overwritten)
        mark(cells, std::nullopt);
    const auto is_stale = [&](ScreenPoint point) {
        const PlacedPicture* const placed = frame.picture_at(point);
        return placed != nullptr && point.y + 1 < frame.size().height &&
               painted_[{point.x, point.y}] != Painted{placed->picture->id(), placed->origin};
    };
    std::string bytes;
    for (const Patch& patch : patches_of(frame, is_stale)) {
        if (bytes.size() > room)
            break;
        bytes += paint(patch);
        mark(patch.cells, Painted{patch.picture().id(), patch.placed->origin});
    }
    return bytes;
}

void SixelSender::mark(Rect cells, std::optional<Painted> painted) {
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            painted_[{x, y}] = painted;
}

std::string SixelSender::paint(const Patch& patch) {
    const Rect all = patch.cells;
    std::string bytes;
    if (!patch.picture().is_opaque()) // Or the picture before would show through.
        for (int y = all.y; y < all.bottom(); ++y)
            bytes += cursor_to({all.x, y}) + fmt::format("\x1b[{}X", all.width);
    const int columns = std::max(1, longest_sixel_side * all.width / patch.pixels().width);
    const int rows = std::max(1, longest_sixel_side * all.height / patch.pixels().height);
    for (int y = all.y; y < all.bottom(); y += rows)
        for (int x = all.x; x < all.right(); x += columns)
            bytes += cursor_to({x, y}) +
                     encoded({patch.placed, all.intersection({x, y, columns, rows})});
    return bytes;
}

const std::string& SixelSender::encoded(const Patch& patch) {
    constexpr std::size_t most_kept_bytes = 2'000'000;
    if (encoded_bytes_ > most_kept_bytes) {
        encoded_.clear();
        encoded_bytes_ = 0;
    }
    const Rect part = patch.pixels();
    std::string& sixel = encoded_[{patch.picture().id(), part.x, part.y, part.width, part.height}];
    if (sixel.empty()) {
        sixel = sixel_of(patch.image());
        encoded_bytes_ += sixel.size();
    }
    return sixel;
}

std::string SixelSender::removal() const {
    return encoded_.empty() ? "" : "\x1b[2J";
}

} // namespace sokotty::term
