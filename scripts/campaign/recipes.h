#pragma once
#include "search/generator/recipe.h"

#include <iosfwd>

namespace sokotty::generator {

/// Finds `name` in a list of recipes; the head of recipes.txt gives the form. Throws Error.
[[nodiscard]] Recipe read_recipe(std::istream& list, const std::string& name);

} // namespace sokotty::generator
