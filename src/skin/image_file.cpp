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
