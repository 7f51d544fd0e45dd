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
target_link_libraries(warren_game PUBLIC warren_core Boost::headers PRIVATE PkgConfig::sodium)

as_literals(WARREN_CONTENT_FILES "built-in " content/*.toml)
configure_file(content/built_in.cpp.in built_in.cpp @ONLY)
add_layer(warren_content content)
target_sources(warren_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
target_link_libraries(warren_content PUBLIC warren_game warren_toml)

add_layer(warren_scenario scenario)
target_link_libraries(warren_scenario PUBLIC warren_content)

# What the commands for modders print: definitions, previews and checks.
add_layer(warren_modding modding)
target_link_libraries(warren_modding PUBLIC warren_content PRIVATE warren_draw)

# It links none of the rules, and so knows only what a hero's view shows.
add_layer(warren_journeys journeys)
target_link_libraries(warren_journeys PUBLIC warren_core)

add_layer(warren_save save)
target_link_libraries(warren_save PUBLIC warren_game warren_server_proto warren_wire
                      PRIVATE Boost::headers PkgConfig::sodium)

add_layer(warren_store store)
target_link_libraries(warren_store PUBLIC warren_core Threads::Threads
                      PRIVATE spdlog::spdlog PkgConfig::sodium PkgConfig::sqlite ${CMAKE_DL_LIBS})
target_include_directories(warren_store SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS}) # See libpq.hpp.

add_layer(warren_settings settings)
target_link_libraries(warren_settings PUBLIC warren_toml)

# Accounts, the lobby and worlds in play. It is handed its threads, clock, store and connections.
add_layer(warren_service service)
target_link_libraries(warren_service PUBLIC warren_bot warren_content warren_journeys
                                            warren_recording warren_save warren_settings warren_store
                      PRIVATE warren_draw spdlog::spdlog PkgConfig::sodium)

# The files that the target warren_page makes, as C++. A program that uses warren_web links this
# too, so that no library has to wait for the page.
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DPAGE=${PROJECT_BINARY_DIR}/page
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/web/embed_page.cmake
  DEPENDS warren_page ${PROJECT_BINARY_DIR}/page.stamp web/embed_page.cmake
  COMMENT "Embedding the page")
add_library(warren_page_files OBJECT ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_target_properties(warren_page_files PROPERTIES UNITY_BUILD OFF)
target_include_directories(warren_page_files PRIVATE .)
# The standard promises only 64 KiB in a string literal, and Clang warns of longer ones.
target_compile_options(warren_page_files PRIVATE -Wno-overlength-strings)

# The web port's routes and checks. It knows no socket.
add_layer(warren_web web)
target_link_libraries(warren_web PUBLIC warren_service)

add_layer(warren_ops ops)
target_link_libraries(warren_ops PUBLIC warren_service
                      PRIVATE warren_transport spdlog::spdlog PkgConfig::prometheus
                              PkgConfig::sodium)

add_layer(warren_maintenance maintenance)
target_link_libraries(warren_maintenance PUBLIC warren_ops PRIVATE OpenSSL::Crypto)

add_layer(warren_net net)
target_link_libraries(warren_net PUBLIC warren_ops warren_web
                      PRIVATE warren_transport spdlog::spdlog PkgConfig::sodium)

add_executable(warren-server)
add_folders(warren-server app)
target_link_libraries(warren-server PRIVATE warren_maintenance warren_net warren_page_files
                                            warren_modding warren_scenario CLI11::CLI11)

# jemalloc gives freed memory back, which the C library's allocator seldom can. It aborts on larger
# pages than it was built for, such as a Raspberry Pi 5's, so only x86-64 has it. A sanitizer brings
# an allocator of its own.
add_library(allocator INTERFACE)
if(NOT WARREN_SANITIZERS AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET GLOBAL jemalloc)
  target_link_libraries(allocator INTERFACE -Wl,--no-as-needed PkgConfig::jemalloc)
endif()
target_link_libraries(warren-server PRIVATE allocator)
