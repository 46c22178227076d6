pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

sokotty_folder(store USES bundled cells skin sources LIBRARIES PkgConfig::SQLITE)
# As a header: a shared library would be loaded at every start, with or without a config.toml.
target_include_directories(sokotty_store SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
