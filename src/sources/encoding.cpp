#include "sources/encoding.h"

#include "formats/shared_library.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <utf8proc.h>

#include <memory>

#define ICU_I18N(function) SOKOTTY_FROM(SOKOTTY_SONAME_ICU_I18N, function)
#define ICU_UC(function) SOKOTTY_FROM(SOKOTTY_SONAME_ICU_UC, function)

namespace sokotty {
namespace {

std::string encoding_of(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(
        ICU_I18N(ucsdet_open)(&status), ICU_I18N(ucsdet_close));
    ICU_I18N(ucsdet_setText)
    (detector.get(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* const match = ICU_I18N(ucsdet_detect)(detector.get(), &status);
    return match != nullptr ? ICU_I18N(ucsdet_getName)(match, &status) : "UTF-8";
}

} // namespace

bool is_utf8_text(std::string_view bytes) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the library takes unsigned
    // bytes.
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    for (const auto* const end = next + bytes.size(); next < end;) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(next, end - next, &code);
        if (code <= 0)
            return false;
        next += size;
    }
    return true;
}

std::string to_utf8(std::string_view bytes) {
    if (is_utf8_text(bytes))
        return std::string(bytes);
    constexpr std::size_t most_growth = 3;
    std::string text(bytes.size() * most_growth, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const int32_t size = ICU_UC(ucnv_convert)("UTF-8", encoding_of(bytes).c_str(), text.data(),
                                              static_cast<int32_t>(text.size()), bytes.data(),
                                              static_cast<int32_t>(bytes.size()), &status);
    text.resize(U_SUCCESS(status) != 0 ? static_cast<std::size_t>(size) : 0);
    return text;
}

} // namespace sokotty
