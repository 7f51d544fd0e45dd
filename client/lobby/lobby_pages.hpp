// The lobby's pages. Each leads to another, or out of the lobby.
#pragma once

#include <functional>
#include <optional>

#include "session/server_port.hpp"
#include "widgets/prompt.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

// What the lobby's pages are made from.
struct LobbyContext {
  ServerPort& sender;
  Profile& profile;
  PlayOptions choice;
  v1::GameList games;
  std::optional<v1::ScoreList> scores;
  v1::Summary summary;
  // It goes on at once if the player is signed in, and otherwise when they are.
  std::function<PromptResult(std::function<PromptResult()>)> with_name;
  std::function<PromptResult()> ask_name;
};

// home_page.cpp
[[nodiscard]] PromptResult home_page(LobbyContext& lobby);
// Asks for whatever the choice lacks, and plays it.
[[nodiscard]] PromptResult start_game(LobbyContext& lobby, PlayOptions choice);

// servers_page.cpp
[[nodiscard]] PromptResult servers_page(LobbyContext& lobby);
// To the server of an address, or the world of an invite.
[[nodiscard]] PromptResult connect_to(const std::string& address_or_invite);

// recovery_page.cpp
[[nodiscard]] PromptResult recovery_page(LobbyContext& lobby);

// watch_page.cpp
[[nodiscard]] PromptResult watch_page(const LobbyContext& lobby);

// scores_page.cpp
[[nodiscard]] PromptResult scores_page(LobbyContext& lobby);

}  // namespace warren::client
