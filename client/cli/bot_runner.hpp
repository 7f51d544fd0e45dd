// `warren bot`: the bot, at the end of a real connection.
#pragma once

#include <optional>
#include <string>

#include "connection/remote_server.hpp"
#include "session/navigation.hpp"

namespace warren::client {

struct BotLimits {
  std::optional<int> moves;
  std::optional<int> pace_ms;
};

// Until its game ends or its moves are made. It returns a line on how it went.
[[nodiscard]] std::string run_bot(RemoteServer& remote, PlayOptions choice,
                                  const BotLimits& limits);

}  // namespace warren::client
