// Comparing what a PictureTerminal shows with the pictures that were composed for it.
#pragma once
#include "cells/cell_buffer.h"

namespace sokotty::test {

/// The pictures and sprites of a frame as one image, clear where there is none.
[[nodiscard]] Image pixels_of(const CellBuffer& frame, Extent cell);

/// Whether both are clear in the same places, and elsewhere differ by at most `tolerance` in the
/// mean of channel_distance.
[[nodiscard]] bool look_alike(const Image& a, const Image& b, double tolerance = 0);

} // namespace sokotty::test
