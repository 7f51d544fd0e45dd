#include "screens/open_screen.hpp"

#include "lobby/lobby_screen.hpp"
#include "playing/play_screen.hpp"
#include "watching/watch_screen.hpp"

namespace warren::client {

std::unique_ptr<Screen> open_screen(const Navigation& next, ServerLink& server, Profile& profile) {
  if (const auto* to = std::get_if<ToLobby>(&next))
    return std::make_unique<LobbyScreen>(server, profile, *to);
  if (const auto* to = std::get_if<ToPlay>(&next))
    return std::make_unique<PlayScreen>(server, profile, *to);
  if (const auto* to = std::get_if<ToWatch>(&next))
    return std::make_unique<WatchScreen>(server, profile, *to);
  return nullptr;
}

}  // namespace warren::client
