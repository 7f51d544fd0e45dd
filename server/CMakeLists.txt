# The rules. They link no network, protobuf, storage, logging or terminal library.
add_library(
  warren_game STATIC
  game/chance/dice.cpp
  game/chance/rng.cpp
  game/combat/harm.cpp
  game/combat/melee.cpp
  game/combat/strength.cpp
  game/dungeon/levels.cpp
  game/dungeon/placement.cpp
  game/dungeon/rooms.cpp
  game/dungeon/stepping.cpp
  game/events.cpp
  game/game.cpp
  game/heroes/actions.cpp
  game/heroes/growth.cpp
  game/heroes/joining.cpp
  game/items/equipment.cpp
  game/monsters/acting.cpp
  game/monsters/birth.cpp
  game/monsters/deciding.cpp
  game/monsters/migration.cpp
  game/monsters/upkeep.cpp
  game/perception/alarms.cpp
  game/perception/knowledge.cpp
  game/perception/line.cpp
  game/perception/narration.cpp
  game/perception/sight.cpp
  game/state/hash.cpp
  game/state/level.cpp
  game/state/world.cpp
  game/time/clocks.cpp
  game/time/departures.cpp
  game/time/movement.cpp
  game/time/pass.cpp
  game/time/scheduler.cpp
  game/time/turn.cpp)
target_include_directories(warren_game PUBLIC .)
target_link_libraries(warren_game PUBLIC warren_core PRIVATE Boost::headers PkgConfig::sodium)

# The content files become string literals, so that the program needs no file beside it.
set(WARREN_CONTENT_FILES "")
foreach(name IN ITEMS items.toml roles.toml species.toml)
  file(READ content/${name} text)
  string(APPEND WARREN_CONTENT_FILES "{\"${name}\", R\"toml(${text})toml\"},")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS content/${name})
endforeach()
configure_file(content/built_in.cpp.in built_in.cpp @ONLY)

add_library(warren_content STATIC content/loader.cpp content/toml_table.cpp
                                  ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
target_link_libraries(warren_content PUBLIC warren_game PRIVATE tomlplusplus::tomlplusplus)

add_library(warren_scenario STATIC scenario/reading.cpp scenario/running.cpp)
target_link_libraries(warren_scenario PUBLIC warren_content)

add_library(warren_save STATIC save/journal.cpp)
target_link_libraries(warren_save PUBLIC warren_game warren_proto)

add_library(warren_store STATIC store/memory_store.cpp)
target_include_directories(warren_store PUBLIC .)
target_link_libraries(warren_store PUBLIC Threads::Threads)

# Worlds and their players. It is handed its threads, clock, store and connections: no Asio.
add_library(
  warren_host STATIC
  host/command_queue.cpp
  host/hosted_world.cpp
  host/lobby.cpp
  host/outgoing.cpp
  host/replies.cpp
  host/seat.cpp
  host/session.cpp
  host/view_stream.cpp)
target_link_libraries(warren_host PUBLIC warren_save warren_store warren_wire
                      PRIVATE spdlog::spdlog)

add_library(warren_net STATIC net/connection.cpp net/server.cpp)
target_link_libraries(warren_net PUBLIC warren_host PRIVATE warren_channel spdlog::spdlog
                                                            PkgConfig::sodium)

add_library(warren_settings STATIC settings/settings.cpp)
target_link_libraries(warren_settings PUBLIC warren_content)

add_executable(warren-server main.cpp)
target_link_libraries(warren-server PRIVATE warren_net warren_scenario warren_settings CLI11::CLI11)
