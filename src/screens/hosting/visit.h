// The loop for a visitor, which also ends when they use more than their share.
#pragma once
#include "screens/stage.h"

namespace sokotty::inline screens::inline hosting {

struct VisitLimits {
    Duration idle;
    std::size_t memory_mib = 0;
};

enum class VisitEnd : std::uint8_t { left, idle, memory };

[[nodiscard]] VisitEnd run_visit(Stage& stage, VisitLimits limits);

} // namespace sokotty::inline screens::inline hosting
