#include "term/sequences.h"

#include <fmt/format.h>

#include <cstdint>

namespace sokotty::term {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t place = 0; place < 3; ++place)
            bits =
                bits << 8U | (place < group.size() ? static_cast<std::uint8_t>(group[place]) : 0U);
        for (std::size_t place = 0; place < 4; ++place)
            text += place <= group.size() ? digits[(bits >> (18 - 6 * place)) % 64] : '=';
    }
    return text;
}

std::string cursor_to(ScreenPoint point) {
    return fmt::format("\x1b[{};{}H", point.y + 1, point.x + 1);
}

std::string through_tmux(std::string_view bytes) {
    std::string wrapped = "\x1bPtmux;";
    for (const char byte : bytes)
        wrapped.append(byte == '\x1b' ? 2 : 1, byte);
    return wrapped + "\x1b\\";
}

std::string emergency_reset(std::string_view leave_screen) {
    constexpr std::string_view cancel_sequence = "\x18";
    constexpr std::string_view plain_style_cursor_and_wrapping = "\x1b[m\x1b[?25h\x1b[?7h";
    return fmt::format("{}{}{}{}{}{}{}", cancel_sequence, end_update, mouse_off, paste_marks_off,
                       focus_reports_off, plain_style_cursor_and_wrapping, leave_screen);
}

std::string clipboard_offer(std::string_view text) {
    return "\x1b]52;c;" + base64(text) + "\a";
}

} // namespace sokotty::term
