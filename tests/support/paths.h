#pragma once
#include <filesystem>

namespace sokotty::test {

/// The real program, built along with the tests.
[[nodiscard]] std::filesystem::path program_path();

/// The top of the source tree.
[[nodiscard]] std::filesystem::path project_path();

} // namespace sokotty::test
