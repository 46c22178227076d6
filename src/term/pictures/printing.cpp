#include "term/pictures/printing.h"

#include "cells/ansi.h"
#include "skin/image.h"
#include "term/conversation.h"
#include "term/pictures/kitty.h"
#include "term/pictures/patches.h"
#include "term/pictures/sixel.h"
#include "term/tmux_tunnel.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <ostream>
#include <utility>

namespace sokotty::term {
namespace {

/// All that shows in `area` as one picture, cut to what it holds.
std::optional<PlacedPicture> joined(const CellBuffer& lines, Rect area, Extent cell) {
    const std::vector<Patch> patches =
        patches_of(lines, [&](ScreenPoint point) { return area.contains(point); });
    if (patches.empty())
        return std::nullopt;
    area.height = 0;
    area.y = patches.front().cells.y;
    for (const Patch& patch : patches)
        area.height = std::max(area.height, patch.cells.bottom() - area.y);
    Image image({area.width * cell.width, area.height * cell.height});
    for (const Patch& patch : patches)
        paste(image,
              {(patch.cells.x - area.x) * cell.width, (patch.cells.y - area.y) * cell.height},
              patch.image());
    return PlacedPicture{
        std::make_shared<Picture>(std::move(image), ScreenSize{area.width, area.height}),
        {area.x, area.y}};
}

/// Squares are joined, since xterm remembers only 16 images. Boards that stand side by side stay
/// apart, so that each has its own colours.
std::vector<PlacedPicture> joined_pictures(const CellBuffer& lines, Extent cell) {
    const int widest = std::min(Picture::longest_side, longest_sixel_side / cell.width);
    const int tallest = std::min(Picture::longest_side, longest_sixel_side / cell.height);
    const auto has_picture = [&](int x) {
        for (int y = 0; x < lines.size().width && y < lines.size().height; ++y)
            if (lines.picture_at({x, y}) != nullptr)
                return true;
        return false;
    };
    std::vector<PlacedPicture> pictures;
    for (int x = 0, width = 0; x < lines.size().width; x += std::max(width, 1)) {
        for (width = 0; width < widest && has_picture(x + width);)
            ++width;
        for (int y = 0; width > 0 && y < lines.size().height; y += tallest)
            if (const auto picture = joined(lines, {x, y, width, tallest}, cell))
                pictures.push_back(*picture);
    }
    return pictures;
}

bool arrives_through_tmux(const std::string& commands) {
    const auto now = [] { return std::chrono::steady_clock::now(); };
    Conversation conversation;
    TmuxTunnel tunnel;
    Tty::write(tunnel.send(commands, now()));
    while (tunnel.is_waiting() && !conversation.has_ended()) {
        for (const Reply& reply : conversation.await(*tunnel.deadline()))
            tunnel.take(reply);
        Tty::write(tunnel.expire(now()));
    }
    return !tunnel.is_blocked();
}

/// A picture that does not get through keeps its half blocks.
CellBuffer with_placeholders(CellBuffer lines, const std::vector<PlacedPicture>& pictures) {
    for (const auto& [picture, origin] : pictures) {
        const ImageId id = ImageId::random();
        if (!arrives_through_tmux(kitty_upload(*picture, id, true)))
            break;
        for (int y = 0; y < picture->cells().height; ++y)
            for (int x = 0; x < picture->cells().width; ++x)
                if (lines.picture_at({origin.x + x, origin.y + y}) != nullptr)
                    lines.put({origin.x + x, origin.y + y}, id.placeholder({x, y}));
    }
    return lines;
}

} // namespace

void print_lines(std::ostream& out, const CellBuffer& lines, const Examination& terminal,
                 bool solid_blocks) {
    const std::optional<PictureRoute>& route = terminal.pictures.route;
    if (!route || lines.pictures().empty()) {
        out << ansi_text(lines, terminal.abilities(), solid_blocks);
        return;
    }
    const std::vector<PlacedPicture> pictures = joined_pictures(lines, route->cell);
    if (route->is_through_tmux) {
        out.flush();
        out << ansi_text(with_placeholders(lines, pictures), terminal.abilities(), solid_blocks);
        return;
    }
    // The text goes first and does the scrolling; each picture then goes back up to its place.
    CellBuffer text = lines;
    for (const Patch& patch : patches_of(lines))
        text.fill(patch.cells, {});
    std::string bytes = ansi_text(text, terminal.abilities(), solid_blocks);
    for (const auto& [picture, origin] : pictures)
        bytes += fmt::format("\0337\x1b[{}A\x1b[{}G{}\0338", lines.size().height - origin.y,
                             origin.x + 1,
                             route->protocol == Protocol::sixel ? sixel_of(picture->image())
                                                                : kitty_print(*picture));
    // xterm would leave its cursor behind in a clear corner of a picture.
    out << (terminal.size ? "\x1b[?25l" + bytes + "\x1b[?25h" : bytes) << std::flush;
}

} // namespace sokotty::term
