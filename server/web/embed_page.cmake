# Writes the C++ file OUTPUT, which defines page_files() as the files in the folder PAGE.

function(as_literal variable path)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${variable} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

if(NOT EXISTS ${PAGE}/index.html)
  message(FATAL_ERROR "${PAGE} has no index.html. Delete ${PAGE}.stamp, and build again.")
endif()
file(GLOB names RELATIVE ${PAGE} ${PAGE}/*)
set(entries "")
foreach(name IN LISTS names)
  execute_process(COMMAND gzip -9nc ${PAGE}/${name} OUTPUT_FILE ${OUTPUT}.gz
                  COMMAND_ERROR_IS_FATAL ANY)
  file(SHA256 ${PAGE}/${name} hash)
  string(SUBSTRING ${hash} 0 20 hash)
  as_literal(content ${PAGE}/${name})
  as_literal(gzipped ${OUTPUT}.gz)
  string(APPEND entries "    {\"${name}\", \"${hash}\", ${content}, ${gzipped}},\n")
endforeach()
file(REMOVE ${OUTPUT}.gz)

file(WRITE ${OUTPUT} "// Made by server/web/embed_page.cmake.
#include \"web/page_files.hpp\"

std::span<const warren::web::PageFile> warren::web::page_files() {
  static constexpr PageFile files[] = {
${entries}  };
  return files;
}
")
