#include "formats/move_text.h"

#include "formats/limits.h"
#include "formats/lines.h"
#include "formats/runs.h"

#include <fmt/format.h>

namespace sokotty::inline formats {
namespace {

/// The bytes of the UTF-8 character that `text` starts with.
std::string_view first_character(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U)
        ++size;
    return text.substr(0, size);
}

std::string without_spaces(std::string_view text) {
    std::string signs;
    signs.reserve(text.size());
    for (std::size_t place = 1; !text.empty(); ++place) {
        const std::string_view sign = first_character(text);
        text.remove_prefix(sign.size());
        const char first = sign.front();
        if (sign.size() == 1 &&
            (from_letter(first) || (first >= '0' && first <= '9') || has_any(sign, "()*")))
            signs += first;
        else if (!trimmed(sign).empty() && sign != "\u00A0" && sign != byte_order_mark &&
                 sign != "\x1A")
            throw Error(fmt::format("character {}: '{}' is not a move", place, sign));
    }
    return signs;
}

} // namespace

Moves read_moves(std::string_view text) {
    if (std::optional<Moves> plain = text.size() <= max_moves ? parse_lurd(text) : std::nullopt)
        return std::move(*plain);
    const std::string signs = without_spaces(text);
    const std::optional<std::size_t> size = expanded_size(signs);
    if (!size)
        throw Error("a count with no move after it, a count of 0, or an unmatched parenthesis");
    if (*size > max_moves)
        throw Error("too large: the limit is 10,000,000 moves in one list");
    Moves moves;
    moves.reserve(*size);
    for (const char sign : expand_runs(signs)) {
        if (const std::optional<Move> move = from_letter(sign))
            moves.push_back(*move);
    }
    return moves;
}

} // namespace sokotty::inline formats
