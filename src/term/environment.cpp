#include "term/environment.h"

#include "cells/text.h"
#include "core/letter_case.h"

#include <fmt/format.h>
#include <langinfo.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>

namespace sokotty::term {
namespace {

std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool names_truecolor_terminal(const std::string& term) {
    constexpr std::array names{"kitty", "ghostty", "foot", "alacritty", "wezterm"};
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return term.find(name) != std::string::npos; });
}

bool set_locale(const char* name) {
    return std::setlocale(LC_CTYPE, name) != nullptr;
}

} // namespace

bool Environment::is_dec_terminal() const {
    return term.starts_with("vt") && !term.starts_with("vte");
}

bool Environment::is_linux_console() const {
    return term.starts_with("linux");
}

bool Environment::may_be_gnu_screen() const {
    return in_screen || (term.starts_with("screen") && !in_tmux);
}

Environment read_environment() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (locale.empty())
            locale = variable(name);
    return {.term = variable("TERM"),
            .colorterm = variable("COLORTERM"),
            .locale = locale,
            .no_color = !variable("NO_COLOR").empty(),
            .in_tmux = !variable("TMUX").empty(),
            .in_screen = !variable("STY").empty(),
            .over_ssh = !variable("SSH_TTY").empty()};
}

DepthFinding depth_from(const Environment& environment, EntryColors colors) {
    const std::string term = "TERM=" + environment.term;
    if (environment.no_color)
        return {ColorDepth::none, "NO_COLOR is set"};
    if (colors.count < 8 || (environment.is_dec_terminal() && colors.count > 8))
        return {ColorDepth::none, term + " has no colours"};
    if (environment.is_linux_console())
        return {ColorDepth::ansi16, "this is the Linux console"};
    // COLORTERM is inherited from outside, and GNU screen garbles direct colour.
    if (environment.may_be_gnu_screen())
        return {ColorDepth::ansi256, "this looks like GNU screen", false};
    if (environment.colorterm == "truecolor" || environment.colorterm == "24bit")
        return {ColorDepth::truecolor, "COLORTERM=" + environment.colorterm};
    if (colors.direct || names_truecolor_terminal(environment.term))
        return {ColorDepth::truecolor, term + " has it"};
    return {colors.count >= 256 ? ColorDepth::ansi256 : ColorDepth::ansi16,
            fmt::format("its terminfo entry has {} colours", colors.count), false};
}

UnicodeFinding adopt_locale(const Environment& environment) {
    const std::string& name = environment.locale;
    if (environment.is_dec_terminal())
        return {false, "TERM=" + environment.term + " has only ASCII"};
    if (!name.empty() && set_locale(""))
        return {std::string_view(nl_langinfo(CODESET)) == "UTF-8", "the locale is " + name};
    // SSH passes on the name of a locale that the server may lack, or no name at all.
    const bool wanted = name.empty() || contains_ignoring_case(name, "utf");
    return {wanted && (set_locale("C.UTF-8") || set_locale("en_US.UTF-8")),
            name.empty() ? "no locale is set" : "the locale " + name + " is not installed"};
}

} // namespace sokotty::term
