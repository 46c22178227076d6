include(load_on_use.cmake)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
sokotty_folder(formats USES core LIBRARIES PkgConfig::UTF8PROC ${CMAKE_DL_LIBS})
sokotty_load_on_use(sokotty_formats XML libxml-2.0 xml2)
