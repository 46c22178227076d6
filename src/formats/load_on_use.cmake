# sokotty_load_on_use(TARGET NAME MODULE LIBRARY)
# Gives TARGET the headers of the pkg-config MODULE, and the soname of LIBRARY as
# SOKOTTY_SONAME_<NAME>, but does not link it: see shared_library.h. The global property
# SOKOTTY_LOADED_LIBRARIES lists the files, for packaging.
function(sokotty_load_on_use target name module library)
  pkg_check_modules(${name} REQUIRED ${module})
  find_library(${name}_FILE ${library} HINTS ${${name}_LIBRARY_DIRS} REQUIRED)
  file(REAL_PATH ${${name}_FILE} soname)
  set_property(GLOBAL APPEND PROPERTY SOKOTTY_LOADED_LIBRARIES ${soname})
  if(NOT APPLE)
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${soname} OUTPUT_VARIABLE headers)
    if(headers MATCHES "SONAME +([^\n]+)")
      set(soname ${CMAKE_MATCH_1})
    endif()
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${${name}_INCLUDE_DIRS})
  target_compile_definitions(${target} PRIVATE SOKOTTY_SONAME_${name}="${soname}")
endfunction()
