# Under the fuzz preset each target is a libFuzzer program, which tests/fuzz/run drives. In any
# other build it runs its seeds, as a test.

# Running the seeds takes less time than optimising would.
if(NOT WARREN_SANITIZERS)
  add_compile_options(-O0)
endif()

add_library(fuzz_harness STATIC harness/target.cpp)
target_include_directories(fuzz_harness PUBLIC ..)
target_compile_definitions(fuzz_harness PRIVATE WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_harness PUBLIC warren_wire PRIVATE PkgConfig::utf8proc)

add_library(fuzz_replay STATIC harness/replay.cpp)
target_link_libraries(fuzz_replay PUBLIC fuzz_harness)

add_library(fuzz_libfuzzer STATIC harness/libfuzzer.cpp harness/mutation.cpp)
target_link_libraries(fuzz_libfuzzer PUBLIC fuzz_harness)
target_link_options(fuzz_libfuzzer INTERFACE -fsanitize=fuzzer)

add_library(fuzz_worlds STATIC harness/worlds.cpp)
target_link_libraries(fuzz_worlds PUBLIC fuzz_harness warren_scenario)

add_library(fuzz_saves STATIC harness/saves.cpp)
target_link_libraries(fuzz_saves PUBLIC fuzz_harness support_server PRIVATE spdlog::spdlog)

add_custom_target(fuzzers)

# Makes fuzz_NAME from NAME.cpp and the libraries that follow.
function(fuzz_target name)
  add_executable(fuzz_${name} ${name}.cpp)
  add_dependencies(fuzzers fuzz_${name})
  if(WARREN_SANITIZERS MATCHES fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_libfuzzer ${ARGN})
  else()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_replay ${ARGN})
    add_test(NAME FuzzSeeds.${name} COMMAND fuzz_${name})
    set_tests_properties(FuzzSeeds.${name} PROPERTIES TIMEOUT 300)
  endif()
endfunction()

fuzz_target(checkpoint fuzz_saves)
fuzz_target(client_frames fuzz_worlds warren_bot warren_screens)
fuzz_target(commands support_bot_games fuzz_worlds warren_journeys)
fuzz_target(content support_bot_games)
fuzz_target(dice warren_game)
fuzz_target(journal fuzz_saves)
fuzz_target(page warren_page_files warren_web)
fuzz_target(recording support_server warren_screens spdlog::spdlog)
fuzz_target(scenario warren_scenario)
fuzz_target(server_frames support_server spdlog::spdlog)
fuzz_target(snapshot fuzz_worlds warren_save)
