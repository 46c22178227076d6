#include "sources/archive.h"

#include "core/error.h"
#include "sources/encoding.h"
#include "sources/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <locale>
#include <memory>

namespace sokotty::inline sources {
namespace {

/// libarchive gives names in the thread's locale, and none at all if they do not fit it.
class Utf8Locale {
public:
    Utf8Locale() = default;
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() {
        uselocale(previous_);
        if (locale_ != nullptr)
            freelocale(locale_);
    }

private:
    static locale_t open() {
        const locale_t plain = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return plain != nullptr ? plain : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr); // macOS
    }

    locale_t locale_ = open();
    locale_t previous_ = uselocale(locale_);
};

std::string fault_in(archive* reader, std::string_view name) {
    const char* const cause = archive_error_string(reader);
    return fmt::format("{}: cannot be unpacked: {}", name, cause != nullptr ? cause : "damaged");
}

void read_member(archive* reader, SourceFile& member,
                 const std::function<void(std::size_t, std::size_t)>& count) {
    std::array<char, 16384> block{};
    while (const auto size = archive_read_data(reader, block.data(), block.size())) {
        if (size < 0) {
            member = {member.name, "", fault_in(reader, member.name)};
            return;
        }
        count(0, static_cast<std::size_t>(size));
        member.bytes.append(block.data(), static_cast<std::size_t>(size));
        check_file_size(member.bytes.size(), member.name);
    }
}

/// Only ar, uuencode and WARC pack into text. A mail is read for its own text, whatever it carries.
bool is_plain_text(std::string_view bytes) {
    return bytes.find('\0') == std::string_view::npos && is_utf8(bytes) &&
           !bytes.starts_with("!<arch>") && !bytes.starts_with("begin") &&
           !bytes.starts_with("WARC/");
}

/// All but mtree, which lists files that it does not hold, and may take a board for its comments.
void support_all_formats(archive* reader) {
    archive_read_support_filter_all(reader);
    for (const auto support :
         {archive_read_support_format_7zip, archive_read_support_format_ar,
          archive_read_support_format_cab, archive_read_support_format_cpio,
          archive_read_support_format_empty, archive_read_support_format_iso9660,
          archive_read_support_format_lha, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_format_raw,
          archive_read_support_format_tar, archive_read_support_format_warc,
          archive_read_support_format_xar, archive_read_support_format_zip})
        support(reader);
    archive_clear_error(reader); // A filter that this libarchive was built without leaves one.
}

/// By its specification, a zip has its names in code page 437 unless they are UTF-8.
std::string path_of(archive* reader, archive_entry* entry, const std::string& encoding) {
    const char* const stored = archive_entry_pathname(entry);
    if (stored == nullptr || is_utf8(stored))
        return stored != nullptr ? stored : "unnamed";
    const bool is_zip = (archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
    return to_utf8(stored, is_zip && encoding.empty() ? "CP437" : encoding);
}

bool is_hidden_path(const std::filesystem::path& path) {
    return std::any_of(path.begin(), path.end(),
                       [](const std::filesystem::path& part) { return is_hidden(part.native()); });
}

} // namespace

bool is_hidden(std::string_view name) {
    return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX";
}

bool read_archive(const SourceFile& packed,
                  const std::function<void(std::size_t files, std::size_t bytes)>& count,
                  const std::function<void(SourceFile)>& take) {
    if (is_plain_text(packed.bytes))
        return false;
    const Utf8Locale locale;
    const std::unique_ptr<archive, int (*)(archive*)> owner(archive_read_new(), archive_read_free);
    archive* const reader = owner.get();
    support_all_formats(reader);
    int status = archive_read_open_memory(reader, packed.bytes.data(), packed.bytes.size());
    archive_entry* entry = nullptr;
    while (status >= ARCHIVE_WARN &&
           (status = archive_read_next_header(reader, &entry)) >= ARCHIVE_WARN) {
        if (status == ARCHIVE_EOF)
            return true;
        const bool is_raw = archive_format(reader) == ARCHIVE_FORMAT_RAW;
        if (is_raw && archive_filter_code(reader, 0) == ARCHIVE_FILTER_NONE)
            return false;
        count(1, 0);
        const std::string path = path_of(reader, entry, packed.encoding);
        // The members of an ar archive may have no type.
        const auto type = archive_entry_filetype(entry);
        const bool is_file = type == AE_IFREG || (type == 0 && archive_entry_size(entry) > 0);
        const bool is_wanted = is_file && !is_hidden_path(path);
        if (!is_wanted) {
            // Passing over it may mean inflating it.
            count(0, static_cast<std::size_t>(archive_entry_size(entry)));
            continue;
        }
        SourceFile member{.name = is_raw ? packed.name : packed.name + '/' + path,
                          .encoding = packed.encoding};
        read_member(reader, member, count);
        if (is_raw && !member.problem.empty())
            break;
        take(std::move(member));
    }
    throw Error(fault_in(reader, packed.name));
}

} // namespace sokotty::inline sources
