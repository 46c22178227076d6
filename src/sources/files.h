// Whole files in and out. Every failure is an Error that names the path and the cause.
#pragma once
#include <iosfwd>
#include <string>
#include <string_view>

namespace sokotty::inline sources {

/// Throws if `size` is more than max_file_bytes.
void check_file_size(std::size_t size, std::string_view name);

/// Refuses more than max_file_bytes.
[[nodiscard]] std::string read_file(const std::string& path);
[[nodiscard]] std::string read_stream(std::istream& in, std::string_view name);

/// Creates or replaces the file in one step, so that a crash leaves the old or the new contents.
/// It keeps its permissions, a symbolic link is followed, and a device or pipe is just written to.
void replace_file(const std::string& path, std::string_view bytes);

/// "screen.2" comes before "screen.10", and letter case only breaks ties.
[[nodiscard]] bool natural_less(std::string_view a, std::string_view b);

} // namespace sokotty::inline sources
