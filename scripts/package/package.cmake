# `cpack -G DEB`. What needs dpkg, or is Debian's own layout, waits until cpack runs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The sokotty developers <developers@sokotty.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sokoban for the terminal, with skins and mouse play")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Push every box onto a goal, with the keys or by clicking a box and then its
target. The board is drawn as characters or as a YSokoban skin in half-block
cells, also over SSH. It reads the common level formats, keeps your progress,
and has a solver and a level editor.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS curl)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS cavepacker-data)
include(CPack)
