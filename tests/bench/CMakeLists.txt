# Programs that measure the game. docs/performance.md and balance.md say how to run them.

add_executable(warren-balance balance.cpp state_counter.cpp talent_counter.cpp)
target_link_libraries(warren-balance PRIVATE support_bot_games warren_draw CLI11::CLI11
                                             Threads::Threads allocator)

add_executable(warren-siege siege_report.cpp)
add_dependencies(warren-siege warren-server)
target_link_libraries(warren-siege PRIVATE support_programs CLI11::CLI11)

add_executable(warren-seek seek.cpp)
add_dependencies(warren-seek warren-server)
target_link_libraries(warren-seek PRIVATE deep_worlds support_programs warren_connection
                                          warren_screens CLI11::CLI11 spdlog::spdlog)

add_executable(warren-pages result_pages.cpp)
target_link_libraries(warren-pages PRIVATE support_programs warren_service CLI11::CLI11 spdlog::spdlog
                                           allocator)

add_executable(warren-achievements achievements.cpp)
target_link_libraries(warren-achievements PRIVATE support_bot_games warren_service CLI11::CLI11
                                                  allocator)

add_executable(warren-echo echo.cpp)
target_link_libraries(warren-echo PRIVATE warren_transport)

add_library(deep_worlds STATIC)
add_sources(deep_worlds deep_worlds.cpp workloads.cpp)
target_link_libraries(deep_worlds PUBLIC support_server)

add_executable(warren-bench)
add_sources(warren-bench bench.cpp benchmarks.cpp cluster_throughput.cpp cost_of_browsers.cpp
            cost_per_player.cpp growth.cpp key_to_screen.cpp latency_under_bursts.cpp
            memory_over_time.cpp other_games.cpp overload.cpp report.cpp throughput.cpp)
add_dependencies(warren-bench warren warren-echo warren-server)
target_compile_definitions(warren-bench PRIVATE WARREN_ECHO="$<TARGET_FILE:warren-echo>")
target_link_libraries(warren-bench PRIVATE deep_worlds support_load support_terminal CLI11::CLI11
                                           PkgConfig::vterm spdlog::spdlog allocator)

add_executable(warren-parts microbenchmarks.cpp)
target_link_libraries(warren-parts PRIVATE deep_worlds warren_scenario benchmark::benchmark_main allocator)

add_executable(warren-picture picture.cpp)
add_dependencies(warren-picture warren warren-server)
target_link_libraries(warren-picture PRIVATE support_terminal CLI11::CLI11)

# These only start and watch other programs, so their own speed does not matter.
foreach(program IN ITEMS warren-picture warren-siege)
  target_compile_options(${program} PRIVATE -O0)
endforeach()
