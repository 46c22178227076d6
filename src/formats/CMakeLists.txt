pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(XML REQUIRED IMPORTED_TARGET libxml-2.0)
sokotty_folder(formats USES core LIBRARIES PkgConfig::UTF8PROC PkgConfig::XML)
