#include "skin/image_file.h"

#include "core/error.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace sokotty::inline skin {
namespace {

/// stb_image pads a short BMP, JPG or GIF with zeros and says nothing, so it reads through this.
struct Reader {
    std::string_view rest;
    bool ran_out = false;

    static int read(void* user, char* data, int size) {
        auto& reader = *static_cast<Reader*>(user);
        const std::size_t count = reader.rest.copy(data, static_cast<std::size_t>(size));
        reader.rest.remove_prefix(count);
        reader.ran_out |= count == 0 && size > 0;
        return static_cast<int>(count);
    }
    static void skip(void* user, int count) {
        auto& rest = static_cast<Reader*>(user)->rest;
        rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(count)));
    }
    static int at_end(void* user) { return static_cast<Reader*>(user)->rest.empty() ? 1 : 0; }
};

constexpr stbi_io_callbacks callbacks{Reader::read, Reader::skip, Reader::at_end};

[[noreturn]] void refuse_unreadable(std::string_view name, std::string_view bytes) {
    for (const std::string_view signature : {"\x89PNG", "BM", "GIF8", "\xff\xd8"})
        if (bytes.starts_with(signature))
            throw Error(fmt::format("{}: the picture is damaged, or compressed in a rare way; "
                                    "save it again as a PNG",
                                    name));
    throw Error(
        fmt::format("{}: {}", name,
                    bytes.empty() ? "the file is empty" : "not a PNG, BMP, JPG or GIF picture"));
}

/// 0 past the end.
std::size_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t number = 0;
    for (std::size_t place = std::min(at + size, bytes.size()); place-- > at;)
        number = number << 8U | static_cast<unsigned char>(bytes[place]);
    return number;
}

/// stb_image would take such a colour from memory that it never filled.
bool overruns_palette(std::string_view pixels, std::size_t width, std::size_t height,
                      std::size_t bits, std::size_t colors) {
    const std::size_t row_bits = (width * bits + 31) / 32 * 32;
    for (std::size_t row = 0; row < height; ++row)
        for (std::size_t bit = row * row_bits; bit < row * row_bits + width * bits; bit += bits)
            if ((little_endian(pixels, bit / 8, 1) >> (8 - bits - bit % 8)) % (1U << bits) >=
                colors)
                return true;
    return false;
}

/// What a BMP has that some version of stb_image misreads or refuses; empty if nothing.
std::string bmp_oddity(std::string_view bytes) {
    constexpr std::size_t file_header = 14;
    constexpr std::size_t bit_fields = 3;
    const std::size_t offset = little_endian(bytes, 10, 4);
    const std::size_t header = little_endian(bytes, 14, 4);
    const bool is_os2 = header == 12;
    const std::size_t bits = little_endian(bytes, is_os2 ? 24 : 28, 2);
    const std::size_t compression = is_os2 ? 0 : little_endian(bytes, 30, 4);
    const std::size_t masks = header == 40 && compression == bit_fields ? 12 : 0;
    if (!bytes.starts_with("BM") || offset < file_header + header + masks || offset > bytes.size())
        return "";
    const std::size_t between = offset - file_header - header - masks;
    if (is_os2 && bits <= 8)
        return "an OS/2 palette";
    if (header == 16 || header == 64)
        return "an OS/2 header";
    if (header == 52 || (header == 56 && compression == bit_fields))
        return "Photoshop's colour masks";
    if (compression != 0 && compression != bit_fields)
        return compression < bit_fields ? "run-length compression" : "a rare compression";
    if (bits == 16 || bits == 24 || bits == 32)
        return between == 0 ? "" : "a gap before its pixels";
    if (bits != 1 && bits != 4 && bits != 8)
        return fmt::format("{} bits a pixel", bits);
    const auto side = [&](std::size_t at) {
        const std::int64_t length = static_cast<std::int32_t>(little_endian(bytes, at, 4));
        return static_cast<std::size_t>(std::abs(length));
    };
    // A picture past the limits is refused for that.
    return std::max(side(18), side(22)) <= max_image_side &&
                   side(18) * side(22) <= max_image_pixels &&
                   overruns_palette(bytes.substr(offset), side(18), side(22), bits, between / 4)
               ? "colours that its palette lacks"
               : "";
}

void check_limits(std::string_view name, std::string_view bytes) {
    if (bytes.size() > max_image_bytes)
        throw Error(fmt::format("{}: the file is larger than {} MiB, the limit for a picture", name,
                                max_image_bytes / mebibyte));
    Reader reader{bytes};
    int width = 0;
    int signed_height = 0; // Negative in a BMP that is stored from the top down.
    if (stbi_info_from_callbacks(&callbacks, &reader, &width, &signed_height, nullptr) == 0 ||
        width <= 0 || signed_height == 0)
        refuse_unreadable(name, bytes);
    const std::int64_t height = std::abs(std::int64_t{signed_height});
    if (width > max_image_side || height > max_image_side ||
        static_cast<std::size_t>(width * height) > max_image_pixels)
        throw Error(fmt::format("{}: {}x{} pixels is too large; the limit is {} million, and {} "
                                "on a side",
                                name, width, height, max_image_pixels / 1'000'000, max_image_side));
}

} // namespace

Image decode_image(std::string_view name, std::string_view bytes) {
    if (const std::string oddity = bmp_oddity(bytes); !oddity.empty())
        throw Error(
            fmt::format("{}: cannot read a BMP with {}; save it again as a PNG", name, oddity));
    check_limits(name, bytes);
    Reader reader{bytes};
    Extent extent;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> data(
        stbi_load_from_callbacks(&callbacks, &reader, &extent.width, &extent.height, &channels, 4),
        stbi_image_free);
    if (reader.ran_out)
        throw Error(fmt::format("{}: the picture is damaged: the file ends too soon", name));
    if (!data)
        refuse_unreadable(name, bytes);

    Image image(extent);
    static_assert(sizeof(Pixel) == 4 && std::is_trivially_copyable_v<Pixel>);
    std::memcpy(static_cast<void*>(&image[{0, 0}]), data.get(), extent.area() * sizeof(Pixel));
    for (Pixel& pixel : image)
        if (pixel.alpha == 0)
            pixel = {};
    return image;
}

bool is_lossy(std::string_view bytes) {
    return bytes.starts_with("\xff\xd8");
}

std::string encode_png(const Image& image) {
    const bool with_alpha = has_transparency(image);
    std::vector<std::uint8_t> samples;
    samples.reserve(image.extent().area() * 4);
    for (const Pixel pixel : image) {
        samples.insert(samples.end(), {pixel.color.r, pixel.color.g, pixel.color.b});
        if (with_alpha)
            samples.push_back(pixel.alpha);
    }
    std::string file;
    const auto append = [](void* user, void* data, int size) {
        static_cast<std::string*>(user)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &file, image.width(), image.height(), with_alpha ? 4 : 3,
                               samples.data(), 0) == 0)
        throw Error("there is not enough memory to write the picture");
    return file;
}

} // namespace sokotty::inline skin
