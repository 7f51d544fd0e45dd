add_library(
  warren_core STATIC core/address.cpp core/allowance.cpp core/files.cpp core/invite.cpp
                     core/network.cpp core/pasted_text.cpp core/routes.cpp core/text.cpp
                     core/time.cpp core/trajectory.cpp core/warnings.cpp)
target_include_directories(warren_core PUBLIC .)
target_compile_definitions(warren_core PUBLIC WARREN_VERSION="${PROJECT_VERSION}")
target_link_libraries(warren_core PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)

add_library(warren_toml STATIC toml/toml_table.cpp)
target_link_libraries(warren_toml PUBLIC warren_core PRIVATE tomlplusplus::tomlplusplus)

file(GLOB draw_sources CONFIGURE_DEPENDS draw/*.cpp)
add_library(warren_draw STATIC ${draw_sources})
target_link_libraries(warren_draw PUBLIC warren_core)

# Messages and frames, with no socket.
add_library(warren_wire STATIC wire/actions.cpp wire/compression.cpp wire/diff.cpp wire/frames.cpp
                               wire/json.cpp wire/patch.cpp wire/proxy_header.cpp)
target_link_libraries(warren_wire PUBLIC warren_core warren_proto PRIVATE PkgConfig::zstd)

add_library(warren_recording STATIC recording/download.cpp recording/recording_file.cpp
                                    recording/segments.cpp)
target_link_libraries(warren_recording PUBLIC warren_wire)

# Frames over a socket.
add_library(warren_channel STATIC wire/channel.cpp wire/tls.cpp wire/tls_identity.cpp
                                  wire/tls_session.cpp wire/vouching.cpp)
target_link_libraries(warren_channel PUBLIC warren_wire Boost::headers OpenSSL::SSL
                                            Threads::Threads)
if(WARREN_SANITIZERS MATCHES thread)
  # ThreadSanitizer does not model fences, and GCC warns of each. Asio needs none on our platforms.
  target_compile_definitions(warren_channel PUBLIC BOOST_ASIO_DISABLE_FENCED_BLOCK)
endif()
