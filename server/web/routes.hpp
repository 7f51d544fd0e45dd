// Maps the paths of the web server to responses (docs/recordings.md, "In a browser").
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "warren/v1/wire.pb.h"

namespace warren::web {

struct WebFile {
  std::string_view name;
  std::string_view text;
};
// Returns the files of server/web/page, which are built into the program.
[[nodiscard]] std::span<const WebFile> page_files();

struct WebResponse {
  unsigned status = 200;
  std::string body;
  std::string type = "text/plain; charset=utf-8";
};

struct RecordingRoute {
  std::string id;
};
struct WebSocketRoute {};
// What a path leads to: a ready response, a request whose reply becomes the response, the download
// of a recording, or the WebSocket.
using WebRoute = std::variant<WebResponse, v1::ClientMessage, RecordingRoute, WebSocketRoute>;

[[nodiscard]] WebRoute match_route(std::string_view target);
[[nodiscard]] WebResponse response_from(const v1::ServerMessage& reply);

// Returns the last address of an X-Forwarded-For header. Only that one was written by our own
// proxy, so the others cannot be trusted.
[[nodiscard]] std::string last_forwarded(std::string_view header);

}  // namespace warren::web
