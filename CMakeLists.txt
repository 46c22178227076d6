cmake_minimum_required(VERSION 3.20)
project(sokotty VERSION 1.0.0 DESCRIPTION "Sokoban for the terminal" LANGUAGES CXX)

option(SOKOTTY_TESTS "Offer the targets sokotty_tests and benchmarks" ON)
option(SOKOTTY_LINK_IN "Link the C++ library into the program" OFF)
set(SOKOTTY_SANITIZE OFF CACHE STRING "address (or ON) for AddressSanitizer and UBSan, or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# For the tests: with assertions, ours and the standard library's, and quick to build.
set(CMAKE_CXX_FLAGS_CHECKED -D_GLIBCXX_ASSERTIONS)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Each folder is compiled as one file. Turn it off for quick rebuilds of single files.
option(CMAKE_UNITY_BUILD "Compile each folder at once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A warning should not keep anyone from playing, nor another compiler's from testing.
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 14)\\.")
  set(warnings_as_errors $<$<NOT:$<CONFIG:Release>>:-Werror>)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual ${warnings_as_errors}
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # False alarms inside std::string (GCC bug 105329).
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__cpp_lib_jthread version SOKOTTY_HAS_JTHREAD)
  if(NOT SOKOTTY_HAS_JTHREAD) # libc++ 18 and 19 have it only on request.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
  endif()
endif()
if(SOKOTTY_SANITIZE STREQUAL thread)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
elseif(SOKOTTY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU) # Instrumented code sets off false alarms.
    add_compile_options(-Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow)
  endif()
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

add_subdirectory(src)
if(SOKOTTY_TESTS)
  enable_testing()
  set(SOKOTTY_PATH_DEFINITIONS SOKOTTY_BINARY="$<TARGET_FILE:sokotty>"
                               SOKOTTY_PROJECT="${PROJECT_SOURCE_DIR}")
  add_subdirectory(tests)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
  add_subdirectory(scripts/campaign EXCLUDE_FROM_ALL)
endif()

install(TARGETS sokotty)
install(FILES LICENSE TYPE DOC)
install(PROGRAMS scripts/set-up-host DESTINATION ${CMAKE_INSTALL_DATADIR}/sokotty)
file(GLOB site_scripts scripts/sites/*)
install(PROGRAMS ${site_scripts} DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
include(scripts/package/package.cmake)
