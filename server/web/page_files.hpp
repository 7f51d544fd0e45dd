// The files of the browser client, which the build embeds in the server.
#pragma once

#include <span>
#include <string_view>

namespace warren::web {

struct PageFile {
  std::string_view name;
  std::string_view hash;  // Of the content, in hexadecimal.
  std::string_view content;
  std::string_view gzipped;
};

[[nodiscard]] std::span<const PageFile> page_files();

}  // namespace warren::web
