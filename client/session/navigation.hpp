// Where the client goes when a screen is done: to another screen, to another server, or out.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/page_links.hpp"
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
  // The keys of a new world's quest and challenges. An empty quest means the classic one.
  std::string quest;
  std::vector<std::string> challenges;
  // A new world with no `kind` is open even on somebody else's server.
  bool is_open = false;
  bool is_party_daily = false;
  std::vector<std::string> companions;  // The roles of a new world's bots.
  std::string event;                    // The key of the event that a new world is played for.

  // Removes the choices that an event, today's dungeon or an existing world has already made.
  void clear_dungeon() {
    seed.clear();
    quest.clear();
    challenges.clear();
  }
};

// A page of the lobby that another screen can lead to.
struct LobbyPage {
  enum class Kind : std::uint8_t { home, scores, profile, event };
  Kind kind = Kind::home;
  std::string subject;  // A player's name, or an event's key.
  int tab = 0;
};

// If `choice` names a world, the lobby asks only for whatever else is needed to play in it.
struct ToLobby {
  PlayOptions choice;
  std::string problem;
  LobbyPage page;
  // The server's warning that joining the world of `choice` uses one of an event's tries. If it is
  // set, the lobby asks whether to join.
  std::string try_warning;
};
struct ToPlay {
  PlayOptions choice;
  bool from_lobby = false;
};
struct ToWatch {
  // If player, world and recording are all empty, the best game now is watched.
  std::string player;
  std::string world;  // If no player is given, the world in which to look for one first.
  bool from_lobby = false;
  std::string name;  // The watcher's own name. If empty, the name last used on this server.
  // A game's id, instead of a player. The game is replayed if it is not live.
  std::string recording;
  bool is_replay = false;  // Replay from the start even if the game is live.
  std::string warning;     // A warning about the recording, to show to the watcher.
  LobbyPage back_to;
};
// Connects to another server and opens its lobby.
struct ToServer {
  Destination destination;
  PlayOptions choice;
  // Go to this user's own server, wherever it listens, and start it if need be.
  bool is_own = false;
};
// Gets this machine a key to a name, on this server or another, and opens the lobby under that
// name.
struct ToName {
  NameTransfer transfer;
};
struct Quit {
  std::string farewell;
};
using Navigation = std::variant<ToLobby, ToPlay, ToWatch, ToServer, ToName, Quit>;

}  // namespace warren::client
