#include "formats/lines.h"
#include "formats/slc.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

namespace sokotty::inline formats {
namespace {

/// ASCII that stands for `text` in an element or an attribute. What XML forbids is replaced.
std::string escaped(std::string_view text) {
    constexpr utf8proc_int32_t replacement = 0xFFFD;
    const std::string line =
        std::string(text.substr(0, text.find_first_not_of(' '))) + one_line(text);
    const std::vector<utf8proc_uint8_t> bytes(line.begin(), line.end());
    std::string result;
    for (std::size_t at = 0; at < bytes.size();) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size =
            utf8proc_iterate(&bytes[at], static_cast<utf8proc_ssize_t>(bytes.size() - at), &code);
        at += static_cast<std::size_t>(std::max<utf8proc_ssize_t>(size, 1));
        if (code < 0 || code == 0xFFFE || code == 0xFFFF)
            code = replacement;
        switch (code) {
        case '&': result += "&amp;"; break;
        case '<': result += "&lt;"; break;
        case '>': result += "&gt;"; break;
        case '"': result += "&quot;"; break;
        default:
            if (code < 0x7F)
                result += static_cast<char>(code);
            else
                result += fmt::format("&#{};", code);
        }
    }
    return result;
}

std::string header_elements(const Collection& collection) {
    std::string description;
    std::string email;
    std::string url;
    for (const std::string& note : collection.notes) {
        const Field field = field_of(note);
        if (field.is("email") && email.empty())
            email = fmt::format("  <Email>{}</Email>\n", escaped(field.value));
        else if (field.is("url") && url.empty())
            url = fmt::format("  <Url>{}</Url>\n", escaped(field.value));
        else
            description += escaped(note) + '\n';
    }
    return fmt::format("  <Title>{}</Title>\n  <Description>\n{}  </Description>\n{}{}",
                       escaped(collection.title), description, email, url);
}

} // namespace

std::string slc_level(const Level& level, std::size_t number, std::string_view set_author) {
    const Extent extent = extent_of(level.rows);
    std::string text =
        fmt::format(R"(<Level Id="{}" Width="{}" Height="{}")",
                    level.title.empty() ? std::to_string(number) : escaped(level.title),
                    extent.width, extent.height);
    if (!level.author.empty() && level.author != set_author)
        text += fmt::format(R"( Copyright="{}")", escaped(level.author));
    text += ">\n";
    for (const std::string& row : level.rows)
        text += fmt::format("      <L>{}</L>\n", row);
    return text + "    </Level>";
}

std::string write_slc(const Collection& collection) {
    Extent most;
    for (const Level& level : collection.levels) {
        const Extent extent = extent_of(level.rows);
        most = {std::max(most.width, extent.width), std::max(most.height, extent.height)};
    }
    std::string text = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SokobanLevels>\n";
    text += header_elements(collection);
    text += fmt::format("  <LevelCollection Copyright=\"{}\" MaxWidth=\"{}\" MaxHeight=\"{}\">\n",
                        escaped(collection.author), most.width, most.height);
    std::size_t number = 0;
    for (const Level& level : collection.levels)
        text += fmt::format("    {}\n", slc_level(level, ++number, collection.author));
    return text + "  </LevelCollection>\n</SokobanLevels>\n";
}

} // namespace sokotty::inline formats
