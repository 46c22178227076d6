// An image is sent in bands of six rows. A band is drawn once for each of its colours, with a
// character for each column that has a bit for each row.
#include "term/pictures/sixel.h"

#include "term/pictures/quantize.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace sokotty::term {
namespace {

constexpr int band_height = 6;

/// A number for each column of a band, with a bit for each row.
using Columns = std::vector<unsigned>;

/// A colour costs some thirty bytes, and a larger picture needs more of them.
std::size_t colors_for(Extent extent) {
    return std::clamp<std::size_t>(extent.area() / 100, 56, 256);
}

void append_run(std::string& text, unsigned bits, std::size_t length) {
    const auto character = static_cast<char>('?' + bits);
    if (length > 3)
        text += fmt::format("!{}{}", length, character);
    else
        text.append(length, character);
}

/// Sets the bits of `own`, and any of `allowed` that make runs longer.
void append_columns(std::string& text, const Columns& own, const Columns& allowed) {
    std::size_t end = own.size();
    while (own[end - 1] == 0)
        --end;
    for (std::size_t start = 0, x = 0; start < end; start = x) {
        unsigned bits = 0;
        for (unsigned common = ~0U; x < end && ((bits | own[x]) & ~(common & allowed[x])) == 0;
             ++x) {
            bits |= own[x];
            common &= allowed[x];
        }
        append_run(text, bits, x - start);
    }
}

/// The colours go from the commonest to the rarest, and each may paint where a later one will.
void append_band(std::string& text, const IndexedImage& image, int top) {
    const auto width = static_cast<std::size_t>(image.entries.width());
    std::vector<Columns> columns(image.palette.size());
    std::vector<int> pixels(image.palette.size());
    std::vector<std::size_t> order;
    Columns unpainted(width);
    for (int y = top; y < std::min(top + band_height, image.entries.height()); ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const int entry = image.entries[{static_cast<int>(x), y}];
            if (entry == IndexedImage::clear)
                continue;
            const auto color = static_cast<std::size_t>(entry);
            if (pixels[color]++ == 0) {
                order.push_back(color);
                columns[color].resize(width);
            }
            columns[color][x] |= 1U << (y - top);
            unpainted[x] |= 1U << (y - top);
        }
    }
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return pixels[a] > pixels[b]; });
    for (const std::size_t color : order) {
        text += fmt::format("{}#{}", color == order.front() ? "" : "$", color);
        append_columns(text, columns[color], unpainted);
        for (std::size_t x = 0; x < width; ++x)
            unpainted[x] &= ~columns[color][x];
    }
}

std::string sixel_of_indexed(const IndexedImage& indexed) {
    const Grid<int>& image = indexed.entries;
    // The 1 leaves unset pixels alone, such as those of the last band below the image.
    std::string text = fmt::format("\x1bP0;1q\"1;1;{};{}", image.width(), image.height());
    const auto percent = [](int channel) { return (channel * 100 + 127) / 255; };
    int entry = 0;
    for (const Rgb color : indexed.palette)
        text += fmt::format("#{};2;{};{};{}", entry++, percent(color.r), percent(color.g),
                            percent(color.b));
    for (int top = 0; top < image.height(); top += band_height) {
        text += top > 0 ? "-" : "";
        append_band(text, indexed, top);
    }
    return text + "\x1b\\";
}

} // namespace

std::string sixel_of(const Image& image) {
    // A grainy picture costs the most bytes for its colours, and misses them the least.
    const std::size_t wanted_bytes = std::max<std::size_t>(image.extent().area(), 1600) * 7 / 5;
    const std::size_t most_colors = colors_for(image.extent());
    for (std::size_t colors = most_colors;; colors = colors * 4 / 5) {
        const IndexedImage indexed = quantized(image, colors);
        std::string text = sixel_of_indexed(indexed);
        const bool is_exact = indexed.palette.size() < colors;
        if (text.size() <= wanted_bytes || is_exact || colors < most_colors / 4)
            return text;
    }
}

} // namespace sokotty::term
