#include "term/terminfo.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

// Last, because they define macros with everyday names.
#include <curses.h>
#include <term.h>

namespace sokotty::term {
namespace {

/// An entry's capabilities, by their terminfo names.
struct Capabilities {
    std::set<std::string_view> flags;
    std::map<std::string_view, int> numbers;
    std::map<std::string_view, std::string> strings;

    [[nodiscard]] int number_of(std::string_view name) const {
        return numbers.contains(name) ? numbers.at(name) : -1;
    }
    [[nodiscard]] std::string string_of(std::string_view name) const {
        return strings.contains(name) ? strings.at(name) : "";
    }
};

std::vector<std::string_view> names_in(const char* const* list) {
    std::vector<std::string_view> names;
    for (; *list != nullptr; ++list)
        names.emplace_back(*list);
    return names;
}

std::optional<Capabilities> installed_capabilities(const std::string& term) {
    int status = 0;
    if (term.empty() || setupterm(term.c_str(), STDOUT_FILENO, &status) != OK)
        return std::nullopt;
    Capabilities found;
    for (const std::string_view name : names_in(boolnames))
        if (tigetflag(name.data()) > 0)
            found.flags.insert(name);
    if (tigetflag("RGB") > 0 || tigetflag("Tc") > 0)
        found.flags.insert("RGB");
    for (const std::string_view name : names_in(numnames))
        if (const int value = tigetnum(name.data()); value >= 0)
            found.numbers[name] = value;
    for (const std::string_view name : names_in(strnames))
        if (const char* const value = tigetstr(name.data());
            value != nullptr && reinterpret_cast<std::intptr_t>(value) != -1)
            found.strings[name] = value;
    del_curterm(cur_term);
    return found;
}

/// What xterm has in common with every terminal and multiplexer that imitates it.
Capabilities built_in_capabilities(const std::string& term) {
    if (term == "dumb")
        return {};
    Capabilities common{.flags = {"am", "msgr", "xenl"},
                        .numbers = {{"colors", 256}},
                        .strings = {{"cr", "\r"},
                                    {"cub1", "\b"},
                                    {"cub", "\x1b[%p1%dD"},
                                    {"cud", "\x1b[%p1%dB"},
                                    {"cuf", "\x1b[%p1%dC"},
                                    {"cuu", "\x1b[%p1%dA"},
                                    {"cup", "\x1b[%i%p1%d;%p2%dH"},
                                    {"home", "\x1b[H"},
                                    {"clear", "\x1b[H\x1b[2J"},
                                    {"ed", "\x1b[J"},
                                    {"el", "\x1b[K"},
                                    {"bold", "\x1b[1m"},
                                    {"smul", "\x1b[4m"},
                                    {"rev", "\x1b[7m"},
                                    {"smam", "\x1b[?7h"},
                                    {"rmam", "\x1b[?7l"},
                                    {"civis", "\x1b[?25l"},
                                    {"cnorm", "\x1b[?25h"},
                                    {"smcup", "\x1b[?1049h"},
                                    {"rmcup", "\x1b[?1049l"}}};
    if (term.starts_with("xterm")) // GNU screen erases in the default colour.
        common.flags.insert("bce");
    return common;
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

Capabilities with_every_color(Capabilities entry) {
    entry.flags.erase("ccc");
    entry.numbers["colors"] = 0x1000100;
    entry.numbers["pairs"] = 0x100000;
    entry.numbers["cols"] = 80; // Some entries have no size; the real one comes later.
    entry.numbers["lines"] = 24;
    entry.strings["setaf"] = color_capability(3);
    entry.strings["setab"] = color_capability(4);
    entry.strings["op"] = "\x1b[39;49m";
    // sgr and sgr0 also choose a character set each time, which is never needed here.
    entry.strings["sgr0"] = "\x1b[m";
    // Many terminals that call themselves xterm lack rep.
    for (const char* name : {"initc", "oc", "setf", "setb", "rep", "sgr", "smacs", "rmacs"})
        entry.strings.erase(name);
    return entry;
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
std::string compiled(const Capabilities& entry) {
    const std::string name = std::string(TerminfoEntry::private_name) + '\0';
    std::string flags;
    for (const std::string_view flag : names_in(boolnames))
        append(flags, entry.flags.contains(flag), 1);
    std::string numbers;
    for (const std::string_view number : names_in(numnames))
        append(numbers, entry.number_of(number), 4);
    std::string offsets;
    std::string table;
    for (const std::string_view string : names_in(strnames)) {
        const std::string value = entry.string_of(string);
        append(offsets, value.empty() ? -1 : static_cast<int>(table.size()));
        if (!value.empty())
            table += value + '\0';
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

TerminfoEntry load_entry(const std::string& term) {
    const std::optional<Capabilities> installed = installed_capabilities(term);
    const Capabilities entry = installed ? *installed : built_in_capabilities(term);
    return {.name = installed ? term : "",
            .colors = {entry.number_of("colors"), entry.flags.contains("RGB")},
            .is_ansi = entry.string_of("cup").starts_with("\x1b["),
            .leave_screen = entry.string_of("rmcup"),
            .private_form = "hex:" + in_hex(compiled(with_every_color(entry)))};
}

} // namespace sokotty::term
