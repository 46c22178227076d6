#include "sources/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>

namespace sokotty::inline sources {
namespace {

std::string encoding_of(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(
        ucsdet_open(&status), ucsdet_close);
    ucsdet_setText(detector.get(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* const match = ucsdet_detect(detector.get(), &status);
    // With a few words to go on, ICU has only guesses such as UTF-16, in which no board is left.
    constexpr int32_t mere_guess = 10;
    if (match == nullptr || ucsdet_getConfidence(match, &status) <= mere_guess)
        return "windows-1252";
    return ucsdet_getName(match, &status);
}

std::string converted(std::string_view bytes, const std::string& from, const std::string& to) {
    constexpr std::size_t most_growth = 4;
    std::string text(bytes.size() * most_growth, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const int32_t size =
        ucnv_convert(to.c_str(), from.c_str(), text.data(), static_cast<int32_t>(text.size()),
                     bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    text.resize(U_SUCCESS(status) != 0 ? static_cast<std::size_t>(size) : 0);
    return text;
}

} // namespace

bool is_utf8_text(std::string_view bytes) {
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    for (const auto* const end = next + bytes.size(); next < end;) {
        next = std::find_if(next, end - 1, [](auto byte) { return byte == 0 || byte >= 0x80; });
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(next, end - next, &code);
        if (code <= 0)
            return false;
        next += size;
    }
    return true;
}

std::string to_utf8(std::string_view bytes) {
    return is_utf8_text(bytes) ? std::string(bytes) : converted(bytes, encoding_of(bytes), "UTF-8");
}

std::string encoded_like(std::string_view original, std::string text) {
    if (is_utf8_text(original))
        return text;
    std::string bytes = converted(text, "UTF-8", encoding_of(original));
    return to_utf8(bytes) == text ? std::move(bytes) : std::move(text);
}

} // namespace sokotty::inline sources
