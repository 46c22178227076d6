find_package(Catch2 REQUIRED)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(sokotty_tests ${sources})
target_include_directories(sokotty_tests PRIVATE .)
target_compile_options(sokotty_tests PRIVATE -O0)
target_link_libraries(sokotty_tests PRIVATE sokotty_folders Catch2::Catch2 PkgConfig::VTERM)
add_test(NAME all COMMAND sokotty_tests)
