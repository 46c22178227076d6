#include "manual/roff.h"

#include "cells/text.h"

#include <cstdint>
#include <fmt/format.h>
#include <sstream>

namespace sokotty::manual {
namespace {

/// Left alone, most of these would be typeset as look-alikes that a shell does not take.
std::string glyph(char32_t character) {
    switch (character) {
    case U'\\': return "\\e";
    case U'-': return "\\-";
    case U'\'': return "\\(aq";
    case U'"': return "\\(dq";
    case U'`': return "\\(ga";
    case U'^': return "\\(ha";
    case U'~': return "\\(ti";
    default:
        return character < 0x80 ? std::string(1, static_cast<char>(character))
                                : fmt::format("\\[u{:04X}]", std::uint32_t{character});
    }
}

} // namespace

std::string escaped(std::string_view text) {
    std::string roff = text.starts_with('.') ? "\\&" : "";
    for (const char32_t character : to_utf32(clean_text(text)))
        roff += glyph(character);
    return roff;
}

std::string section(std::string_view title) {
    return fmt::format(".SH \"{}\"\n", escaped(title));
}

std::string subsection(std::string_view title) {
    return fmt::format(".SS \"{}\"\n", escaped(title));
}

std::string paragraphs(std::string_view text) {
    std::string roff;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);)
        roff += fmt::format(".PP\n{}\n", escaped(line));
    return roff;
}

std::string entry(std::string_view term, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", escaped(term), escaped(meaning));
}

} // namespace sokotty::manual
