// What an artist would want to be told about a skin.
#pragma once
#include "skin/block_look.h"
#include "skin/skin.h"

#include <memory>

namespace sokotty::inline skin {

struct SkinFinding {
    bool fault = false; ///< Otherwise it is only worth knowing.
    std::string text;   ///< A sentence.
};

/// Blank tiles, tiles that look alike when small, and what YSokoban would show differently.
[[nodiscard]] std::vector<SkinFinding> check_skin(const std::shared_ptr<const Skin>& skin,
                                                  const BlockLook& look);

} // namespace sokotty::inline skin
