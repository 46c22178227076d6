// What a source may hold. Each is far above real use; docs/levels.md states them.
#pragma once
#include "core/bytes.h"

#include <cstddef>

namespace sokotty::inline formats {

inline constexpr std::size_t max_file_bytes = 32 * mebibyte;
/// Of a whole folder or archive.
inline constexpr std::size_t max_unpacked_bytes = 128 * mebibyte;
inline constexpr std::size_t max_files = 50'000;
/// In one list, once its run lengths are written out.
inline constexpr std::size_t max_moves = 10'000'000;

} // namespace sokotty::inline formats
