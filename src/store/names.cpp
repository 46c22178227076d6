#include "store/names.h"

#include "core/letter_case.h"
#include "formats/lines.h"

#include <algorithm>

namespace sokotty::inline store {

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
        return colon != std::string_view::npos &&
               equal_ignoring_case(trimmed(note.substr(0, colon)), key) &&
               equal_ignoring_case(trimmed(note.substr(colon + 1)), "yes");
    });
}

} // namespace sokotty::inline store
