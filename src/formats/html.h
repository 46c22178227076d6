#pragma once
#include "formats/totals.h"

#include <string>
#include <string_view>

namespace sokotty::inline formats {

/// Holds a tag by which a web page is known.
[[nodiscard]] bool has_html_tags(std::string_view text);

/// The encoding that a `meta` tag names, or else nothing.
[[nodiscard]] std::string declared_charset(std::string_view html);

/// The text of a UTF-8 page, in lines as a browser would lay it out.
[[nodiscard]] std::string html_to_text(std::string_view html, const ReadContext& context);

} // namespace sokotty::inline formats
