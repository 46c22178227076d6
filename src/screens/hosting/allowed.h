// All that a visitor of `sokotty host` may do. An action that is not listed here does not exist for
// them: not on a key, in help, after `:` or behind a click.
#pragma once
#include "screens/kit/action.h"

#include <span>

namespace sokotty::inline screens::inline hosting {

struct Allowed {
    std::string_view group;
    std::string_view actions; ///< Their names, with spaces between.
};

[[nodiscard]] std::span<const Allowed> allowed_to_visitors();

/// A Permit.
[[nodiscard]] bool visitor_may(const ActionGroup& group, const Action& action);

} // namespace sokotty::inline screens::inline hosting
