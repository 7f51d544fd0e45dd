# Nothing here links anything of server/, so the client cannot hold a rule.

# Everything between a key and a screenful of cells. None of it knows a terminal or a socket.
add_layer(warren_screens config session widgets actions pages input overlays playing lobby watching
          screens)
target_link_libraries(warren_screens PUBLIC warren_draw warren_recording warren_toml)

# Not every system that can build Warren packages this library.
pkg_check_modules(qrencode IMPORTED_TARGET libqrencode)
if(qrencode_FOUND)
  target_link_libraries(warren_screens PRIVATE PkgConfig::qrencode)
  target_compile_definitions(warren_screens PRIVATE WARREN_HAS_QRENCODE)
else()
  message(WARNING "libqrencode was not found, so the terminal will show links without QR codes.")
endif()

add_layer(warren_connection connection gateway)
target_link_libraries(warren_connection PUBLIC warren_wire OpenSSL::Crypto
                      PRIVATE warren_screens warren_toml warren_transport)

add_layer(warren_terminal terminal)
target_link_libraries(warren_terminal PUBLIC warren_connection warren_screens
                      PRIVATE PkgConfig::ncursesw)

add_executable(warren)
add_folders(warren cli)
target_link_libraries(warren PRIVATE warren_bot warren_terminal CLI11::CLI11)
