#include "term/input.h"

#include <algorithm>
#include <array>

namespace sokotty::term {
namespace {

bool has_bit(int bits, unsigned bit) {
    return (static_cast<unsigned>(bits) & bit) != 0;
}

KeyCode function_key(int number) {
    return static_cast<KeyCode>(static_cast<int>(KeyCode::f1) + number - 1);
}

std::optional<KeyCode> lettered_key(char letter) {
    constexpr std::string_view letters = "ABCDHFPQRS";
    constexpr std::array codes{KeyCode::up,   KeyCode::down, KeyCode::right, KeyCode::left,
                               KeyCode::home, KeyCode::end,  KeyCode::f1,    KeyCode::f2,
                               KeyCode::f3,   KeyCode::f4};
    const std::size_t place = letters.find(letter);
    return place < codes.size() ? std::optional(codes.at(place)) : std::nullopt;
}

std::optional<KeyCode> numbered_key(int number) {
    constexpr std::array editing{KeyCode::home,    KeyCode::insert,    KeyCode::del,  KeyCode::end,
                                 KeyCode::page_up, KeyCode::page_down, KeyCode::home, KeyCode::end};
    if (number >= 1 && number <= 8)
        return editing.at(static_cast<std::size_t>(number - 1));
    constexpr std::array function_numbers{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    const auto* const found = std::find(function_numbers.begin(), function_numbers.end(), number);
    if (found == function_numbers.end())
        return std::nullopt;
    return function_key(static_cast<int>(found - function_numbers.begin()) + 1);
}

/// A modifier parameter is 1, plus 1 for Shift, 2 for Alt and 4 for Ctrl.
constexpr int with_shift = 2;
constexpr int with_ctrl = 5;

std::optional<Input> modified(std::optional<KeyCode> code, int modifier) {
    if (!code)
        return std::nullopt;
    const int bits = std::max(modifier - 1, 0);
    return Key{.code = *code, .shift = has_bit(bits, 1), .ctrl = has_bit(bits, 4)};
}

/// rxvt writes a modified arrow in lower case.
std::optional<KeyCode> rxvt_arrow(char letter) {
    return letter >= 'a' && letter <= 'd' ? lettered_key(static_cast<char>(letter - 'a' + 'A'))
                                          : std::nullopt;
}

std::optional<Input> decode_key(std::string_view parameters, char final) {
    if (parameters.find_first_not_of("0123456789;") != std::string_view::npos)
        return std::nullopt;
    std::vector<int> numbers = parameters_of(parameters);
    numbers.resize(2);
    switch (final) {
    case '~': return modified(numbered_key(numbers[0]), numbers[1]);
    case '$': return modified(numbered_key(numbers[0]), with_shift);
    case '^': return modified(numbered_key(numbers[0]), with_ctrl);
    default: break;
    }
    if (numbers[0] > 1)
        return std::nullopt;
    if (final == 'Z')
        return modified(KeyCode::tab, with_shift);
    if (const auto arrow = rxvt_arrow(final))
        return modified(arrow, with_shift);
    return modified(lettered_key(final), numbers[1]);
}

} // namespace

std::vector<int> parameters_of(std::string_view text) {
    constexpr int largest = 99'999;
    std::vector<int> numbers{0};
    for (const char byte : text) {
        if (byte == ';' || byte == ':')
            numbers.push_back(0);
        else if (byte >= '0' && byte <= '9')
            numbers.back() = std::min(numbers.back() * 10 + (byte - '0'), largest);
    }
    return numbers;
}

std::optional<Input> decode_character(char32_t character) {
    if (character == U'\r' || character == U'\n')
        return Key{KeyCode::enter};
    if (character == U'\t')
        return Key{KeyCode::tab};
    if (character == U'\b' || character == 0x7F)
        return Key{KeyCode::backspace};
    if (character == 0)
        return Key{.character = U' ', .ctrl = true};
    if (character < U' ')
        return Key{.character = character + (character <= 26 ? U'`' : U'@'), .ctrl = true};
    if ((character >= 0x80 && character <= 0x9F) || character == U'\uFFFD')
        return std::nullopt;
    return Key{.character = character};
}

std::optional<Input> decode_csi(std::string_view body) {
    const char final = body.back();
    const std::string_view parameters = body.substr(0, body.size() - 1);
    if (body == "0n")
        return Reply{Reply::Kind::status, {}};
    if (final == 'c' && (body.front() == '?' || body.front() == '>'))
        return Reply{body.front() == '?' ? Reply::Kind::attributes : Reply::Kind::model,
                     std::string(parameters.substr(1))};
    if (final == 't' && body.starts_with("6;"))
        return Reply{Reply::Kind::cell_size, std::string(parameters)};
    if (final == 'S' && body.starts_with("?1;0;"))
        return Reply{Reply::Kind::registers, std::string(parameters.substr(1))};
    if (body == "I" || body == "O")
        return Reply{Reply::Kind::focus, std::string(body)};
    if (parameters == "[" && final >= 'A' && final <= 'E') // The Linux console.
        return Key{function_key(final - 'A' + 1)};
    if (body.front() == '<' && (final == 'M' || final == 'm')) {
        const std::vector<int> numbers = parameters_of(parameters);
        // A drag past the window's top or left edge may be reported with a minus sign.
        if (numbers.size() != 3 || parameters.find('-') != std::string_view::npos)
            return std::nullopt;
        return decode_mouse(numbers[0], numbers[1], numbers[2], final == 'm');
    }
    return decode_key(parameters, final);
}

std::optional<Input> decode_ss3(std::string_view body) {
    if (body == "M")
        return Key{KeyCode::enter};
    // The keypad's "*+,-./" and digits, where an earlier program has left it in application mode.
    if (body.size() == 1 && body[0] >= 'j' && body[0] <= 'y')
        return Key{.character = static_cast<char32_t>(body[0] - 'p' + '0')};
    if (const auto arrow = rxvt_arrow(body.back()))
        return modified(arrow, with_ctrl);
    return modified(lettered_key(body.back()), parameters_of(body).back());
}

std::optional<Input> decode_dcs(std::string_view body) {
    if (body.starts_with(">|"))
        return Reply{Reply::Kind::name, std::string(body.substr(2))};
    if (body.starts_with("1$r"))
        return Reply{Reply::Kind::style, std::string(body.substr(3))};
    if (body.starts_with("1+r"))
        return Reply{Reply::Kind::capability, std::string(body.substr(3))};
    return std::nullopt;
}

std::optional<Input> decode_apc(std::string_view body) {
    if (!body.starts_with("Gi=") || !body.ends_with(";OK"))
        return std::nullopt;
    return Reply{Reply::Kind::image_ok, std::string(body.substr(3, body.find_first_of(",;") - 3))};
}

std::optional<Mouse> decode_mouse(int code, int column, int row, bool released) {
    const int button = code % 4;
    const bool wheel = has_bit(code, 64);
    if (code < 0 || code >= 128 || button > (wheel ? 1 : 2) || (wheel && released))
        return std::nullopt;
    Mouse mouse{.button = static_cast<Mouse::Button>(wheel ? button + 3 : button),
                .point = {std::max(column - 1, 0), std::max(row - 1, 0)},
                .ctrl = has_bit(code, 16)};
    if (released)
        mouse.phase = Mouse::Phase::release;
    else if (has_bit(code, 32) && !wheel)
        mouse.phase = Mouse::Phase::drag;
    return mouse;
}

} // namespace sokotty::term
