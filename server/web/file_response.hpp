// Chooses how to send one of the page's files: compressed, as it is, or not at all.
#pragma once

#include <string>
#include <string_view>

#include "web/page_files.hpp"

namespace warren::web {

struct FileResponse {
  std::string_view type;
  std::string_view body;
  std::string etag;
  bool is_gzipped = false;
  bool is_cached = false;  // The browser has this version already.
};

// The last two arguments are the request's headers of those names.
[[nodiscard]] FileResponse file_response(const PageFile& file, std::string_view accept_encoding,
                                         std::string_view if_none_match);

}  // namespace warren::web
