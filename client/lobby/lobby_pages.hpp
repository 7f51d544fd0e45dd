// The lobby's pages. Each leads to another, or out of the lobby.
#pragma once

#include <functional>
#include <optional>

#include "widgets/prompt.hpp"
#include "widgets/screen.hpp"

#include "session/server_port.hpp"

namespace warren {

// What the lobby's pages are made from.
struct Foyer {
  Sender& sender;
  Profile& profile;
  Choice choice;
  v1::GameList games;
  std::optional<v1::ScoreList> scores;
  v1::Summary summary;
  // It goes on at once if the player is signed in, and otherwise when they are.
  std::function<Reply(std::function<Reply()>)> with_name;
  std::function<Reply()> ask_name;
};

// home_page.cpp
[[nodiscard]] Reply home_page(Foyer& foyer);
// Asks for whatever the choice lacks, and plays it.
[[nodiscard]] Reply enter(Foyer& foyer, Choice choice);

// servers_page.cpp
[[nodiscard]] Reply servers_page(Foyer& foyer);
// To the server of an address, or the world of an invite.
[[nodiscard]] Reply go_to(const std::string& address_or_invite);

// recovery_page.cpp
[[nodiscard]] Reply recovery_page(Foyer& foyer);

// watch_page.cpp
[[nodiscard]] Reply watch_page(const Foyer& foyer);

// scores_page.cpp
[[nodiscard]] Reply scores_page(Foyer& foyer);

}  // namespace warren
