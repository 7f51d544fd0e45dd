set(CMAKE_UNITY_BUILD OFF) # Generated files all use the same private names.

# Adds the C++ that is made from one file to `generated`.
macro(generate name)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/warren/v1/${name}.proto)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/warren/v1/${name}.pb)
  add_custom_command(
    OUTPUT ${stem}.cc ${stem}.h
    COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out ${CMAKE_CURRENT_BINARY_DIR}
            ${source}
    DEPENDS ${source}
    COMMENT "Generating C++ from ${name}.proto")
  list(APPEND generated ${stem}.cc ${stem}.h)
endmacro()

set(generated)
foreach(name IN ITEMS action character club party view watching wire)
  generate(${name})
endforeach()

add_library(warren_proto STATIC ${generated})
target_include_directories(warren_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(warren_proto PUBLIC protobuf::libprotobuf)
# Our warnings are for code that we can change.
target_compile_options(warren_proto PRIVATE -w)

if(NOT WARREN_SERVER)
  return()
endif()

set(generated)
generate(hosting)
generate(journal)
generate(results)
generate(save)
add_library(warren_server_proto STATIC ${generated})
target_link_libraries(warren_server_proto PUBLIC warren_proto)
target_compile_options(warren_server_proto PRIVATE -w)
