// Changes to a whole skin, which its companions follow. Each gives a new skin.
#pragma once
#include "skin/skin.h"

#include <memory>
#include <optional>

namespace sokotty::inline skin {

/// With its finest sheet as the main one, which is the one to edit.
[[nodiscard]] std::shared_ptr<const Skin> finest_first(std::shared_ptr<const Skin> skin);

/// In the companions, only the tiles that look different in `changed` are scaled from it.
[[nodiscard]] std::shared_ptr<const Skin> with_sheet(const Skin& skin, Sheet changed);

/// With its hues turned, in every sheet: those of one kind of square, or of all. Lightness stays,
/// so what was easy to tell apart still is.
[[nodiscard]] std::shared_ptr<const Skin> recolored(const Skin& skin, int degrees,
                                                    std::optional<Role> only);

} // namespace sokotty::inline skin
