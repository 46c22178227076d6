find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)

sokotty_folder(skin USES core cells LIBRARIES PkgConfig::ZLIB)
target_include_directories(sokotty_skin SYSTEM PRIVATE ${STB_INCLUDE_DIR})
set_source_files_properties(stb.cpp PROPERTIES COMPILE_OPTIONS -Wno-old-style-cast
                                               SKIP_UNITY_BUILD_INCLUSION ON)
