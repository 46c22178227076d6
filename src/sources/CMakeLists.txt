pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ARCHIVE REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)
find_package(Iconv REQUIRED)
sokotty_folder(sources USES formats LIBRARIES PkgConfig::UTF8PROC PkgConfig::ARCHIVE
               PkgConfig::UCHARDET Iconv::Iconv)
