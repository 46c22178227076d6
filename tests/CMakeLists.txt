find_package(Catch2 QUIET)
pkg_check_modules(VTERM QUIET IMPORTED_TARGET vterm)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
if(NOT Catch2_FOUND OR NOT VTERM_FOUND)
  message(STATUS "The tests need Catch2 and libvterm; scripts/test installs them")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(sokotty_tests EXCLUDE_FROM_ALL ${sources})
add_dependencies(sokotty_tests sokotty)
target_include_directories(sokotty_tests PRIVATE .)
target_compile_options(sokotty_tests PRIVATE -O0)
target_link_libraries(sokotty_tests PRIVATE sokotty_folders Catch2::Catch2 PkgConfig::VTERM
                                            PkgConfig::SQLITE)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_compile_definitions(sokotty_tests PRIVATE SOKOTTY_CATCH2_V3)
  target_link_libraries(sokotty_tests PRIVATE Catch2::Catch2WithMain)
endif()

set_target_properties(sokotty_tests PROPERTIES UNITY_BUILD_MODE GROUP)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

set_source_files_properties(support/paths.cpp PROPERTIES
                            COMPILE_DEFINITIONS "${SOKOTTY_PATH_DEFINITIONS}")

# For scripts/fuzz.
add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/readers.cpp)
target_link_libraries(fuzz_readers PRIVATE sokotty_sources -fsanitize=fuzzer)
add_executable(fuzz_terminal_input EXCLUDE_FROM_ALL fuzz/terminal_input.cpp)
target_link_libraries(fuzz_terminal_input PRIVATE sokotty_term -fsanitize=fuzzer)

get_property(uses GLOBAL PROPERTY SOKOTTY_USES)
list(JOIN uses "\n" uses)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/folder-uses.txt CONTENT "${uses}\n")

include(Catch)
if(SOKOTTY_SANITIZE STREQUAL thread) # The tests that start threads. Tag a new one [threads].
  set(only TEST_SPEC "[threads],[coach],[gallery],[browser],[editor],[result],[solve],*thread*,*stop*")
endif()
catch_discover_tests(sokotty_tests ${only} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 600)

foreach(reader man bash zsh fish)
  set(name "${reader} reads what is installed for it")
  add_test(NAME ${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/installed_test.sh ${PROJECT_BINARY_DIR} ${reader})
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 120)
endforeach()

foreach(manager apt dnf pacman apk zypper brew)
  add_test(NAME "${manager} is asked for the packages that are missing"
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/project/packages_test.sh ${manager})
endforeach()
