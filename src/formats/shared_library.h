// Libraries that are loaded on first use, because linking them would slow every start.
#pragma once

namespace sokotty {

/// Throws Error if the library or the symbol is missing. The library stays loaded.
[[nodiscard]] void* find_symbol(const char* soname, const char* name);

template <class Function>
[[nodiscard]] Function* find_function(const char* soname, const char* name) {
    return reinterpret_cast<Function*>(find_symbol(soname, name));
}

} // namespace sokotty

#define SOKOTTY_NAME_OF(function) #function

/// `function`, with the type that its header declares. It is looked up once, under the name that
/// the header's macros give it.
#define SOKOTTY_FROM(soname, function)                                                             \
    ([] {                                                                                          \
        static auto* const looked_up =                                                             \
            ::sokotty::find_function<decltype(function)>(soname, SOKOTTY_NAME_OF(function));       \
        return looked_up;                                                                          \
    }())
