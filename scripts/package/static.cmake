# Included after project() by build-static: links every library's archive into the program.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
set(PKG_CONFIG_ARGN --static)
add_compile_options(-ffunction-sections -fdata-sections)
# The warnings are glibc's, that looking up a user may load a module. Only an unset HOME leads there.
add_link_options(-static -s LINKER:--gc-sections,--no-warnings)

# Debian has no archive of fmt.
add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# libarchive and libxml2 were compiled for glibc's iconv, and must get GNU libiconv too.
set(Iconv_IS_BUILT_IN FALSE)
set(Iconv_INCLUDE_DIR /opt/iconv CACHE PATH "")
set(Iconv_LIBRARY /opt/iconv/libiconv.a CACHE FILEPATH "")
foreach(function iconv_open iconv iconv_close)
  add_link_options(LINKER:--defsym=${function}=lib${function})
endforeach()

file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/LC_CTYPE.zst PATHS /usr/lib/locale/C.utf8/LC_CTYPE
     FORMAT raw COMPRESSION Zstd)
add_library(static_locale OBJECT ${CMAKE_CURRENT_LIST_DIR}/static_locale.cpp)
link_libraries($<TARGET_OBJECTS:static_locale>)
add_link_options(LINKER:--wrap=__open_nocancel)

# What a player never waits for is compiled for size, once the folders are there.
function(compile_small)
  foreach(folder app cli screens sources store term)
    target_compile_options(sokotty_${folder} PRIVATE -Os)
  endforeach()
endfunction()
cmake_language(DEFER CALL compile_small)
