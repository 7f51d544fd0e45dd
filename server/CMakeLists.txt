# Files become pairs of string literals, so that the program needs no file beside it.
function(as_literals variable prefix)
  file(GLOB paths CONFIGURE_DEPENDS ${ARGN})
  set(pairs "")
  foreach(path IN LISTS paths)
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    string(APPEND pairs "{\"${prefix}${name}\", R\"file(${text})file\"},")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  set(${variable} "${pairs}" PARENT_SCOPE)
endfunction()

# The rules. They link no network, protobuf, storage, logging or terminal library.
add_layer(warren_game game)
target_link_libraries(warren_game PUBLIC warren_core PRIVATE Boost::headers PkgConfig::sodium)

as_literals(WARREN_CONTENT_FILES "built-in " content/*.toml)
configure_file(content/built_in.cpp.in built_in.cpp @ONLY)
add_layer(warren_content content)
target_sources(warren_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
target_link_libraries(warren_content PUBLIC warren_game warren_toml)

add_layer(warren_scenario scenario)
target_link_libraries(warren_scenario PUBLIC warren_content)

# It links none of the rules, and so knows only what a hero's view shows.
add_layer(warren_journeys journeys)
target_link_libraries(warren_journeys PUBLIC warren_core)

add_layer(warren_save save)
target_link_libraries(warren_save PUBLIC warren_game warren_server_proto warren_wire
                      PRIVATE Boost::headers PkgConfig::sodium)

add_layer(warren_store store)
target_link_libraries(warren_store PUBLIC warren_core Threads::Threads
                      PRIVATE PostgreSQL::PostgreSQL spdlog::spdlog PkgConfig::sodium
                              PkgConfig::sqlite)

add_layer(warren_settings settings)
target_link_libraries(warren_settings PUBLIC warren_toml)

# Accounts, the lobby and worlds in play. It is handed its threads, clock, store and connections.
add_layer(warren_service service)
target_link_libraries(warren_service PUBLIC warren_bot warren_content warren_journeys
                                            warren_recording warren_save warren_settings warren_store
                      PRIVATE warren_draw spdlog::spdlog PkgConfig::sodium)

# The web page. It runs the client's screens, and knows no socket.
as_literals(WARREN_PAGE_FILES "" web/page/*)
configure_file(web/page_files.cpp.in page_files.cpp @ONLY)
add_layer(warren_web web)
target_sources(warren_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(warren_web PUBLIC warren_service warren_screens)

add_layer(warren_ops ops)
target_link_libraries(warren_ops PUBLIC warren_service
                      PRIVATE warren_transport spdlog::spdlog PkgConfig::prometheus
                              PkgConfig::sodium)

add_layer(warren_maintenance maintenance)
target_link_libraries(warren_maintenance PUBLIC warren_ops PRIVATE OpenSSL::Crypto)

add_layer(warren_net net)
target_link_libraries(warren_net PUBLIC warren_ops
                      PRIVATE warren_transport warren_web spdlog::spdlog PkgConfig::sodium)

add_executable(warren-server)
add_folders(warren-server app)
target_link_libraries(warren-server PRIVATE warren_maintenance warren_net warren_scenario CLI11::CLI11)

# A sanitizer brings an allocator of its own.
add_library(fast_allocator INTERFACE)
if(NOT WARREN_SANITIZERS)
  find_package(mimalloc REQUIRED)
  set_target_properties(mimalloc PROPERTIES IMPORTED_GLOBAL TRUE)
  target_link_libraries(fast_allocator INTERFACE -Wl,--no-as-needed mimalloc)
endif()
target_link_libraries(warren-server PRIVATE fast_allocator)
