# Defines bundled_KIND() over the files of the top folder KIND that match the pattern.
function(embed kind pattern)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${kind}/${pattern})
  add_custom_command(
    OUTPUT ${kind}.cpp
    COMMAND ${CMAKE_COMMAND} -DKIND=${kind} "-DFILES=${files}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake ${files}
    VERBATIM)
endfunction()

embed(levels *.sok)
embed(skins *.png)
sokotty_folder(bundled GENERATED levels.cpp skins.cpp)
target_compile_options(sokotty_bundled PRIVATE -Wno-overlength-strings)
