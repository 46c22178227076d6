// A second opinion on legibility, which shares no arithmetic with the enhancer: CIELAB instead of
// OKLab, a quarter of the tile instead of a root mean square, and five kinds of eyesight.
#pragma once
#include "skin/image.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <string_view>
#include <vector>

namespace sokotty::test {

using Triple = std::array<double, 3>;
using Mixture = std::array<Triple, 3>;

struct Eyesight {
    std::string_view name;
    Mixture mixture; ///< Of linear red, green and blue.
    double least;    ///< The contrast that is asked for. About 2.3 can just be seen.
};

inline constexpr Triple luminance{0.2126, 0.7152, 0.0722};

/// Colour blindness is that of Machado, Oliveira and Fernandes (2009), at full severity.
inline constexpr std::array<Eyesight, 5> eyesights{{
    {"usual", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, 10},
    {"grey", {luminance, luminance, luminance}, 5},
    {"protan",
     {{{0.152286, 1.052583, -0.204868},
       {0.114503, 0.786281, 0.099216},
       {-0.003882, -0.048116, 1.051998}}},
     5},
    {"deutan",
     {{{0.367322, 0.860646, -0.227968},
       {0.280085, 0.672501, 0.047413},
       {-0.011820, 0.042940, 0.968881}}},
     5},
    {"tritan",
     {{{1.255528, -0.076749, -0.178779},
       {-0.078411, 0.930809, 0.147602},
       {0.004733, 0.691367, 0.303900}}},
     5},
}};

inline Triple mixed(const Mixture& mixture, const Triple& light) {
    Triple result{};
    std::ranges::transform(mixture, result.begin(), [&](const Triple& row) {
        return std::clamp(std::inner_product(row.begin(), row.end(), light.begin(), 0.0), 0.0, 1.0);
    });
    return result;
}

inline Triple cielab(Rgb color, const Eyesight& eyes) {
    const auto linear = [](double level) {
        return level <= 10 ? level / 255 / 12.92 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    const auto root = [](double share) {
        return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116;
    };
    // XYZ, as shares of white.
    constexpr Mixture to_xyz{{{0.4339, 0.3762, 0.1899}, luminance, {0.0177, 0.1095, 0.8728}}};
    const auto [x, y, z] =
        mixed(to_xyz, mixed(eyes.mixture, {linear(color.r), linear(color.g), linear(color.b)}));
    return {116 * root(y) - 16, 500 * (root(x) - root(y)), 200 * (root(y) - root(z))};
}

/// The mean CIE 1976 difference over the quarter of the pixels that differ most.
inline double contrast(const Image& a, const Image& b, const Eyesight& eyes) {
    std::vector<double> gaps;
    for_each_point(a.extent(), [&](Point point) {
        const Triple one = cielab(a[point].color, eyes);
        const Triple other = cielab(b[point].color, eyes);
        gaps.push_back(std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]));
    });
    std::ranges::sort(gaps, std::greater());
    gaps.resize((gaps.size() + 3) / 4);
    return std::accumulate(gaps.begin(), gaps.end(), 0.0) / static_cast<double>(gaps.size());
}

} // namespace sokotty::test
