find_package(SQLite3 REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

sokotty_folder(store USES bundled cells skin sources LIBRARIES SQLite::SQLite3)
# As a header: a shared library would be loaded at every start, with or without a config.toml.
target_include_directories(sokotty_store SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
