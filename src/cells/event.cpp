#include "cells/event.h"

#include "cells/text.h"
#include "core/letter_case.h"

#include <algorithm>
#include <array>

namespace sokotty::inline cells {
namespace {

/// In the order of KeyCode. The only character with a name is the space.
constexpr std::array<std::string_view, 27> code_names{
    "Space",  "Left",   "Up",    "Right", "Down",      "Home", "End", "PgUp", "PgDn",
    "Insert", "Delete", "Enter", "Tab",   "Backspace", "Esc",  "F1",  "F2",   "F3",
    "F4",     "F5",     "F6",    "F7",    "F8",        "F9",   "F10", "F11",  "F12"};
static_assert(code_names.size() == static_cast<std::size_t>(KeyCode::f12) + 1);

/// The characters of a layout, each above what its key gives on a US keyboard.
struct KeyPlaces {
    std::u32string_view local;
    std::u32string_view latin;
};

constexpr auto key_places = std::to_array<KeyPlaces>({
    {U"ёйцукенгшщзхъфывапролджэячсмитьбюіїєў", //
     U"`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o"},
    {U"ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ№", //
     U"~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>S}\"O#"},
    {U"ςερτυθιοπασδφγηξκλζχψωβνμ", //
     U"wertyuiopasdfghjklzxcvbnm"},
    {U"΅ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", //
     U"WERTYUIOPASDFGHJKLZXCVBNM"},
});

char32_t upper(char32_t letter) {
    return letter >= U'a' && letter <= U'z' ? letter - U'a' + U'A' : letter;
}

bool take_prefix(std::string_view& name, std::string_view prefix) {
    if (!equal_ignoring_case(name.substr(0, prefix.size()), prefix))
        return false;
    name.remove_prefix(prefix.size());
    return true;
}

} // namespace

std::string key_name(const Key& key) {
    std::string name = key.ctrl ? "Ctrl+" : "";
    if (key.shift)
        name += "Shift+";
    if (key.code != KeyCode::character || key.character == U' ')
        name += code_names.at(static_cast<std::size_t>(key.code));
    else
        append_utf8(name, key.ctrl ? upper(key.character) : key.character);
    return name;
}

std::optional<Key> parse_key(std::string_view name) {
    Key key;
    key.shift = take_prefix(name, "Shift+");
    key.ctrl = take_prefix(name, "Ctrl+");
    key.shift = key.shift || take_prefix(name, "Shift+");
    for (std::size_t code = 1; code < code_names.size(); ++code) {
        if (equal_ignoring_case(name, code_names.at(code))) {
            key.code = static_cast<KeyCode>(code);
            return key;
        }
    }
    const std::u32string characters = equal_ignoring_case(name, "Space") ? U" " : to_utf32(name);
    if (characters.size() != 1 || clean_text(name) != name)
        return std::nullopt;
    key.character = characters.front();
    if (key.shift && (key.ctrl || upper(key.character) == small_letter(key.character)))
        return std::nullopt; // No terminal can tell it from the key without Shift.
    if (key.shift || key.ctrl)
        key.character = key.shift ? upper(key.character) : small_letter(key.character);
    key.shift = false;
    return key;
}

Key latin_key(Key key) {
    for (const KeyPlaces& places : key_places)
        if (const std::size_t place = places.local.find(key.character); place < places.local.size())
            key.character = places.latin.at(place);
    return key;
}

} // namespace sokotty::inline cells
