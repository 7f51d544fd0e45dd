# What `cmake --install` puts where, and the two Debian packages that `cpack` makes of it.
include(GNUInstallDirs)
set(WARREN_PACKAGER "The Warren project <packages@warren.example.org>"
    CACHE STRING "Whom the packages name as their maintainer")
set(share ${CMAKE_INSTALL_DATADIR})

function(install_gzipped file destination component)
  cmake_path(GET file FILENAME name)
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  install(CODE "execute_process(COMMAND gzip -9nc \"${file}\" OUTPUT_FILE \"${packed}\"
                                COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
  install(FILES ${packed} DESTINATION ${destination} COMPONENT ${component})
endfunction()

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

# Any further arguments are the files that credit what is built into the program.
function(install_program name component)
  install(TARGETS ${name} COMPONENT ${component})
  install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/man/${name}.6 ${share}/man/man6 ${component})
  install_gzipped(${CMAKE_CURRENT_BINARY_DIR}/changelog ${share}/doc/${name} ${component})
  install(FILES ${manual} DESTINATION ${share}/doc/${name} COMPONENT ${component})
  set(copyright ${CMAKE_CURRENT_BINARY_DIR}/${name}.copyright)
  set(parts ${PROJECT_SOURCE_DIR}/LICENSE ${ARGN})
  install(CODE "set(parts \"${parts}\")
                execute_process(COMMAND cat \${parts}
                                OUTPUT_FILE \"${copyright}\" COMMAND_ERROR_IS_FATAL ANY)"
          COMPONENT ${component})
  install(FILES ${copyright} RENAME copyright DESTINATION ${share}/doc/${name}
          COMPONENT ${component})
  install(FILES completions/warren.bash RENAME ${name}
          DESTINATION ${share}/bash-completion/completions COMPONENT ${component})
  install(FILES completions/warren.zsh RENAME _${name}
          DESTINATION ${share}/zsh/vendor-completions COMPONENT ${component})
endfunction()

install_program(warren client)
# A bot's author needs the protocol's messages, and perhaps no server.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/proto/warren DESTINATION ${share}/warren/proto
        COMPONENT client FILES_MATCHING PATTERN *.proto)
set(examples ${PROJECT_SOURCE_DIR}/docs/examples)
install(DIRECTORY ${examples}/mod DESTINATION ${share}/doc/warren/examples COMPONENT client)
install(PROGRAMS ${examples}/bot/bot.py DESTINATION ${share}/doc/warren/examples/bot
        COMPONENT client)

if(WARREN_SERVER)
  install_program(warren-server server ${CMAKE_CURRENT_SOURCE_DIR}/debian/copyright-note
                  ${PROJECT_BINARY_DIR}/page/credits.txt)
  install(PROGRAMS warren-setup TYPE SBIN COMPONENT server)
  install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/man/warren-setup.8 ${share}/man/man8 server)
  install(FILES systemd/warren-server.service DESTINATION lib/systemd/system COMPONENT server)
  install(FILES server.toml ssh/sshd.conf cluster/haproxy.cfg DESTINATION ${share}/warren
          COMPONENT server)
  install(FILES web/Caddyfile web/tunnel.conf web/tunnel-sshd.conf web/warren-tunnel.service
          DESTINATION ${share}/warren COMPONENT server)
  install(FILES cluster/Caddyfile RENAME cluster.Caddyfile DESTINATION ${share}/warren
          COMPONENT server)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${WARREN_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dungeon crawl that friends play together")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SECTION net) # "games" is for programs in /usr/games, which is not on root's path.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME warren)
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS warren-server)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION
    "This is the terminal client, with which to play or watch on any server.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME warren-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "passwd, libpq5 (>= 12)") # ldd does not show libpq.
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS "warren, tzdata") # An event may name a time zone.
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/preinst
                                              ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst
                                              ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "This is the server, for one player, a public host or a cluster.
It also serves a web page on which to play in a browser.")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
