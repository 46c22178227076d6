// Image files to pictures and back. Nothing here touches the disk.
#pragma once
#include "core/bytes.h"
#include "skin/image.h"

#include <string>
#include <string_view>

namespace sokotty::inline skin {

inline constexpr std::size_t max_image_bytes = 64 * mebibyte;
inline constexpr std::size_t max_image_pixels = 16'000'000;
inline constexpr int max_image_side = 16'384;

/// Reads PNG, BMP, JPG or GIF (its first frame). Clear pixels lose their colour. Throws an Error
/// that begins with `name`; the limits are checked before anything is decoded.
[[nodiscard]] Image decode_image(std::string_view name, std::string_view bytes);

/// Whether the file's colours are only near those that were drawn, as in a JPG.
[[nodiscard]] bool is_lossy(std::string_view bytes);

/// With an alpha channel only if the image needs one.
[[nodiscard]] std::string encode_png(const Image& image);

} // namespace sokotty::inline skin
