#include "skin/check.h"

#include "skin/export.h"
#include "skin/places.h"
#include "skin/tile_set.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace sokotty::inline skin {
namespace {

void check_blanks(const Sheet& sheet, std::vector<SkinFinding>& findings) {
    const SheetFormat& format = sheet.format();
    const bool old = format.kind == SheetKind::old;
    for_each_point({standard_cut.width, old ? 6 : 4}, [&](Point place) {
        const Role role =
            old && place.row >= 2 ? Role::wall : standard_role(place).value_or(Role::wall);
        const bool needed = role == Role::wall
                                ? old || (place != places::description && place != places::wall_top)
                                : role <= Role::box && !(is_man(role) && format.directional) &&
                                      role != Role::man_on_goal;
        if (needed && is_clear(sheet.cut_out(place)))
            findings.push_back({true, fmt::format("Tile {},{} ({}) is blank.", place.col, place.row,
                                                  purpose_of(format, place))});
    });
    if (!sheet.has_own_picture(Role::invalid_box))
        findings.push_back({false, "There is no invalid box, so the box is reddened instead."});
    if (sheet.frame_count(Role::box) < 2)
        findings.push_back({false, "The box has no animation, so it pulses instead."});
}

void check_likeness(const std::shared_ptr<const Skin>& skin, BlockLook look,
                    std::vector<SkinFinding>& findings) {
    look.depth = std::max(look.depth, ColorDepth::ansi256);
    look.enhance = false;
    look.grid = false;
    std::map<std::pair<Role, Role>, std::vector<int>> sizes;
    for (const int size : {3, 4, 6, 8})
        if (const Likeness pair = TileSet(skin, size, look).closest_pair(); pair.is_hard())
            sizes[{pair.first, pair.second}].push_back(size);
    for (const auto& [pair, at] : sizes)
        findings.push_back(
            {true, fmt::format("Without enhancement, {} and {} are hard to tell apart at {} px.",
                               name_of(pair.first), name_of(pair.second), fmt::join(at, ", "))});
}

void check_for_ysokoban(const Sheet& sheet, std::vector<SkinFinding>& findings) {
    if (const std::string lost = lost_in_standard_sheet(sheet); !lost.empty())
        findings.push_back({false, fmt::format("A 4x8 copy for YSokoban loses {}.", lost)});
    if (sheet.format().tile.width != sheet.format().tile.height)
        findings.push_back({false, "The tiles are oblong, and are drawn square."});
}

} // namespace

std::vector<SkinFinding> check_skin(const std::shared_ptr<const Skin>& skin,
                                    const BlockLook& look) {
    std::vector<SkinFinding> findings;
    check_likeness(skin, look, findings);
    check_blanks(skin->sheet(), findings);
    check_for_ysokoban(skin->sheet(), findings);
    return findings;
}

} // namespace sokotty::inline skin
