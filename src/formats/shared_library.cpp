#include "formats/shared_library.h"

#include "core/error.h"

#include <dlfcn.h>
#include <fmt/core.h>

namespace sokotty {

void* find_symbol(const char* soname, const char* name) {
    void* const library = dlopen(soname, RTLD_LAZY | RTLD_LOCAL);
    void* const symbol = library != nullptr ? dlsym(library, name) : nullptr;
    if (symbol == nullptr)
        throw Error(fmt::format("this needs the library {}, which cannot be loaded", soname));
    return symbol;
}

} // namespace sokotty
