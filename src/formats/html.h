#pragma once
#include "formats/budget.h"

#include <string>
#include <string_view>

namespace sokotty::inline formats {

/// Holds a tag by which a web page is known.
[[nodiscard]] bool has_html_tags(std::string_view text);

/// The text of a UTF-8 page, in lines as a browser would lay it out.
[[nodiscard]] std::string html_to_text(std::string_view html, const TextOrigin& origin);

} // namespace sokotty::inline formats
