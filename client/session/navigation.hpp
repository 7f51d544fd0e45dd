// Where a screen leads.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/invite.hpp"
#include "warren/v1/party.pb.h"

namespace warren::client {

// What a player asks to play.
struct PlayOptions {
  std::string name;
  std::string world;
  std::string role;
  std::string seed;
  std::optional<v1::Charter::Kind> kind;
  std::string invite;
  bool must_exist = false;
};

// If the choice names a world, the lobby asks only for what else is needed to play it.
struct ToLobby {
  PlayOptions choice;
  std::string problem;
};
struct ToPlay {
  PlayOptions choice;
  bool from_lobby = false;
};
struct ToWatch {
  std::string player;  // With no player, world or recording, it is the best game now.
  std::string world;   // With no player, where to look first.
  bool from_lobby = false;
  std::string name;        // The watcher's. If it is empty, the last that was used on this server.
  std::string recording;   // In place of a player. It is replayed if its game is not being played.
  bool is_replay = false;  // From the start, in any case.
  std::string warning;     // About the recording.
};
// To another server's lobby.
struct ToServer {
  Destination destination;
  PlayOptions choice;
  bool is_own = false;  // To this user's own server, wherever it listens. It is started if need be.
};
struct Quit {
  std::string farewell;
};
using Navigation = std::variant<ToLobby, ToPlay, ToWatch, ToServer, Quit>;

}  // namespace warren::client
