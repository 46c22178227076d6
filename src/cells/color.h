#pragma once
#include <cstdint>

namespace sokotty::inline cells {

/// sRGB.
struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

/// From 0xRRGGBB.
[[nodiscard]] constexpr Rgb rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

enum class ColorDepth : std::uint8_t { none, ansi16, ansi256, truecolor };

/// The terminal's own default, an entry of its palette, or a direct colour.
class Color {
public:
    constexpr Color() = default;
    explicit constexpr Color(Rgb direct)
        : code_(palette_size + (direct.r << 16 | direct.g << 8 | direct.b)) {}
    [[nodiscard]] static constexpr Color palette(std::uint8_t entry) {
        Color color;
        color.code_ = entry;
        return color;
    }

    [[nodiscard]] constexpr bool is_default() const { return code_ < 0; }
    [[nodiscard]] constexpr bool is_direct() const { return code_ >= palette_size; }
    /// Requires is_direct().
    [[nodiscard]] constexpr Rgb direct() const {
        return rgb(static_cast<std::uint32_t>(code_ - palette_size));
    }
    /// -1 for the default, 0 to 255 for the palette, and 256 + 0xRRGGBB for a direct colour.
    [[nodiscard]] constexpr std::int32_t code() const { return code_; }

    friend constexpr bool operator==(Color, Color) = default;

private:
    static constexpr std::int32_t palette_size = 256;

    std::int32_t code_ = -1;
};

} // namespace sokotty::inline cells
