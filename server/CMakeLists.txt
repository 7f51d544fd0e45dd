# The rules. They link no network, protobuf, storage, logging or terminal library.
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS game/*.cpp)
add_library(warren_game STATIC ${game_sources})
target_include_directories(warren_game PUBLIC .)
target_link_libraries(warren_game PUBLIC warren_core PRIVATE Boost::headers PkgConfig::sodium)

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

as_literals(WARREN_CONTENT_FILES "built-in " content/*.toml)
configure_file(content/built_in.cpp.in built_in.cpp @ONLY)

add_library(
  warren_content STATIC content/item_reading.cpp content/loader.cpp content/species_reading.cpp
                        content/tables.cpp content/values.cpp
                        ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
target_link_libraries(warren_content PUBLIC warren_game warren_toml)

add_library(warren_scenario STATIC scenario/monsters.cpp scenario/reading.cpp scenario/running.cpp
                                   scenario/script.cpp)
target_link_libraries(warren_scenario PUBLIC warren_content)

add_library(warren_save STATIC save/journal.cpp save/migrations.cpp save/snapshot.cpp
                               save/state_reading.cpp save/state_writing.cpp)
target_link_libraries(warren_save PUBLIC warren_game warren_server_proto warren_wire
                      PRIVATE Boost::headers PkgConfig::sodium)

file(GLOB_RECURSE store_sources CONFIGURE_DEPENDS store/*.cpp)
add_library(warren_store STATIC ${store_sources})
target_include_directories(warren_store PUBLIC .)
target_link_libraries(warren_store PUBLIC warren_core Threads::Threads
                      PRIVATE PostgreSQL::PostgreSQL spdlog::spdlog PkgConfig::sodium
                              SQLite::SQLite3)

# It links none of the rules, and so knows only what a hero's view shows.
add_library(warren_journeys STATIC journeys/charging.cpp journeys/guide.cpp)
target_include_directories(warren_journeys PUBLIC .)
target_link_libraries(warren_journeys PUBLIC warren_core)

# Worlds and their players. It is handed its threads, clock, store and connections: no Asio.
file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS host/*.cpp)
add_library(warren_host STATIC ${host_sources})
target_link_libraries(warren_host PUBLIC warren_content warren_journeys warren_recording warren_save
                                         warren_store
                      PRIVATE warren_draw spdlog::spdlog PkgConfig::sodium)

# The web page. It runs the client's screens, and knows no socket.
as_literals(WARREN_PAGE_FILES "" web/page/*)
configure_file(web/page_files.cpp.in page_files.cpp @ONLY)
file(GLOB web_sources CONFIGURE_DEPENDS web/*.cpp)
add_library(warren_web STATIC ${web_sources} ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(warren_web PUBLIC warren_host warren_screens)

add_library(warren_settings STATIC settings/keys.cpp settings/settings.cpp)
target_link_libraries(warren_settings PUBLIC warren_content)

file(GLOB upkeep_sources CONFIGURE_DEPENDS upkeep/*.cpp)
add_library(warren_upkeep STATIC ${upkeep_sources})
target_link_libraries(warren_upkeep PUBLIC warren_host warren_settings
                      PRIVATE warren_channel spdlog::spdlog PkgConfig::prometheus PkgConfig::sodium)

# Backups, restores and the folding of journals, none of which needs a running server.
file(GLOB maintenance_sources CONFIGURE_DEPENDS maintenance/*.cpp)
add_library(warren_maintenance STATIC ${maintenance_sources})
target_link_libraries(warren_maintenance PUBLIC warren_upkeep PRIVATE OpenSSL::Crypto)

file(GLOB net_sources CONFIGURE_DEPENDS net/*.cpp)
add_library(warren_net STATIC ${net_sources})
target_link_libraries(warren_net PUBLIC warren_upkeep
                      PRIVATE warren_channel warren_web spdlog::spdlog PkgConfig::sodium)

add_executable(warren-server admin.cpp main.cpp)
target_link_libraries(warren-server PRIVATE warren_maintenance warren_net warren_scenario CLI11::CLI11)

# A sanitizer brings an allocator of its own.
add_library(fast_allocator INTERFACE)
if(NOT WARREN_SANITIZERS)
  find_package(mimalloc REQUIRED)
  set_target_properties(mimalloc PROPERTIES IMPORTED_GLOBAL TRUE)
  target_link_libraries(fast_allocator INTERFACE -Wl,--no-as-needed mimalloc)
endif()
target_link_libraries(warren-server PRIVATE fast_allocator)
