// The tables. docs/data.md explains them.
#pragma once
#include <span>

namespace sokotty::inline store {

/// Entry N takes a database from version N to N + 1.
using Migrations = std::span<const char* const>;

/// Only ever append to this list, and add tests/fixtures/store/VERSION.sql with each entry.
[[nodiscard]] Migrations migrations();

} // namespace sokotty::inline store
