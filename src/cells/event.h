// What a terminal reports.
#pragma once
#include "cells/screen_geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace sokotty::inline cells {

enum class KeyCode : std::uint8_t {
    character,
    // clang-format off
    left, up, right, down, home, end, page_up, page_down, insert, del,
    enter, tab, backspace, escape,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    // clang-format on
};

/// A character carries its own case, so it never has `shift`; with `ctrl` it is lower case.
struct Key {
    KeyCode code = KeyCode::character;
    char32_t character = 0;
    bool shift = false;
    bool ctrl = false;

    [[nodiscard]] constexpr bool is_printable() const {
        return code == KeyCode::character && !ctrl;
    }
    friend constexpr bool operator==(const Key&, const Key&) = default;
};

/// "u", "R", "Space", "Left", "Shift+Left", "Ctrl+N", "Ctrl+F3", "Enter", "Esc", "Tab",
/// "Backspace", "Delete", "Home", "End", "PgUp", "PgDn".
[[nodiscard]] std::string key_name(const Key& key);

/// The reverse of key_name. Names longer than one character may be in any case.
[[nodiscard]] std::optional<Key> parse_key(std::string_view name);

/// For a letter of the Russian, Ukrainian, Belarusian or Greek layout, what the same key gives on a
/// US keyboard. Any other key stays as it is.
[[nodiscard]] Key latin_key(Key key);

struct Mouse {
    enum class Button : std::uint8_t { left, middle, right, wheel_up, wheel_down };
    enum class Phase : std::uint8_t { press, drag, release };

    Button button = Button::left;
    Phase phase = Phase::press; ///< A wheel notch is a press.
    ScreenPoint point;
    bool ctrl = false;

    friend constexpr bool operator==(const Mouse&, const Mouse&) = default;
};

struct Paste {
    std::string text;
    bool too_large = false; ///< It was discarded, and `text` is empty.

    friend bool operator==(const Paste&, const Paste&) = default;
};

/// The connection has gone, or a signal asks the program to end.
struct Hangup {
    friend constexpr bool operator==(Hangup, Hangup) = default;
};

using Event = std::variant<Key, Mouse, Paste, Hangup>;

} // namespace sokotty::inline cells
