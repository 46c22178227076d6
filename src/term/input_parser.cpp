#include "term/input_parser.h"

#include "cells/text.h"

#include <bit>
#include <utility>

namespace sokotty::term {
namespace {

using namespace std::chrono_literals;

constexpr char escape = '\x1b';
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_body = 256;
constexpr auto sequence_delay = 1s;
// Long, because the rest of a paste that was given up would be taken for keys.
constexpr auto paste_delay = 5s;

unsigned char code_of(char byte) {
    return static_cast<unsigned char>(byte);
}

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_number(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// Whether the bytes start with a whole, known CSI sequence that lacks only its ESC.
bool is_sequence_tail(std::string_view bytes) {
    if (!bytes.starts_with('['))
        return false;
    const std::size_t end = bytes.find_first_not_of("0123456789;<>?", 1);
    return end != std::string_view::npos &&
           (bytes.starts_with("[200~") || decode_csi(bytes.substr(1, end)));
}

} // namespace

std::vector<Input> InputParser::feed(std::string_view bytes, Instant now) {
    if (bytes.empty())
        return {};
    // A bad link can hold back all but the ESC for longer than Esc can wait. Nobody types the
    // rest in one instant, so it still counts as the sequence.
    if (std::exchange(escape_expired_, false) && now - last_byte_ < sequence_delay &&
        is_sequence_tail(bytes))
        state_ = State::escape;
    last_byte_ = now;
    for (const char byte : bytes)
        while (!take(byte)) {
        }
    return std::exchange(inputs_, {});
}

std::optional<Instant> InputParser::deadline() const {
    if (state_ == State::ground)
        return std::nullopt;
    if (state_ == State::escape)
        return last_byte_ + escape_delay_;
    return last_byte_ + (state_ == State::paste ? paste_delay : sequence_delay);
}

std::vector<Input> InputParser::expire(Instant now) {
    if (const auto due = deadline(); due && now >= *due) {
        escape_expired_ = state_ == State::escape;
        abandon();
    }
    return std::exchange(inputs_, {});
}

bool InputParser::take(char byte) {
    switch (state_) {
    case State::ground: return take_in_ground(byte);
    case State::utf8: return take_in_utf8(byte);
    case State::escape: return take_in_escape(byte);
    case State::sequence: return take_in_sequence(byte);
    case State::old_mouse: return take_in_old_mouse(byte);
    case State::paste: return take_in_paste(byte);
    default: return take_in_string(byte);
    }
}

bool InputParser::take_in_ground(char byte) {
    if (byte == escape) {
        state_ = State::escape;
    } else if (code_of(byte) < 0x80) {
        finish(decode_character(code_of(byte)));
    } else if (code_of(byte) >= 0xC2 && code_of(byte) <= 0xF4) {
        state_ = State::utf8;
        keep(byte);
    }
    return true;
}

bool InputParser::take_in_utf8(char byte) {
    if (std::countl_one(code_of(byte)) != 1) {
        abandon();
        return false;
    }
    keep(byte);
    if (std::cmp_equal(body_.size(), std::countl_one(code_of(body_.front()))))
        finish(decode_character(to_utf32(body_).front()));
    return true;
}

bool InputParser::take_in_escape(char byte) {
    introducer_ = byte;
    if (byte == '[' || byte == 'O') {
        state_ = State::sequence;
    } else if (byte == 'P' || byte == ']' || byte == '_') {
        state_ = State::string_start;
    } else if (byte == '\t') { // The Linux console.
        finish(Key{.code = KeyCode::tab, .shift = true});
    } else {
        abandon();
        return false;
    }
    return true;
}

bool InputParser::take_in_sequence(char byte) {
    if (code_of(byte) < 0x20 || code_of(byte) > 0x7E) {
        abandon();
        return false;
    }
    const bool csi = introducer_ == '[';
    if (csi && body_.empty() && byte == 'M') {
        state_ = State::old_mouse;
        return true;
    }
    // The Linux console and rxvt each break the rule for final bytes.
    const bool final =
        byte >= '@' ? !(csi && body_.empty() && byte == '[') : byte == '$' && is_number(body_);
    keep(byte);
    if (final)
        end_sequence();
    return true;
}

void InputParser::end_sequence() {
    if (body_.size() >= longest_body) {
        finish(std::nullopt);
    } else if (introducer_ == 'O') {
        finish(decode_ss3(body_));
    } else {
        const bool starts_paste = body_ == "200~";
        finish(decode_csi(body_));
        if (starts_paste)
            state_ = State::paste;
    }
}

bool InputParser::take_in_string(char byte) {
    if (state_ == State::string_start) {
        const bool is_dcs_mark = introducer_ == 'P' && (byte == '>' || byte == '!');
        if (introducer_ == '_' ? byte == 'G' : is_digit(byte) || is_dcs_mark)
            state_ = State::string;
        else
            abandon();
        return false;
    }
    if (state_ == State::string_escape && byte != '\\') {
        abandon();
        state_ = State::escape;
        return false;
    }
    if (state_ == State::string_escape || byte == '\a')
        end_string();
    else if (byte == escape)
        state_ = State::string_escape;
    else
        keep(byte);
    return true;
}

void InputParser::end_string() {
    if (body_.size() >= longest_body || introducer_ == ']')
        finish(std::nullopt);
    else
        finish(introducer_ == 'P' ? decode_dcs(body_) : decode_apc(body_));
}

bool InputParser::take_in_old_mouse(char byte) {
    keep(byte);
    if (body_.size() < 3)
        return true;
    const auto number = [&](std::size_t place) { return code_of(body_[place]) - 32; };
    // A release does not say of which button.
    const bool released = number(0) % 4 == 3 && number(0) < 32;
    const int code = released ? number(0) - 3 + old_mouse_button_ : number(0);
    const bool in_range = number(1) > 0 && number(2) > 0;
    const auto mouse = in_range ? decode_mouse(code, number(1), number(2), released) : std::nullopt;
    if (mouse && code < 32)
        old_mouse_button_ = code % 4;
    finish(mouse);
    return true;
}

bool InputParser::take_in_paste(char byte) {
    if (byte == paste_end[paste_end_matched_]) {
        if (++paste_end_matched_ == paste_end.size())
            end_paste();
        return true;
    }
    if (paste_end_matched_ == 0) {
        keep_pasted(byte);
        return true;
    }
    for (const char held : paste_end.substr(0, std::exchange(paste_end_matched_, 0)))
        keep_pasted(held);
    return false;
}

void InputParser::keep(char byte) {
    if (body_.size() < longest_body)
        body_ += byte;
}

void InputParser::keep_pasted(char byte) {
    const bool after_return = std::exchange(pasted_return_, byte == '\r');
    if (paste_.too_large || (after_return && byte == '\n'))
        return;
    if (paste_.text.size() < max_paste_bytes_) {
        paste_.text += byte == '\r' ? '\n' : byte;
    } else {
        paste_.too_large = true;
        paste_.text.clear();
        paste_.text.shrink_to_fit();
    }
}

void InputParser::end_paste() {
    paste_end_matched_ = 0;
    pasted_return_ = false;
    finish(std::exchange(paste_, {}));
}

/// What turns out not to begin a sequence was typed; a broken sequence is dropped.
void InputParser::abandon() {
    if (state_ == State::paste) {
        end_paste();
    } else if (state_ == State::escape) {
        finish(Key{KeyCode::escape});
    } else if (state_ == State::string_start || (state_ == State::sequence && body_.empty())) {
        finish(Key{KeyCode::escape});
        finish(decode_character(code_of(introducer_)));
    } else {
        finish(std::nullopt);
    }
}

void InputParser::finish(std::optional<Input> input) {
    if (input)
        inputs_.push_back(std::move(*input));
    state_ = State::ground;
    body_.clear();
}

} // namespace sokotty::term
