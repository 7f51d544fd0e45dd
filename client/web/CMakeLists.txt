# The client for browsers. The target warren_page builds it into page/, which the server embeds.
find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)

set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(
  OUTPUT ${installed}
  COMMAND ${NPM} ci --include=dev --loglevel=error
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Installing the page's packages")

# Content names the pictures that the page needs.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* static/* scripts/*
     ${PROJECT_SOURCE_DIR}/proto/*.proto ${PROJECT_SOURCE_DIR}/server/content/*.toml)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/page.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${PROJECT_BINARY_DIR}/page
  COMMAND ${CMAKE_COMMAND} -E env PROTOC=$<TARGET_FILE:protobuf::protoc>
          ${NODE} scripts/build.js ${PROJECT_BINARY_DIR}/page
  DEPENDS ${installed} ${sources} tsconfig.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Building the page")
add_custom_target(warren_page DEPENDS ${PROJECT_BINARY_DIR}/page.stamp)
