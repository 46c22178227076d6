file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(sokotty_bench_support STATIC ${support} ${PROJECT_SOURCE_DIR}/tests/support/data.cpp
                                         ${PROJECT_SOURCE_DIR}/tests/support/paths.cpp)
target_include_directories(sokotty_bench_support PUBLIC . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(sokotty_bench_support PUBLIC sokotty_folders)
set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/support/paths.cpp PROPERTIES
                            COMPILE_DEFINITIONS "${SOKOTTY_PATH_DEFINITIONS}")

add_custom_target(benchmarks)
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  add_executable(bench_${name} ${program})
  target_link_libraries(bench_${name} PRIVATE sokotty_bench_support)
  sokotty_use_precompiled(bench_${name})
  add_dependencies(bench_${name} sokotty)
  add_dependencies(benchmarks bench_${name})
endforeach()
