# Turns what `cmake --install` gives into what Debian's policy asks for.
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${usr}/share)
set(doc ${share}/doc/sokotty)

# Games belong in /usr/games, but that is not on the PATH of root or of most containers.
file(MAKE_DIRECTORY ${usr}/games)
file(CHMOD ${usr}/games PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
file(RENAME ${usr}/bin/sokotty ${usr}/games/sokotty)
file(CREATE_LINK ../games/sokotty ${usr}/bin/sokotty SYMBOLIC)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${doc}/LICENSE ${doc}/copyright)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "sokotty (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The changes are in the history of the source repository.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${doc}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/sokotty.6
                COMMAND_ERROR_IS_FATAL ANY)
