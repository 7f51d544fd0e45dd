// Maps the paths of the web server to responses (docs/recordings.md, "In a browser").
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "warren/v1/wire.pb.h"
#include "web/page_files.hpp"

namespace warren::web {

struct WebResponse {
  unsigned status = 200;
  std::string body;
  std::string type = "text/plain; charset=utf-8";
};

struct RecordingRoute {
  std::string id;
};
struct WebSocketRoute {};
// What a path leads to: a file of the page, a ready response, a request whose reply becomes the
// response, the download of a recording, or the WebSocket.
using WebRoute =
    std::variant<PageFile, WebResponse, v1::ClientMessage, RecordingRoute, WebSocketRoute>;

[[nodiscard]] WebRoute match_route(std::string_view target);
[[nodiscard]] WebResponse response_from(const v1::ServerMessage& reply);

}  // namespace warren::web
