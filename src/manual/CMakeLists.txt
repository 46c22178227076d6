sokotty_folder(manual USES cli)

add_executable(sokotty_write_manual main.cpp)
target_link_libraries(sokotty_write_manual PRIVATE sokotty_manual)

set(out ${PROJECT_BINARY_DIR}/manual)
set(files ${out}/sokotty.6 ${out}/sokotty.bash ${out}/_sokotty ${out}/sokotty.fish)
add_custom_command(
  OUTPUT ${files}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
  COMMAND sokotty_write_manual ${out}
  DEPENDS sokotty_write_manual
  COMMENT "Writing the manual page and completions"
  VERBATIM)
add_custom_target(manual_files ALL DEPENDS ${files})

install(FILES ${out}/sokotty.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${out}/sokotty.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME sokotty)
install(FILES ${out}/_sokotty DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${out}/sokotty.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
