#include "store/names.h"

#include "cells/text.h"
#include "formats/lines.h"

#include <algorithm>

namespace sokotty::inline store {
namespace {

bool is_ascii(char sign) {
    return static_cast<unsigned char>(sign) < 0x80;
}

} // namespace

bool same_name(std::string_view a, std::string_view b) {
    if (a.size() != b.size())
        return false;
    // Most pairs part at a plain letter or digit, which spares folding both names.
    const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin());
    constexpr unsigned case_bit = 0x20;
    if (in_a != a.end() && is_ascii(*in_a) && is_ascii(*in_b) &&
        static_cast<unsigned>(*in_a ^ *in_b) != case_bit)
        return false;
    return equal_ignoring_case(a, b);
}

bool name_starts_with(std::string_view name, std::string_view start) {
    return same_name(name.substr(0, start.size()), start);
}

std::string one_of(const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (place > 0)
            text += place + 1 == names.size() ? " or " : ", ";
        text += names[place];
    }
    return text;
}

bool says_yes(const std::vector<std::string>& notes, std::string_view key) {
    return std::any_of(notes.begin(), notes.end(), [&](std::string_view note) {
        const std::size_t colon = note.find(':');
        return colon != std::string_view::npos && same_name(trimmed(note.substr(0, colon)), key) &&
               same_name(trimmed(note.substr(colon + 1)), "yes");
    });
}

} // namespace sokotty::inline store
