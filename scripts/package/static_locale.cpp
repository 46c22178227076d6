// ncurses and libarchive need the locale C.UTF-8, which glibc reads from a file even in a static
// program. This carries that file, and hands it over on a system that lacks it.
#include <fcntl.h>
#include <string_view>
#include <sys/mman.h>
#include <unistd.h>

#define LOCALE_FILE "/usr/lib/locale/C.utf8/LC_CTYPE"

asm(".pushsection .rodata\n"
    "locale_start: .incbin \"" LOCALE_FILE "\"\n"
    "locale_end: .popsection");

extern "C" {

extern const char locale_start[], locale_end[];

/// The linker's --wrap sends here what glibc opens for itself, and gives the original this name.
int __real___open_nocancel(const char* path, int flags, ...);

int __wrap___open_nocancel(const char* path, int flags, mode_t mode) {
    const int file = __real___open_nocancel(path, flags, mode);
    if (file >= 0 || std::string_view(path) != LOCALE_FILE)
        return file;
    const int copy = memfd_create("LC_CTYPE", MFD_CLOEXEC);
    const ssize_t size = locale_end - locale_start;
    if (write(copy, locale_start, static_cast<size_t>(size)) == size)
        return copy;
    close(copy);
    return -1;
}
}
