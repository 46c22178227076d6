# sokotty_folder(NAME [USES folder...] [LIBRARIES target...])
# Makes the calling folder a static library. USES is all that it may include from the others.
function(sokotty_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(sokotty_${name} STATIC ${sources})
  target_include_directories(sokotty_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  list(TRANSFORM arg_USES PREPEND sokotty_)
  target_link_libraries(sokotty_${name} PUBLIC ${arg_USES} fmt::fmt PRIVATE ${arg_LIBRARIES})
  target_link_libraries(sokotty_folders INTERFACE sokotty_${name})
endfunction()

add_library(sokotty_folders INTERFACE)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
