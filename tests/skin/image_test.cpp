#include "core/error.h"
#include "core/rng.h"
#include "skin/image_file.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/skins.h"

using namespace sokotty;

namespace {

constexpr Pixel black = opaque(rgb(0x000000));
constexpr Pixel white = opaque(rgb(0xffffff));

Image row_of(const std::vector<Pixel>& pixels) {
    Image image({static_cast<int>(pixels.size()), 1});
    std::copy(pixels.begin(), pixels.end(), image.begin());
    return image;
}

std::string refusal_of(std::string_view bytes) {
    try {
        static_cast<void>(decode_image("a.png", bytes));
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

/// One pixel, whose four bytes are all 1. What lies between the header and it is all 0x80.
std::string bmp_of(char header, char bits, char compression, std::size_t between) {
    std::string bmp = "BM" + std::string(12 + static_cast<std::size_t>(header), '\0');
    const bool is_os2 = header == 12;
    bmp[10] = static_cast<char>(bmp.size() + between);
    bmp[14] = header;
    bmp[18] = bmp[is_os2 ? 20 : 22] = bmp[is_os2 ? 22 : 26] = 1;
    bmp[is_os2 ? 24 : 28] = bits;
    if (!is_os2)
        bmp[30] = compression;
    return bmp + std::string(between, '\x80') + std::string(4, '\1');
}

} // namespace

TEST_CASE("averaging mixes light, not sRGB values", "[skin]") {
    CHECK(resized(row_of({black, white}), {1, 1}) == row_of({opaque(rgb(0xbcbcbc))}));
}

TEST_CASE("averaging weighs a pixel by how much of it is covered", "[skin]") {
    // One third of the light is sRGB 156.
    const Pixel third = opaque({156, 156, 156});
    CHECK(resized(row_of({black, white, black}), {2, 1}) == row_of({third, third}));
}

TEST_CASE("a clear pixel lends no colour to its neighbours", "[skin]") {
    const Image half = resized(row_of({opaque(rgb(0xff0000)), {rgb(0x00ff00), 0}}), {1, 1});
    CHECK(half == row_of({{rgb(0xff0000), 128}}));
}

TEST_CASE("nearest takes the pixel at the centre", "[skin]") {
    CHECK(resized(row_of({black, white, black}), {1, 1}, Resize::nearest) == row_of({white}));
}

TEST_CASE("a picture comes back from its PNG unchanged", "[skin]") {
    Image image = test::flat_tiles({4, 8}, 3);
    CHECK(decode_image("a.png", encode_png(image)) == image);
    image[{1, 1}] = {};
    image[{2, 1}].alpha = 77;
    CHECK(decode_image("a.png", encode_png(image)) == image);
}

TEST_CASE("a file that is no picture is refused with its cause", "[skin]") {
    const std::string png = encode_png(test::flat_tiles({4, 8}, 8));
    CHECK(refusal_of("") == "a.png: the file is empty");
    CHECK(refusal_of("#####\n#@$.#\n") == "a.png: not a PNG, BMP, JPG or GIF picture");
    CHECK(refusal_of(png.substr(0, png.size() / 2)).starts_with("a.png: the picture is damaged"));
}

TEST_CASE("a picture past the limit is refused by its header alone", "[skin]") {
    std::string png = encode_png(Image({1, 1}, black));
    constexpr std::size_t width_at = 16;
    png.replace(width_at, 8, std::string("\0\0\x20\0\0\0\x20\0", 8));
    CHECK(refusal_of(png).starts_with("a.png: 8192x8192 pixels is too large"));
}

TEST_CASE("a BMP that ends too soon is refused, not padded", "[skin]") {
    const auto folder = test::test_data("skins/made");
    if (!folder)
        return;
    for (const char* name : {"diagnostic-4x8-24bit.bmp", "diagnostic-4x8-8bit.bmp"}) {
        const std::string bmp = test::file_contents(*folder / name);
        CHECK(refusal_of(bmp) == "accepted");
        CHECK(refusal_of(bmp.substr(0, bmp.size() - 100)).ends_with("the file ends too soon"));
    }
}

TEST_CASE("a BMP that would be misread is refused, with what is odd about it", "[skin]") {
    const auto is_refused_for = [](const std::string& bmp, const std::string& cause) {
        return refusal_of(bmp) ==
               "a.png: cannot read a BMP with " + cause + "; save it again as a PNG";
    };
    CHECK(is_refused_for(bmp_of(12, 4, 0, 48), "an OS/2 palette"));
    CHECK(is_refused_for(bmp_of(64, 24, 0, 0), "an OS/2 header"));
    CHECK(is_refused_for(bmp_of(56, 32, 3, 0), "Photoshop's colour masks"));
    CHECK(is_refused_for(bmp_of(40, 8, 1, 8), "run-length compression"));
    CHECK(is_refused_for(bmp_of(40, 24, 0, 8), "a gap before its pixels"));
    CHECK(is_refused_for(bmp_of(40, 2, 0, 16), "2 bits a pixel"));
    CHECK(is_refused_for(bmp_of(40, 8, 0, 4), "colours that its palette lacks"));
    CHECK(decode_image("a", bmp_of(40, 8, 0, 8)) == row_of({opaque(rgb(0x808080))}));
    CHECK(decode_image("a", bmp_of(12, 24, 0, 0)) == row_of({opaque(rgb(0x010101))}));
}

TEST_CASE("a mangled skin loads or is refused by name", "[skin]") {
    const std::string png = encode_png(test::flat_tiles({4, 8}, 10));
    Rng rng(7);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        std::string bytes = png;
        bytes[rng.below(bytes.size())] = static_cast<char>(rng.below(std::size_t{256}));
        try {
            static_cast<void>(load_sheet("a.png", bytes));
        } catch (const Error& error) {
            CHECK(std::string_view(error.what()).starts_with("a.png: "));
            ++refused;
        }
    }
    CHECK(refused > 0);
}
