#include "skin/skin.h"

#include "core/error.h"
#include "skin/image_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline skin {
namespace {

constexpr int smallest_worth_snapping_to = 3;

/// Coarser art than this looks worse enlarged than finer art does a little smaller.
constexpr int smallest_worth_enlarging = 6;

Sheet decode_companion(const Companion& companion) {
    Image image = decode_image(companion.name, companion.bytes);
    const SheetFormat format{SheetKind::standard, standard_cut, {companion.size, companion.size}};
    // A large one may have the rows in which the player faces each way.
    if (const Extent cut{4, 10};
        image.extent() == Extent{4 * companion.size, 10 * companion.size}) {
        const SheetFormat longer = recognise(companion.name, image, cut);
        return {std::move(image), longer};
    }
    if (image.extent() != format.extent())
        throw Error(
            fmt::format("{}: a companion for {}-pixel tiles must be {}x{} pixels, not {}x{}",
                        companion.name, companion.size, format.extent().width,
                        format.extent().height, image.width(), image.height()));
    return {std::move(image), format, plain_description(format.tile)};
}

} // namespace

Skin::Skin(Sheet sheet, std::vector<Companion> companions)
    : sheet_(std::move(sheet)), companions_(std::move(companions)) {
    std::erase_if(companions_, [&](const Companion& companion) {
        return companion.size < min_tile_size || companion.size > max_tile_size;
    });
    std::sort(companions_.begin(), companions_.end(),
              [](const Companion& a, const Companion& b) { return a.size < b.size; });
}

std::vector<int> Skin::companion_sizes() const {
    std::vector<int> sizes;
    sizes.reserve(companions_.size());
    for (const Companion& companion : companions_)
        sizes.push_back(companion.size);
    return sizes;
}

int Skin::own_size() const {
    return std::clamp(format().tile.width, min_tile_size, max_tile_size);
}

bool Skin::has_finer_companion() const {
    return !companions_.empty() && companions_.back().size > own_size();
}

const Sheet& Skin::finest_sheet() const {
    return has_finer_companion() ? sheet_for(companions_.back().size) : sheet_;
}

const Companion* Skin::companion_for(int size) const {
    const int own = format().tile.width;
    const Companion* best = nullptr;
    for (const Companion& companion : companions_) {
        const bool enlarges = companion.size > min_tile_size && size % companion.size == 0 &&
                              (size < own ? !format().is_resizable() : size % own != 0);
        if (companion.size == size || enlarges)
            best = &companion;
    }
    const bool is_exact = best != nullptr && best->size == size;
    return !is_exact && size > own && has_finer_companion() ? &companions_.back() : best;
}

const Sheet& Skin::sheet_for(int size) const {
    const Companion* companion = companion_for(size);
    if (companion == nullptr)
        return sheet_;
    const std::lock_guard lock(decoding_);
    auto found = decoded_.find(companion->size);
    if (found == decoded_.end())
        found = decoded_.emplace(companion->size, decode_companion(*companion)).first;
    return found->second;
}

int Skin::fitting_size(int largest) const {
    int largest_small = 0;
    for (const Companion& companion : companions_)
        largest_small = companion.size <= own_size() ? companion.size : largest_small;
    const bool pixel_art = largest_small > 0;
    if (format().is_resizable() && largest > largest_small)
        return largest;
    const auto is_crisp = [&](int size) {
        const Companion* companion = companion_for(size);
        const int drawn_for = companion != nullptr ? companion->size : format().tile.width;
        if (!pixel_art)
            return size % drawn_for == 0 || drawn_for % size == 0;
        return size == drawn_for ||
               (size % drawn_for == 0 && drawn_for >= smallest_worth_enlarging);
    };
    const int smallest = pixel_art ? largest / 2 + 1 : largest - 1;
    for (int size = largest; size >= std::max(smallest, smallest_worth_snapping_to); --size)
        if (is_crisp(size))
            return size;
    return largest;
}

Sheet load_sheet(std::string_view name, std::string_view bytes, Extent cut) {
    Image image = decode_image(name, bytes);
    const SheetFormat format = recognise(name, image, cut);
    if (is_lossy(bytes) && format.kind != SheetKind::old) {
        const Point corner = format.corner(places::description);
        paste(image, corner, without_noise(cropped(image, corner, format.tile)));
    }
    return {std::move(image), format};
}

} // namespace sokotty::inline skin
