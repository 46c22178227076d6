# sokotty_folder(NAME [USES folder...] [LIBRARIES target...] [GENERATED file...])
# Makes the calling folder a static library. USES is all that it may include from the others.
function(sokotty_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES;GENERATED")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(sokotty_${name} STATIC ${sources} ${arg_GENERATED})
  target_include_directories(sokotty_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  list(JOIN arg_USES " " uses)
  set_property(GLOBAL APPEND PROPERTY SOKOTTY_USES "${name} ${uses}")
  list(TRANSFORM arg_USES PREPEND sokotty_)
  target_link_libraries(sokotty_${name} PUBLIC ${arg_USES} fmt::fmt PRIVATE ${arg_LIBRARIES})
  target_link_libraries(sokotty_folders INTERFACE sokotty_${name})
endfunction()

add_library(sokotty_folders INTERFACE)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

# The tests spend their time in these. Elsewhere, optimising would take longer than it saves.
foreach(folder core analysis search skin)
  target_compile_options(sokotty_${folder} PRIVATE $<$<CONFIG:Checked>:-O1>)
endforeach()
# Much code that runs once, or leaves the work to SQLite or to the folders below.
foreach(folder cli screens store)
  target_compile_options(sokotty_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_executable(sokotty main.cpp)
target_link_libraries(sokotty PRIVATE sokotty_cli)
if(SOKOTTY_LINK_IN)
  target_link_options(sokotty PRIVATE -static-libstdc++ -static-libgcc)
endif()
