// The lobby's pages. Each leads to another, or out of the lobby.
#pragma once

#include <functional>
#include <optional>

#include "session/server_link.hpp"
#include "widgets/menu.hpp"
#include "widgets/prompt.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

inline constexpr const char* default_lobby_footer =
    "Arrows and Enter, a letter or a click chooses; Escape goes back.";

// The state that the lobby's pages share.
struct LobbyContext {
  ServerLink& server;
  Profile& profile;
  TerminalRequests& terminal_requests;
  PlayOptions choice;
  v1::GameList games;
  std::optional<v1::ScoreList> scores;
  v1::Summary summary;
  std::optional<v1::Code> code;  // The reply to the latest MakeCode.
  // Runs the callback at once if the player is signed in, and otherwise after they sign in.
  std::function<PromptResult(std::function<PromptResult()>)> with_name;
  std::function<PromptResult()> ask_name;
};

// home_page.cpp
[[nodiscard]] PromptResult home_page(LobbyContext& lobby);
// Asks for the name and role if `choice` needs them, and then starts the game.
[[nodiscard]] PromptResult start_game(LobbyContext& lobby, PlayOptions choice);

// Appends a choice, whose text is padded to `name_columns`, with a description beside it that takes
// as many rows as it needs.
void add_described_choice(Rows& rows, Row choice, int name_columns, const std::string& about);

// quest_pages.cpp
// Asks for a new world's quest and challenges, unless `choice` has them, and then calls start_game.
[[nodiscard]] PromptResult ask_quest(LobbyContext& lobby, PlayOptions choice);

// servers_page.cpp
[[nodiscard]] PromptResult servers_page(LobbyContext& lobby);
// Goes to the server at an address, to the world that an invite names, or to the name in a link.
[[nodiscard]] PromptResult connect_to(const std::string& address_or_link);

// device_pages.cpp
// Shows the address of the server's web page.
[[nodiscard]] PromptResult browser_page(LobbyContext& lobby);
// Moves a name to or from a browser or another machine.
[[nodiscard]] PromptResult other_device_page(LobbyContext& lobby);

// recovery_page.cpp
[[nodiscard]] PromptResult recovery_page(LobbyContext& lobby);

// watch_page.cpp
[[nodiscard]] PromptResult watch_page(const LobbyContext& lobby);

// scores_page.cpp
[[nodiscard]] PromptResult scores_page(LobbyContext& lobby);

}  // namespace warren::client
