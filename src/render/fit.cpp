#include "render/fit.h"

namespace sokotty::inline render {
namespace {

constexpr std::array<std::string_view, 3> view_names{"ascii", "text", "blocks"};

Scale character_scale(Extent board, ScreenSize room, Abilities abilities) {
    if (!abilities.unicode)
        return Scale::ascii();
    return Scale::text(2 * board.width <= room.width ? 2 : 1);
}

} // namespace

bool can_show(View view, Abilities abilities) {
    if (view == View::ascii)
        return true;
    return abilities.unicode &&
           (view == View::text || (abilities.depth != ColorDepth::none && !abilities.console_font));
}

bool fits(Scale scale, Extent board, ScreenSize room) {
    const ScreenSize size = scale.size_of(board);
    return size.width <= room.width && size.height <= room.height;
}

Scale fitting_scale(Extent board, ScreenSize room, const FitRequest& request) {
    if (request.view == View::ascii)
        return Scale::ascii();
    if (request.view == View::text || !can_show(View::blocks, request.abilities))
        return character_scale(board, room, request.abilities);
    if (request.tile)
        return Scale::blocks(*request.tile);

    const int largest =
        std::min({room.width / std::max(board.width, 1),
                  2 * room.height / std::max(board.height, 1), largest_fitted_tile});
    const bool suits =
        largest >= smallest_fitted_tile && request.abilities.depth > ColorDepth::ansi16;
    if (!suits && !request.view)
        return character_scale(board, room, request.abilities);
    const int tile = std::max(largest, smallest_fitted_tile);
    return Scale::blocks(request.crisp_size ? request.crisp_size(tile) : tile);
}

std::string_view name_of(View view) {
    return view_names.at(static_cast<std::size_t>(view));
}

std::optional<View> view_named(std::string_view name) {
    for (const View view : {View::ascii, View::text, View::blocks})
        if (name == name_of(view))
            return view;
    return std::nullopt;
}

} // namespace sokotty::inline render
