pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw>=6.1)
sokotty_folder(term USES cells core skin LIBRARIES PkgConfig::NCURSES)
