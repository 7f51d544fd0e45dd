find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
include(GoogleTest)

add_subdirectory(support)
add_subdirectory(bench)
add_subdirectory(fuzz)

add_executable(warren-simulate durability/simulation.cpp)
target_link_libraries(warren-simulate PRIVATE support_durability CLI11::CLI11 spdlog::spdlog)
add_test(NAME Simulation.WhateverAPlayerHasSeenHasHappenedExactlyOnce COMMAND warren-simulate --runs 8)
set_tests_properties(
  Simulation.WhateverAPlayerHasSeenHasHappenedExactlyOnce
  PROPERTIES TIMEOUT 600 PASS_REGULAR_EXPRESSION
             "No fault.* [1-9][0-9]* gifts, [1-9][0-9]* changes of level, [1-9][0-9]* endings and [1-9][0-9]* changes of content")

# Tests take longer to compile than to run, so they are not optimised.
add_compile_options(-O0)

# Makes a program of the tests in FOLDERS, which links only LIBRARIES.
function(add_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;LIBRARIES")
  add_executable(${name})
  add_folders(${name} ${given_FOLDERS})
  target_link_libraries(${name} PRIVATE test_main ${given_LIBRARIES})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

add_test_program(common_tests FOLDERS common
                 LIBRARIES support_files warren_draw warren_recording warren_transport)
add_test_program(
  game_tests
  FOLDERS server/content server/game server/journeys server/modding server/scenario
  LIBRARIES support_room_solver support_scenes warren_draw warren_journeys warren_modding)
add_test_program(
  server_tests
  FOLDERS server/compatibility server/maintenance server/net server/ops server/save server/service
          server/settings server/store server/web
  LIBRARIES support_programs support_scenes support_server warren_maintenance warren_net
            warren_page_files)
add_test_program(client_tests FOLDERS client
                 LIBRARIES support_files warren_bot warren_terminal)
add_test_program(integration_tests FOLDERS integration
                 LIBRARIES support_scenes support_server warren_screens)
add_test_program(e2e_tests FOLDERS e2e
                 LIBRARIES support_durability support_load support_scenes support_terminal)
add_dependencies(e2e_tests warren warren-server)

add_test(NAME Layers.EveryIncludeGoesDown COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check)
add_test(NAME Layers.TheCheckFindsWrongIncludes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check_test)

add_subdirectory(web)

if(NOT WARREN_SANITIZERS)
  function(add_packaging_test name way)
    add_test(NAME Installing.${name}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/run ${way} ${PROJECT_BINARY_DIR})
    set_tests_properties(Installing.${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77
                                                       RESOURCE_LOCK packaging)
  endfunction()
  add_packaging_test(PackagesPassLintianAndHostAGame packages)
  add_packaging_test(TheirScriptsSetUpAServerAndItsSshGateway dpkg)
  add_packaging_test(AServerStartsAndTakesAdminCommandsOnAFullDisk full_disk)
  add_packaging_test(ACloneNeedsNoFileOfItsOwn clone)
  add_packaging_test(TheArchiveHostsAndPlaysInABareRoot archive)
endif()
