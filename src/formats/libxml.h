// What the readers of SLC and HTML share of libxml2.
#pragma once

#include <libxml/parser.h>

#include <string_view>

namespace sokotty::inline formats {

/// Call it before any other function of the library.
inline void start_libxml() {
    [[maybe_unused]] static const bool started = (xmlInitParser(), true);
}

[[nodiscard]] inline const char* characters_of(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

} // namespace sokotty::inline formats
