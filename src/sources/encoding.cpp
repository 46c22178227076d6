#include "sources/encoding.h"

#include "core/letter_case.h"
#include "formats/lines.h"

#include <iconv.h>
#include <uchardet.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>

namespace sokotty::inline sources {
namespace {

/// Empty if uchardet cannot tell.
std::string detected_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

/// Nothing if iconv does not know both encodings.
std::optional<std::string> converted(std::string_view bytes, const std::string& from,
                                     const std::string& to) {
    // To iconv, the empty name means the locale's encoding.
    if (from.empty() || to.empty())
        return std::nullopt;
    const iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string text;
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool is_stuck =
            iconv(converter, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block.data(), out);
        if (is_stuck) {
            text += "\uFFFD";
            ++in;
            --left;
        }
    }
    char* out = block.data();
    std::size_t room = block.size();
    iconv(converter, nullptr, nullptr, &out, &room); // It may hold back a letter for its accent.
    text.append(block.data(), out);
    iconv_close(converter);
    return text;
}

/// The iconv of musl, GNU libiconv, macOS and the BSDs each lack some of glibc's spellings.
/// Text that is called Latin-1 or GB2312 often has signs of the wider encoding, as browsers know.
std::string iconv_name(const std::string& name) {
    constexpr std::array<std::array<const char*, 2>, 6> spellings{
        {{"ibm866", "CP866"},
         {"uhc", "CP949"},
         {"iso-8859-1", "WINDOWS-1252"},
         {"gb2312", "GB18030"},
         {"mac-cyrillic", "MACCYRILLIC"},
         {"mac-centraleurope", "MACCENTRALEUROPE"}}};
    for (const auto& [usual, other] : spellings) {
        if (equal_ignoring_case(name, usual) && converted("", other, "UTF-8"))
            return other;
    }
    return name;
}

} // namespace

bool is_utf8(std::string_view bytes) {
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    const auto* const end = next + bytes.size();
    while ((next = std::find_if(next, end, [](auto byte) { return byte >= 0x80; })) != end) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(next, end - next, &code);
        if (size < 0)
            return false;
        next += size;
    }
    return true;
}

bool is_known_encoding(const std::string& name) {
    return converted("", iconv_name(name), "UTF-8").has_value();
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
    if (encoding.empty() && is_utf8(bytes))
        return std::string(bytes);
    const std::string name = iconv_name(encoding.empty() ? detected_encoding(bytes) : encoding);
    return converted(bytes, is_known_encoding(name) ? name : "UTF-8", "UTF-8").value_or("");
}

std::string encoded_like(std::string_view original, std::string text) {
    if (is_utf8(original))
        return text;
    std::optional<std::string> bytes =
        converted(text, "UTF-8", iconv_name(detected_encoding(original)));
    return bytes && to_utf8(*bytes) == text ? std::move(*bytes) : std::move(text);
}

} // namespace sokotty::inline sources
