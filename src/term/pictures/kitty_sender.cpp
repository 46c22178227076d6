#include "term/pictures/kitty_sender.h"

#include "term/pictures/patches.h"
#include "term/sequences.h"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

namespace sokotty::term {
namespace {

// A tenth of kitty's quota, beyond which it would drop images that are in use.
constexpr std::size_t most_stored_pixels = 8'000'000;
constexpr std::size_t most_stored_images = 1000;

std::vector<const Picture*> visible_pictures(const CellBuffer& frame) {
    std::vector<const Picture*> pictures;
    for (const Patch& patch : patches_of(frame))
        pictures.push_back(&patch.picture());
    for (const Sprite& sprite : frame.sprites())
        pictures.push_back(sprite.placed.picture.get());
    return pictures;
}

} // namespace

std::optional<ImageId> KittySender::id_of(const Picture& picture) const {
    const auto found = stored_.find(picture.id());
    return found == stored_.end() ? std::nullopt : std::optional(found->second.id);
}

PictureSender::Uploads KittySender::upload(const CellBuffer& frame, std::size_t room) {
    Uploads uploads;
    for (const Picture* picture : visible_pictures(frame)) {
        if (id_of(*picture) || std::cmp_equal(ids_in_use_.size(), ImageId::count))
            continue;
        if (uploads.commands.size() > room) {
            uploads.are_complete = false;
            break;
        }
        while (!ids_in_use_.insert(next_id_).second)
            next_id_ = next_id_.next();
        const Stored entry{next_id_, picture->image().extent().area()};
        stored_.emplace(picture->id(), entry);
        stored_pixels_ += entry.pixels;
        uploads.commands += kitty_upload(*picture, entry.id, uses_placeholders_);
    }
    return uploads;
}

CellBuffer KittySender::text_of(const CellBuffer& frame) {
    CellBuffer text = frame;
    for (const Patch& patch : patches_of(frame)) {
        const std::optional<ImageId> id = id_of(patch.picture());
        const ScreenPoint origin = patch.placed->origin;
        text.fill(patch.cells,
                  {U' ', {.background = id ? Color() : stand_in_color(patch.picture())}});
        if (id && uses_placeholders_)
            for (int y = patch.cells.y; y < patch.cells.bottom(); ++y)
                for (int x = patch.cells.x; x < patch.cells.right(); ++x)
                    text.put({x, y}, id->placeholder({x - origin.x, y - origin.y}));
    }
    return text;
}

KittySender::Placements KittySender::placements_for(const CellBuffer& frame) const {
    Placements wanted;
    const int cells = frame.size().width * frame.size().height;
    int sprite_number = cells;
    for (const Sprite& sprite : frame.sprites())
        if (const std::optional<ImageId> id = id_of(*sprite.placed.picture))
            wanted[++sprite_number] = {
                *id, sprite.placed.origin,
                fmt::format(",z=1,X={},Y={}", sprite.shift.col, sprite.shift.row)};
    if (uses_placeholders_)
        return wanted;
    for (const Patch& patch : patches_of(frame)) {
        const std::optional<ImageId> id = id_of(patch.picture());
        if (!id)
            continue;
        const Rect area = patch.cells;
        std::string keys = fmt::format(",c={},r={}", area.width, area.height);
        if (const Rect part = patch.pixels(); !patch.is_whole())
            keys += fmt::format(",x={},y={},w={},h={}", part.x, part.y, part.width, part.height);
        wanted[1 + area.y * frame.size().width + area.x] = {*id, {area.x, area.y}, keys};
    }
    return wanted;
}

std::string KittySender::show(const CellBuffer& frame, const std::vector<Rect>& /*overwritten*/,
                              std::size_t /*room*/) {
    const Placements before = std::exchange(placed_, placements_for(frame));
    std::string commands;
    for (const auto& [number, placement] : placed_)
        if (!before.contains(number) || before.at(number) != placement)
            commands +=
                cursor_to(placement.corner) + kitty_place(placement.image, number, placement.keys);
    for (const auto& [number, placement] : before)
        if (!placed_.contains(number) || placed_.at(number).image != placement.image)
            commands += kitty_unplace(placement.image, number);
    return commands + free_unused(frame);
}

std::string KittySender::free_unused(const CellBuffer& frame) {
    std::string commands;
    if (stored_.size() <= most_stored_images && stored_pixels_ <= most_stored_pixels)
        return commands;
    std::unordered_set<std::uint64_t> used;
    for (const Picture* picture : visible_pictures(frame))
        used.insert(picture->id());
    for (auto entry = stored_.begin(); entry != stored_.end();) {
        if (used.contains(entry->first)) {
            ++entry;
            continue;
        }
        commands += kitty_free(entry->second.id);
        ids_in_use_.erase(entry->second.id);
        stored_pixels_ -= entry->second.pixels;
        entry = stored_.erase(entry);
    }
    return commands;
}

std::string KittySender::removal() const {
    std::string commands;
    for (const ImageId id : ids_in_use_)
        commands += kitty_free(id);
    return commands;
}

} // namespace sokotty::term
