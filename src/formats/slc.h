// SLC, the XML format.
#pragma once
#include "formats/collection.h"
#include "formats/totals.h"

namespace sokotty::inline formats {

/// The root element is `SokobanLevels`.
[[nodiscard]] bool is_slc(std::string_view text);

enum class XmlEncoding : std::uint8_t { declared, utf8 };

/// Never opens a DTD, a schema or an external entity.
[[nodiscard]] Collection read_slc(std::string_view bytes, XmlEncoding encoding,
                                  const ReadContext& context);

/// The `Level` element. It is all ASCII, so it suits a file in any usual encoding.
[[nodiscard]] std::string slc_level(const Level& level, std::size_t number,
                                    std::string_view set_author);
[[nodiscard]] std::string write_slc(const Collection& collection);

} // namespace sokotty::inline formats
