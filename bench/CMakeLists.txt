pkg_check_modules(VTERM QUIET IMPORTED_TARGET vterm)
if(NOT VTERM_FOUND)
  return()
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
set(shared data.cpp emulator.cpp paths.cpp picture_terminal.cpp process.cpp pty.cpp scripted_game.cpp)
list(TRANSFORM shared PREPEND ${PROJECT_SOURCE_DIR}/tests/support/)
add_library(sokotty_bench_support STATIC ${support} ${shared})
target_include_directories(sokotty_bench_support PUBLIC . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(sokotty_bench_support PUBLIC sokotty_folders PkgConfig::VTERM)
set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/support/paths.cpp PROPERTIES
                            COMPILE_DEFINITIONS "${SOKOTTY_PATH_DEFINITIONS}")

add_custom_target(benchmarks)
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  add_executable(bench_${name} ${program})
  target_link_libraries(bench_${name} PRIVATE sokotty_bench_support)
  add_dependencies(bench_${name} sokotty)
  add_dependencies(benchmarks bench_${name})
endforeach()

pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)
add_executable(smallest_ncurses baseline/smallest_ncurses.cpp)
target_link_libraries(smallest_ncurses PRIVATE PkgConfig::NCURSES)
target_link_options(smallest_ncurses PRIVATE LINKER:--as-needed) # No C++ library to load.
add_dependencies(bench_terminal smallest_ncurses)
