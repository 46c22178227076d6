pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
sokotty_folder(core LIBRARIES PkgConfig::UTF8PROC)
