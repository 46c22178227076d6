#include "skin/retouch.h"

#include <algorithm>

namespace sokotty::retouch {
namespace {

/// `from` at 0 and `to` at 1, and on beyond them.
Oklab along(Oklab from, Oklab to, float share) {
    return {from.lightness + share * (to.lightness - from.lightness),
            from.a + share * (to.a - from.a), from.b + share * (to.b - from.b)};
}

template <class NewColor>
Edit repaint(NewColor new_color) {
    return [new_color = std::move(new_color)](Image image) {
        const Appearance old = appearance_of(image);
        for_each_point(image.extent(),
                       [&](Point point) { image[point].color = to_rgb(new_color(old, point)); });
        return image;
    };
}

int centre_side(int size) {
    const int margin = (3 * size + 5) / 10;
    return std::max(1, size - 2 * margin);
}

} // namespace

Edit sharpen() {
    return repaint([](const Appearance& old, Point point) {
        constexpr float strength = 0.1F;
        Oklab color = old[point];
        for (const Direction direction : all_directions)
            if (old.contains(point + direction)) {
                const Oklab beside = old[point + direction];
                color.lightness += strength * (old[point].lightness - beside.lightness);
                color.a += strength * (old[point].a - beside.a);
                color.b += strength * (old[point].b - beside.b);
            }
        return color;
    });
}

Edit calm() {
    return [](Image image) {
        constexpr float invisible = 0.014F;
        struct Shade {
            Oklab mean;
            float count = 0;
        };
        std::vector<Shade> shades;
        std::vector<std::size_t> shade_of;
        for (const Oklab color : appearance_of(image)) {
            auto shade = std::find_if(shades.begin(), shades.end(), [&](const Shade& known) {
                return distance(known.mean, color) < invisible;
            });
            if (shade == shades.end())
                shade = shades.emplace(shade);
            shade->mean = along(shade->mean, color, 1 / ++shade->count);
            shade_of.push_back(static_cast<std::size_t>(shade - shades.begin()));
        }
        auto next = shade_of.begin();
        for (Pixel& pixel : image)
            pixel.color = to_rgb(shades[*next++].mean);
        return image;
    };
}

Edit lift(Appearance base, float gain) {
    return repaint([base = std::move(base), gain](const Appearance& old, Point point) {
        return along(base[point], old[point], gain);
    });
}

Edit shift(Grid<float> share, float lightness) {
    return repaint([share = std::move(share), lightness](const Appearance& old, Point point) {
        return Oklab{old[point].lightness + share[point] * lightness, old[point].a, old[point].b};
    });
}

Edit dye(Grid<float> share, float lightness, Rgb hue) {
    return repaint([share = std::move(share), lightness,
                    tint = to_oklab(hue)](const Appearance& old, Point point) {
        return along(old[point], {old[point].lightness + lightness, tint.a, tint.b}, share[point]);
    });
}

Edit mark_centre(Rgb color) {
    return [color](Image image) {
        const int side = centre_side(image.width());
        const int offset = (image.width() - side) / 2;
        for_each_point({side, side}, [&](Point point) {
            const bool rounded_off =
                side > 3 && point.col % (side - 1) == 0 && point.row % (side - 1) == 0;
            if (!rounded_off)
                image[{offset + point.col, offset + point.row}] = opaque(color);
        });
        return image;
    };
}

Edit mark_corners(Rgb color) {
    return [color](Image image) {
        const int side = std::max(1, image.width() / 6);
        const int far = image.width() - side;
        const Image corner({side, side}, opaque(color));
        for (const Point place : {Point{0, 0}, Point{far, far}})
            paste(image, place, corner);
        if (image.width() > 3)
            for (const Point place : {Point{far, 0}, Point{0, far}})
                paste(image, place, corner);
        return image;
    };
}

Grid<float> silhouette(const Appearance& figure, const Appearance& ground) {
    Grid<float> share(figure.extent());
    std::transform(figure.begin(), figure.end(), ground.begin(), share.begin(),
                   [](Oklab a, Oklab b) { return distance(a, b); });
    const float whole = std::max(0.01F, 0.7F * *std::max_element(share.begin(), share.end()));
    for (float& part : share)
        part = std::min(1.0F, part / whole);
    return share;
}

Oklab centre_color(const Appearance& tile) {
    const int side = centre_side(tile.width());
    const int offset = (tile.width() - side) / 2;
    Appearance centre({side, side});
    for_each_point(centre.extent(), [&](Point point) {
        centre[point] = tile[{point.col + offset, point.row + offset}];
    });
    return mean_of(centre);
}

} // namespace sokotty::retouch
