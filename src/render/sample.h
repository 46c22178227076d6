// A small level that shows off a skin: every kind of square, and walls thin, thick and alone.
#pragma once
#include "render/scene.h"

namespace sokotty::inline render {

[[nodiscard]] Scene sample_scene();

} // namespace sokotty::inline render
