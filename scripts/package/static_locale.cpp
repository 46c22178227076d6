// ncurses and libarchive need the locale C.UTF-8, which glibc reads from a file even in a static
// program. This carries that file, and hands it over on a system that lacks it.
#include <string_view>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>
#include <zstd.h>

asm(".pushsection .rodata\n"
    ".globl locale_start, locale_end\n" // On aarch64, local ones would get the same address.
    "locale_start: .incbin \"LC_CTYPE.zst\"\n"
    "locale_end: .popsection");

extern "C" {

extern const char locale_start[], locale_end[];

/// The linker's --wrap sends here what glibc opens for itself, and gives the original this name.
int __real___open_nocancel(const char* path, int flags, ...);

int __wrap___open_nocancel(const char* path, int flags, mode_t mode) {
    const int file = __real___open_nocancel(path, flags, mode);
    if (file >= 0 || std::string_view(path) != "/usr/lib/locale/C.utf8/LC_CTYPE")
        return file;
    std::vector<char> bytes(size_t{1} << 19U);
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), locale_start,
                                        static_cast<size_t>(locale_end - locale_start));
    const int copy = memfd_create("LC_CTYPE", MFD_CLOEXEC);
    if (ZSTD_isError(size) == 0 && write(copy, bytes.data(), size) == static_cast<ssize_t>(size))
        return copy;
    close(copy);
    return -1;
}
}
