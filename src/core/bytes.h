#pragma once
#include <cstddef>

namespace sokotty {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

} // namespace sokotty
