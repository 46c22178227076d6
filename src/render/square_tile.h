// From a square of a scene to the skin's tile for it.
#pragma once
#include "render/scene.h"
#include "skin/block_look.h"
#include "skin/tile.h"

namespace sokotty::inline render {

[[nodiscard]] Tile tile_at(const Scene& scene, Point square, AlternativeWall alternative_wall);

/// Whether marks on this floor must be dark to be seen.
[[nodiscard]] bool is_light_floor(const Image& floor);

} // namespace sokotty::inline render
