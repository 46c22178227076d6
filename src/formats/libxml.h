// libxml2, loaded on first use.
#pragma once
#include "formats/shared_library.h"

#include <libxml/parser.h>

#include <string_view>

#define LIBXML(function) SOKOTTY_FROM(SOKOTTY_SONAME_XML, function)

namespace sokotty {

/// Call it before any other function of the library.
inline void start_libxml() {
    [[maybe_unused]] static const bool started = (LIBXML(xmlInitParser)(), true);
}

[[nodiscard]] inline const char* characters_of(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

} // namespace sokotty
