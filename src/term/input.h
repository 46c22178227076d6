// What arrives from a terminal: the player's events, and answers to the program's questions.
#pragma once
#include "cells/event.h"

#include <vector>

namespace sokotty::term {

struct Reply {
    enum class Kind : std::uint8_t {
        status,     ///< To DSR.
        attributes, ///< To DA1.
        model,      ///< To DA2.
        name,       ///< To XTVERSION.
        style,      ///< To DECRQSS, if it was understood.
        capability, ///< To XTGETTCAP, if the terminal has it.
        cell_size,  ///< "6;HEIGHT;WIDTH", in pixels.
        registers,  ///< To XTSMGRAPHICS: "1;0;COLOURS".
        image_ok,   ///< To a kitty graphics query that succeeded: its id.
        focus,      ///< Unasked, in mode 1004: "I" when the window gains it, "O" when it loses it.
    };

    Kind kind = Kind::status;
    std::string text; ///< Without the sequence's own marks, such as "0;136;0".

    friend bool operator==(const Reply&, const Reply&) = default;
};

using Input = std::variant<Key, Mouse, Paste, Reply>;

/// The parameters of a sequence, split at ';' and ':'. A missing one is 0, and none passes 99,999.
[[nodiscard]] std::vector<int> parameters_of(std::string_view text);

/// Each gives nothing for what has no meaning here. `body` follows the introducer, and ends with
/// the final byte or, for DCS and APC, before the terminator.
[[nodiscard]] std::optional<Input> decode_character(char32_t character);
[[nodiscard]] std::optional<Input> decode_csi(std::string_view body);
[[nodiscard]] std::optional<Input> decode_ss3(std::string_view body);
[[nodiscard]] std::optional<Input> decode_dcs(std::string_view body);
[[nodiscard]] std::optional<Input> decode_apc(std::string_view body);

/// `code` holds the button and modifiers as xterm reports them; `column` and `row` count from 1.
[[nodiscard]] std::optional<Mouse> decode_mouse(int code, int column, int row, bool released);

} // namespace sokotty::term
