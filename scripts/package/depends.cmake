# dpkg-shlibdeps cannot see the libraries that are loaded only when needed, so ask who owns them.
if(CPACK_GENERATOR STREQUAL DEB)
  foreach(library IN LISTS CPACK_SOKOTTY_LOADED_LIBRARIES)
    cmake_path(GET library FILENAME name)
    execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    list(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ${owner})
  endforeach()
  list(REMOVE_DUPLICATES CPACK_DEBIAN_PACKAGE_DEPENDS)
  list(JOIN CPACK_DEBIAN_PACKAGE_DEPENDS ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()
