// Text as lines, and the `key: value` notes that the text formats share.
#pragma once
#include "core/letter_case.h"
#include "formats/totals.h"

#include <optional>
#include <string>
#include <vector>

namespace sokotty::inline formats {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string_view right_trimmed(std::string_view text);
[[nodiscard]] bool has_any(std::string_view text, std::string_view signs);

/// `text` as one line: control characters become spaces.
[[nodiscard]] std::string one_line(std::string_view text);

/// Takes the first line off `text`, with its LF, CR LF or CR, and gives it without.
std::string_view take_line(std::string_view& text);

struct Field {
    std::string_view key;
    std::string_view value;

    [[nodiscard]] bool is(std::string_view word) const { return equal_ignoring_case(key, word); }
};

/// The key is empty if `line` is not a `key: value` note. "Level 1: Easy" is not one.
[[nodiscard]] Field field_of(std::string_view line);

struct Line {
    /// Without mail quote marks, byte order mark, NUL and Ctrl-Z, and with plain spaces.
    std::string text;
    bool in_comment = false; ///< From `Comment:` to `Comment-End:`, both included.
};

using Lines = std::vector<Line>;

/// The lines from `first` up to `end`.
struct LineRange {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
};

[[nodiscard]] Lines read_lines(std::string_view text, const ReadContext& context);

/// Notes as they would be read back, with their comments marked.
[[nodiscard]] Lines lines_of(const std::vector<std::string>& notes);

} // namespace sokotty::inline formats
