# The helpers that tests, benchmarks and fuzz targets share. Each library links only its own layer.

function(add_support name)
  add_library(${name} STATIC)
  add_sources(${name} ${ARGN})
  target_include_directories(${name} PUBLIC ..)
endfunction()

add_support(test_main main.cpp)
target_compile_definitions(test_main PUBLIC WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC Boost::headers GTest::gmock rapidcheck PRIVATE spdlog::spdlog)
target_compile_options(test_main PRIVATE -O0)

add_support(support_files temp_home.cpp)
target_link_libraries(support_files PUBLIC warren_core)

add_support(support_bot_games game/bot_games.cpp game/invariants.cpp)
target_link_libraries(support_bot_games PUBLIC warren_bot warren_content)

add_support(support_scenes game/random_games.cpp game/scene.cpp)
target_link_libraries(support_scenes PUBLIC support_bot_games warren_scenario GTest::gmock rapidcheck)
target_compile_options(support_scenes PRIVATE -O0)

add_support(support_room_solver game/room_solver.cpp)
target_link_libraries(support_room_solver PUBLIC warren_game)

add_support(support_server server/crowded_directory.cpp server/fake_runtime.cpp server/fake_store.cpp
            server/test_cluster.cpp server/test_games.cpp server/test_server.cpp)
target_link_libraries(support_server PUBLIC warren_bot warren_service)

add_support(support_durability durability/store_auditor.cpp durability/tracked_player.cpp)
target_link_libraries(support_durability PUBLIC support_server warren_screens)

add_support(support_programs programs/bad_clients.cpp programs/daemons.cpp programs/process.cpp
            programs/raw_client.cpp)
target_compile_definitions(support_programs PUBLIC WARREN_CLIENT="$<TARGET_FILE:warren>"
                                                   WARREN_SERVER="$<TARGET_FILE:warren-server>"
                           PRIVATE WARREN_DEPLOY_DIR="${PROJECT_SOURCE_DIR}/deploy")
target_link_libraries(support_programs PUBLIC support_files warren_transport)
target_compile_options(support_programs PRIVATE -O1)

add_support(support_terminal programs/terminal_client.cpp)
target_link_libraries(support_terminal PUBLIC support_programs warren_draw GTest::gtest
                      PRIVATE PkgConfig::vterm)
target_compile_options(support_terminal PRIVATE -O1)

add_support(support_load load/load_generator.cpp load/move_choosers.cpp load/client_socket.cpp
            load/virtual_clients.cpp)
target_link_libraries(support_load PUBLIC support_programs warren_bot)
