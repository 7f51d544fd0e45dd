cmake_minimum_required(VERSION 3.25)
project(warren VERSION 0.2.0 LANGUAGES CXX)

include(CMakeDependentOption)
option(WARREN_SERVER "Build the server too. The client needs none of its libraries." ON)
cmake_dependent_option(WARREN_TESTS "Build the tests" ON WARREN_SERVER OFF)
set(WARREN_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  # With a base, checkouts in different folders share what is cached.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# A designated initialiser may leave out the fields whose defaults it wants.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(WARREN_SANITIZERS)
  add_compile_options(-fsanitize=${WARREN_SANITIZERS} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${WARREN_SANITIZERS})
endif()

# The sources of one folder are compiled as one file, which saves parsing the same headers again and
# again. So two files of a folder may not use the same private name. The debug preset compiles each
# file by itself.
option(CMAKE_UNITY_BUILD "Compile the sources of each folder as one file" ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(CMAKE_UNITY_BUILD)
  # GCC takes an included source for a header, in which a private type would be a mistake.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# Gives a target every source in the folders that follow, and in the folders below those.
function(add_folders target)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_sources(${target} ${sources})
endfunction()

function(add_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    # Clang's analyser looks into included sources only from a file with "UnifiedSource" in its name.
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${name})
  endforeach()
endfunction()

# Makes a static library of those folders. Its headers are included by their path from this folder.
function(add_layer target)
  add_library(${target} STATIC)
  add_folders(${target} ${ARGN})
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # Boost describes itself, with no module of CMake's.
endif()
find_package(Boost 1.81 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL 3 REQUIRED)
# From version 22 protobuf needs Abseil, which only its own package file knows. Debian has no such file.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED)
endif()
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(client)

if(WARREN_SERVER)
  find_package(PostgreSQL REQUIRED)
  find_package(spdlog REQUIRED)
  pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.38)
  pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
  pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
  add_subdirectory(client/web) # Only the server serves the page.
  add_subdirectory(server)
endif()
add_subdirectory(deploy)

if(WARREN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
