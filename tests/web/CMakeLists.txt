# The tests of the client for browsers. Each *.test.ts here drives a real browser and server.
find_program(NODE NAMES node nodejs REQUIRED)

add_executable(warren-keyframes keyframes.cpp)
target_link_libraries(warren-keyframes PRIVATE warren_recording)
add_executable(warren-shots shots.cpp)
target_link_libraries(warren-shots PRIVATE warren_wire)

function(add_page_test name path)
  add_test(NAME Page.${name} COMMAND ${NODE} scripts/test.js ${path}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/client/web)
  # With WARREN_PAGE empty, the page is the one that is built into the server.
  set_tests_properties(Page.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
                                               "WARREN_BUILD=${PROJECT_BINARY_DIR};WARREN_PAGE=")
endfunction()

add_page_test(unit unit)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.ts)
foreach(file IN LISTS files)
  string(REPLACE .test.ts "" name ${file})
  add_page_test(${name} ${file})
endforeach()
