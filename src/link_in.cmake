# Loading these as shared libraries takes about as long as a small ncurses program needs in all.
# What is linked in comes first, so the linker drops the shared library as unneeded.
include(CheckCXXSourceCompiles)
target_link_options(sokotty PRIVATE LINKER:--as-needed,--gc-sections)

function(sokotty_check_link result source)
  set(CMAKE_REQUIRED_LIBRARIES ${ARGN})
  check_cxx_source_compiles("${source}" ${result})
endfunction()

# The shared fmt would load the shared C++ library, and Debian has no other.
if(fmt_VERSION MATCHES "^9\\.")
  set(runtime -static-libstdc++ -static-libgcc)
  sokotty_check_link(SOKOTTY_HAS_STATIC_RUNTIME "int main() { throw 0; }" ${runtime})
  if(SOKOTTY_HAS_STATIC_RUNTIME)
    target_sources(sokotty PRIVATE linked_in_fmt.cpp)
    target_link_options(sokotty PRIVATE ${runtime})
  endif()
endif()

find_library(SOKOTTY_SQLITE_ARCHIVE libsqlite3.a)
if(SOKOTTY_SQLITE_ARCHIVE)
  set(sqlite -Wl,--whole-archive ${SOKOTTY_SQLITE_ARCHIVE} -Wl,--no-whole-archive)
  sokotty_check_link(SOKOTTY_HAS_STATIC_SQLITE "int main() {}" ${sqlite})
  if(SOKOTTY_HAS_STATIC_SQLITE)
    target_link_options(sokotty PRIVATE ${sqlite})
  endif()
endif()
