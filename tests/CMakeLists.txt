find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
include(GoogleTest)

add_library(bot_games STATIC bench/bot_games.cpp bench/invariants.cpp bench/states.cpp)
target_include_directories(bot_games PUBLIC .)
target_link_libraries(bot_games PUBLIC warren_bot warren_content)

add_executable(warren-balance bench/balance.cpp)
target_link_libraries(warren-balance PRIVATE bot_games warren_draw CLI11::CLI11 Threads::Threads)

add_library(test_fakes STATIC fakes/fake_host.cpp fakes/fake_machine.cpp fakes/fake_store.cpp
                              fakes/hosted_play.cpp)
target_include_directories(test_fakes PUBLIC .)
target_link_libraries(test_fakes PUBLIC warren_bot warren_host warren_settings)

add_library(test_durability STATIC durability/audit.cpp durability/witness.cpp)
target_link_libraries(test_durability PUBLIC test_fakes warren_screens)

add_executable(warren-simulate durability/simulation.cpp)
target_link_libraries(warren-simulate PRIVATE test_durability CLI11::CLI11 spdlog::spdlog)
add_test(NAME Simulation.WhateverAPlayerHasSeenHasHappenedExactlyOnce COMMAND warren-simulate --runs 8)
set_tests_properties(
  Simulation.WhateverAPlayerHasSeenHasHappenedExactlyOnce
  PROPERTIES TIMEOUT 600 PASS_REGULAR_EXPRESSION
             "No fault.* [1-9][0-9]* gifts, [1-9][0-9]* changes of level, [1-9][0-9]* endings and [1-9][0-9]* changes of content")

# The real programs, and clients that reach them over loopback.
add_library(test_rig STATIC rig/daemons.cpp rig/home.cpp rig/process.cpp rig/raw_client.cpp
                            rig/siege.cpp)
target_include_directories(test_rig PUBLIC .)
target_compile_definitions(test_rig PUBLIC WARREN_CLIENT="$<TARGET_FILE:warren>"
                                           WARREN_SERVER="$<TARGET_FILE:warren-server>")
target_compile_definitions(test_rig PRIVATE WARREN_DEPLOY_DIR="${PROJECT_SOURCE_DIR}/deploy")
target_link_libraries(test_rig PUBLIC warren_channel)

add_executable(warren-siege bench/siege_report.cpp)
add_dependencies(warren-siege warren-server)
target_link_libraries(warren-siege PRIVATE test_rig CLI11::CLI11)

add_executable(warren-seek bench/seek.cpp)
add_dependencies(warren-seek warren-server)
target_link_libraries(warren-seek PRIVATE test_fakes test_rig warren_link warren_screens CLI11::CLI11
                                          spdlog::spdlog)

add_library(test_load STATIC load/crowd.cpp load/line.cpp load/minds.cpp load/visitors.cpp)
target_link_libraries(test_load PUBLIC test_rig warren_bot)

add_executable(warren-echo bench/echo.cpp)
target_link_libraries(warren-echo PRIVATE warren_channel)

add_library(deep_worlds STATIC bench/deep_worlds.cpp)
target_link_libraries(deep_worlds PUBLIC test_fakes)

file(GLOB trials CONFIGURE_DEPENDS bench/trial*.cpp)
add_executable(warren-bench bench/bench.cpp bench/findings.cpp bench/peers.cpp ${trials})
add_dependencies(warren-bench warren-echo warren-server)
target_compile_definitions(warren-bench PRIVATE WARREN_ECHO="$<TARGET_FILE:warren-echo>")
target_link_libraries(warren-bench PRIVATE deep_worlds test_load CLI11::CLI11 PkgConfig::vterm
                                           spdlog::spdlog fast_allocator)

add_executable(warren-parts bench/parts.cpp)
target_link_libraries(warren-parts PRIVATE deep_worlds benchmark::benchmark_main fast_allocator)

add_library(test_console STATIC rig/console.cpp)
target_link_libraries(test_console PUBLIC test_rig warren_draw GTest::gtest PRIVATE PkgConfig::vterm)

add_executable(warren-picture bench/picture.cpp)
add_dependencies(warren-picture warren warren-server)
target_link_libraries(warren-picture PRIVATE test_console CLI11::CLI11)

add_subdirectory(fuzz)

# The time goes into compiling tests, and into running the product. So only the product is optimised.
add_compile_options(-O0)

function(sources_in variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

sources_in(support support)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC test_fakes test_rig warren_draw warren_scenario
                                          Boost::headers GTest::gmock rapidcheck PRIVATE spdlog::spdlog)

sources_in(unit client common compatibility scenarios server)
add_executable(unit_tests ${unit})
target_link_libraries(unit_tests PRIVATE bot_games test_support warren_maintenance warren_net
                                         warren_terminal warren_visit warren_web)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

sources_in(e2e e2e)
add_executable(e2e_tests ${e2e})
add_dependencies(e2e_tests warren warren-server)
target_link_libraries(e2e_tests PRIVATE test_support test_console test_durability test_load)
gtest_discover_tests(e2e_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

add_test(NAME Page.WorksInChromium COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/page_test.mjs)
set_tests_properties(Page.WorksInChromium PROPERTIES TIMEOUT 300 ENVIRONMENT
                                                     WARREN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

if(NOT WARREN_SANITIZERS)
  function(add_packaging_test name way)
    add_test(NAME Installing.${name}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/run ${way} ${PROJECT_BINARY_DIR})
    set_tests_properties(Installing.${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77
                                                       RESOURCE_LOCK packaging)
  endfunction()
  add_packaging_test(PackagesPassLintianAndHostAGame packages)
  add_packaging_test(TheirScriptsSetUpAServerAndItsSshGateway dpkg)
  add_packaging_test(AHostCanStartAndGiveOrdersOnAFullDisk full_disk)
  add_packaging_test(ACloneNeedsNoFileOfItsOwn clone)
endif()
