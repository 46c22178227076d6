#include "term/pictures/sixel.h"

#include "core/rng.h"
#include "skin/image.h"
#include "support/catch.h"
#include "support/picture_terminal.h"

#include <algorithm>

namespace sokotty::term {
namespace {

Image through_sixel(const Image& image) {
    const std::string bytes = sixel_of(image);
    REQUIRE(bytes.starts_with("\x1bP"));
    REQUIRE(bytes.ends_with("\x1b\\"));
    Image decoded = test::decode_sixel(std::string_view(bytes).substr(2, bytes.size() - 4));
    REQUIRE(decoded.extent() == image.extent());
    return decoded;
}

} // namespace

TEST_CASE("pixel art comes through sixel exactly, with its holes", "[term]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const auto channel = [&] { return static_cast<std::uint8_t>(rng.between(0, 5) * 51); };
        std::vector<Pixel> colors{Pixel{}};
        for (int count = rng.between(0, 40); count > 0; --count)
            colors.push_back(opaque({channel(), channel(), channel()}));
        Image image({rng.between(1, 30), rng.between(1, 30)});
        Pixel pen;
        for (Pixel& pixel : image)
            pixel = pen = rng.below(3) == 0 ? rng.pick(colors) : pen;
        REQUIRE(through_sixel(image) == image);
    }
}

TEST_CASE("a shaded picture stays close, and a small detail keeps its colour", "[term]") {
    Image image({40, 40});
    for (int y = 0; y < 40; ++y)
        for (int x = 0; x < 40; ++x)
            image[{x, y}] = opaque({static_cast<std::uint8_t>(100 + 3 * x),
                                    static_cast<std::uint8_t>(60 + 2 * y), 40});
    image[{7, 9}] = opaque(rgb(0x00ffff));
    const Image decoded = through_sixel(image);
    CHECK(std::equal(image.begin(), image.end(), decoded.begin(), [](Pixel a, Pixel b) {
        return b.alpha == Pixel::solid && channel_distance(a.color, b.color) < 24;
    }));
}

} // namespace sokotty::term
