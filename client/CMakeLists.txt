# Nothing here links anything of server/, so the client cannot hold a rule.

add_library(warren_screens STATIC screens/dealings.cpp screens/keys.cpp screens/line_editing.cpp
                                  screens/lobby_screen.cpp screens/orders.cpp screens/pages.cpp
                                  screens/play_screen.cpp screens/prompts.cpp screens/seating.cpp
                                  screens/view_copy.cpp screens/watch_screen.cpp)
target_include_directories(warren_screens PUBLIC .)
target_link_libraries(warren_screens PUBLIC warren_draw warren_wire)

add_library(warren_bot STATIC bot/bot.cpp bot/fighting.cpp bot/housekeeping.cpp bot/pets.cpp
                              bot/roaming.cpp bot/situation.cpp bot/spending.cpp bot/vaults.cpp)
target_include_directories(warren_bot PUBLIC .)
target_link_libraries(warren_bot PUBLIC warren_core)

add_library(warren_link STATIC link/keyring.cpp link/link.cpp link/remote.cpp)
target_include_directories(warren_link PUBLIC .)
target_link_libraries(warren_link PUBLIC warren_wire OpenSSL::Crypto PRIVATE warren_channel)

add_executable(warren account.cpp bot_runner.cpp main.cpp pipe.cpp terminal/main_loop.cpp
                      terminal/secret_input.cpp terminal/terminal.cpp)
target_link_libraries(warren PRIVATE warren_bot warren_link warren_screens CLI11::CLI11 PkgConfig::ncursesw)
