# Nothing here links anything of server/, so the client cannot hold a rule.

# Makes warren_NAME from the sources in the folders that follow.
function(client_library name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(warren_${name} STATIC ${sources})
  target_include_directories(warren_${name} PUBLIC .)
endfunction()

client_library(config config)
target_link_libraries(warren_config PUBLIC warren_draw warren_toml)

# They know no terminal or socket.
client_library(screens hands lobby pages prompts screens watching)
target_link_libraries(warren_screens PUBLIC warren_config warren_recording)

client_library(bot bot)
target_link_libraries(warren_bot PUBLIC warren_core)

client_library(link link)
target_link_libraries(warren_link PUBLIC warren_wire OpenSSL::Crypto PRIVATE warren_channel warren_toml)

client_library(terminal terminal)
target_link_libraries(warren_terminal PUBLIC warren_link warren_screens PRIVATE PkgConfig::ncursesw)

add_library(warren_visit STATIC gateway/visit.cpp)
target_link_libraries(warren_visit PUBLIC warren_link)

add_executable(warren account.cpp asking.cpp bot_runner.cpp gateway/gateway.cpp history.cpp main.cpp pipe.cpp)
target_link_libraries(warren PRIVATE warren_bot warren_terminal warren_visit CLI11::CLI11)
