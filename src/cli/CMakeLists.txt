find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Each commands/NAME.cpp defines NAME_command(), so a new command touches no other file.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/commands commands/*.cpp)
list(TRANSFORM commands REPLACE "(.*)\\.cpp" "Command \\1_command()@" OUTPUT_VARIABLE declarations)
list(TRANSFORM commands REPLACE "\\.cpp" "_command()" OUTPUT_VARIABLE calls)
list(JOIN declarations "\n" declarations)
string(REPLACE "@" ";" declarations "${declarations}")
list(JOIN calls ", " calls)
configure_file(command_table.cpp.in command_table.cpp @ONLY)

list(REMOVE_ITEM folders cli manual)
sokotty_folder(cli USES ${folders} LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json
               GENERATED ${CMAKE_CURRENT_BINARY_DIR}/command_table.cpp)
