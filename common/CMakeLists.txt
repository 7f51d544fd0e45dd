add_layer(warren_core core)
target_compile_definitions(warren_core PUBLIC WARREN_VERSION="${PROJECT_VERSION}")
target_link_libraries(warren_core PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)

add_layer(warren_toml toml)
target_link_libraries(warren_toml PUBLIC warren_core PRIVATE tomlplusplus::tomlplusplus)

add_layer(warren_draw draw)
target_link_libraries(warren_draw PUBLIC warren_core)

add_layer(warren_bot bot)
target_link_libraries(warren_bot PUBLIC warren_core)

add_layer(warren_wire wire)
target_link_libraries(warren_wire PUBLIC warren_core warren_proto PRIVATE PkgConfig::zstd)

add_layer(warren_recording recording)
target_link_libraries(warren_recording PUBLIC warren_wire)

add_layer(warren_transport transport)
target_link_libraries(warren_transport PUBLIC warren_wire Boost::headers OpenSSL::SSL
                                              Threads::Threads)
if(WARREN_SANITIZERS MATCHES thread)
  # ThreadSanitizer does not model fences, and GCC warns of each. Asio needs none on our platforms.
  target_compile_definitions(warren_transport PUBLIC BOOST_ASIO_DISABLE_FENCED_BLOCK)
endif()
