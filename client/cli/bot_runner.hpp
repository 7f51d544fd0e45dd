// `warren bot`: runs the bot over a real connection.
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

// Plays until the game ends or the move limit is reached. Returns a one-line summary.
[[nodiscard]] std::string run_bot(RemoteServer& remote, PlayOptions choice,
                                  const BotLimits& limits);

}  // namespace warren::client
