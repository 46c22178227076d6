#include "term/terminfo.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

// Last, because they define macros with everyday names.
#include <curses.h>
#include <term.h>

namespace sokotty::term {
namespace {

std::optional<std::string> string_capability(const char* name) {
    const char* const value = tigetstr(name);
    if (value == nullptr || reinterpret_cast<std::intptr_t>(value) == -1)
        return std::nullopt;
    return value;
}

/// `base` is 3 for the foreground and 4 for the background.
std::string color_capability(int base) {
    return fmt::format("\x1b[%?%p1%{{8}}%<%t{0}%p1%d"
                       "%e%p1%{{16}}%<%t{1}%p1%{{8}}%-%d"
                       "%e%p1%{{256}}%<%t{0}8;5;%p1%d"
                       "%e{0}8;2;%p1%{{256}}%-%{{65536}}%/%d;"
                       "%p1%{{256}}%-%{{256}}%/%{{255}}%&%d;%p1%{{255}}%&%d%;m",
                       base, base + 6);
}

bool private_flag(std::string_view name) {
    return name != "ccc" && tigetflag(name.data()) > 0;
}

int private_number(std::string_view name) {
    if (name == "colors")
        return 0x1000100;
    if (name == "pairs")
        return 0x100000;
    if (name == "cols" || name == "lines") // Some entries have none; the real size comes later.
        return name == "cols" ? 80 : 24;
    return std::max(tigetnum(name.data()), -1);
}

std::optional<std::string> private_string(std::string_view name) {
    if (name == "setaf" || name == "setab")
        return color_capability(name == "setaf" ? 3 : 4);
    if (name == "op")
        return "\x1b[39;49m";
    // sgr and sgr0 also choose a character set each time, which is never needed here.
    if (name == "sgr0")
        return "\x1b[m";
    // Many terminals that call themselves xterm lack rep.
    constexpr std::array dropped{"initc", "oc", "setf", "setb", "rep", "sgr", "smacs", "rmacs"};
    if (std::find(dropped.begin(), dropped.end(), name) != dropped.end())
        return std::nullopt;
    return string_capability(name.data());
}

std::vector<std::string_view> names_in(const char* const* list) {
    std::vector<std::string_view> names;
    for (; *list != nullptr; ++list)
        names.emplace_back(*list);
    return names;
}

/// Little-endian.
template <class Integer>
void append(std::string& bytes, Integer value, unsigned size = 2) {
    for (unsigned place = 0; place < size; ++place)
        bytes += static_cast<char>(static_cast<std::uint32_t>(value) >> (8 * place));
}

void pad(std::string& bytes) {
    bytes.resize(bytes.size() + bytes.size() % 2);
}

/// In the format of term(5), with 32-bit numbers.
std::string compile_private_entry() {
    const std::string name = std::string(Entry::private_name) + '\0';
    std::string flags;
    for (const std::string_view flag : names_in(boolnames))
        append(flags, private_flag(flag), 1);
    std::string numbers;
    for (const std::string_view number : names_in(numnames))
        append(numbers, private_number(number), 4);
    std::string offsets;
    std::string table;
    for (const std::string_view string : names_in(strnames)) {
        const auto value = private_string(string);
        append(offsets, value ? static_cast<int>(table.size()) : -1);
        if (value)
            table += *value + '\0';
    }

    constexpr std::size_t magic = 01036;
    std::string bytes;
    for (const std::size_t field :
         {magic, name.size(), flags.size(), numbers.size() / 4, offsets.size() / 2, table.size()})
        append(bytes, field);
    bytes += name + flags;
    pad(bytes);
    bytes += numbers + offsets + table;
    pad(bytes);
    // One extension, the flag RGB. Without it ncurses builds a palette of 450 MiB.
    for (const int field : {1, 0, 0, 1, 4, 1, 0})
        append(bytes, field);
    return bytes + "RGB" + '\0';
}

std::string in_hex(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const char byte : bytes) {
        hex += digits[static_cast<unsigned char>(byte) / 16U];
        hex += digits[static_cast<unsigned char>(byte) % 16U];
    }
    return hex;
}

} // namespace

std::optional<Entry> load_entry(const std::string& term) {
    for (const char* const name : {term.c_str(), "xterm-256color", "xterm"}) {
        int status = 0;
        if (*name == '\0' || setupterm(name, STDOUT_FILENO, &status) != OK)
            continue;
        Entry entry{.name = name,
                    .colors = {tigetnum("colors"), tigetflag("RGB") > 0 || tigetflag("Tc") > 0},
                    .is_ansi = string_capability("cup").value_or("").starts_with("\x1b["),
                    .leave_screen = string_capability("rmcup").value_or(""),
                    .private_form = "hex:" + in_hex(compile_private_entry())};
        del_curterm(cur_term);
        return entry;
    }
    return std::nullopt;
}

} // namespace sokotty::term
