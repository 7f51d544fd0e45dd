#include "web/file_response.hpp"

#include <array>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"

namespace warren::web {
namespace {

std::string_view type_of(std::string_view name) {
  static constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
  });
  for (const auto& [extension, type] : types) {
    if (name.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

// Reads a list such as "br, gzip;q=0.5". A weight of zero is a refusal.
bool accepts_gzip(std::string_view header) {
  std::string list = fold_name(printable(header));
  std::erase(list, ' ');
  std::istringstream entries(list);
  bool accepts_any = false;
  for (std::string entry; std::getline(entries, entry, ',');) {
    const std::size_t weight = entry.find(";q=");
    const bool is_accepted = weight == std::string::npos ||
                             entry.find_first_not_of("0.", weight + 3) != std::string::npos;
    const std::string coding = entry.substr(0, weight);
    if (coding == "gzip") return is_accepted;
    if (coding == "*") accepts_any = is_accepted;
  }
  return accepts_any;
}

}  // namespace

FileResponse file_response(const PageFile& file, std::string_view accept_encoding,
                           std::string_view if_none_match) {
  const bool is_gzipped = accepts_gzip(accept_encoding);
  // The tag is weak, since it stands for both encodings.
  const std::string tag = fmt::format("\"{}\"", file.hash);
  return {.type = type_of(file.name),
          .body = is_gzipped ? file.gzipped : file.content,
          .etag = "W/" + tag,
          .is_gzipped = is_gzipped,
          .is_cached = if_none_match == "*" || if_none_match.find(tag) != std::string_view::npos};
}

}  // namespace warren::web
