// The lobby's pages. Each leads to another, or out of the lobby.
#pragma once

#include <functional>
#include <optional>

#include "core/text.hpp"
#include "lobby/event_feed.hpp"
#include "pages/game_records.hpp"
#include "session/pending_requests.hpp"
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
  PendingRequests& requests;  // Every request of the lobby goes through this.
  EventFeed& events;
  PlayOptions choice;
  v1::GameList games;
  std::optional<v1::ScoreList> scores;
  std::optional<v1::Code> code;  // The reply to the latest MakeCode.
  // Runs the callback at once if the player is signed in, and otherwise after they sign in.
  std::function<PromptResult(std::function<PromptResult()>)> with_name;
  std::function<PromptResult()> ask_name;
};

// Runs the callback at once, or after a sign-in if the server shows its games only to members.
[[nodiscard]] inline PromptResult with_access(const LobbyContext& lobby,
                                              std::function<PromptResult()> then) {
  return lobby.server.welcome().is_for_members() ? lobby.with_name(std::move(then)) : then();
}

// Returns a choice with its meaning beside it.
[[nodiscard]] inline Row choice_row(char key, const std::string& label, const std::string& meaning,
                                    std::function<PromptResult()> choose) {
  return {fit_to_columns(label, std::max(columns_of(label) + 2, 18)) + meaning, std::move(choose),
          key};
}

// Opens a page whose rows are made anew for every redraw.
[[nodiscard]] inline PromptResult open_lobby_page(std::string title, std::function<Rows()> rows,
                                                  std::string footer = default_lobby_footer) {
  return open_menu(
      {.title = std::move(title),
       .rows = [rows = std::move(rows)](const std::string& /*typed*/) { return rows(); },
       .footer = std::move(footer)});
}

// home_page.cpp
[[nodiscard]] PromptResult home_page(LobbyContext& lobby);

// start_pages.cpp
// Asks for the name and role if `choice` needs them, and then starts the game.
[[nodiscard]] PromptResult start_game(LobbyContext& lobby, PlayOptions choice);
[[nodiscard]] PromptResult continue_page(LobbyContext& lobby);
[[nodiscard]] PromptResult new_game_page(LobbyContext& lobby);
[[nodiscard]] PromptResult start_daily(LobbyContext& lobby);
[[nodiscard]] PromptResult start_party_daily(LobbyContext& lobby);
[[nodiscard]] PromptResult join_page(LobbyContext& lobby);

// about_page.cpp
// Says who may register a name, and then gives the host's words on joining. It may be empty.
[[nodiscard]] std::string describe_joining(const v1::Welcome& welcome);
[[nodiscard]] PromptResult about_page(const LobbyContext& lobby);

// proof_pages.cpp
// Asks for the code or password that the refusal of `name` calls for, and calls `then` once this
// machine has a key to the name. Returns nothing if the refusal has no remedy.
[[nodiscard]] std::optional<PromptResult> ask_for_proof(LobbyContext& lobby,
                                                        const v1::Refusal& refusal,
                                                        const std::string& name,
                                                        const std::function<void()>& then);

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
[[nodiscard]] PromptResult scores_page(LobbyContext& lobby, int tab);

// game_page.cpp
// Returns links to games and profiles. A replay that is opened through them ends at `back_to`.
[[nodiscard]] TableLinks links_from(LobbyContext& lobby, const LobbyPage& back_to);

// profile_page.cpp
[[nodiscard]] PromptResult profile_page(LobbyContext& lobby, const std::string& name);
// Shows the player's own profile or, if they have no name here, asks whose to show.
[[nodiscard]] PromptResult own_profile_page(LobbyContext& lobby);

// event_pages.cpp
[[nodiscard]] PromptResult events_page(LobbyContext& lobby);
[[nodiscard]] PromptResult event_page(LobbyContext& lobby, const std::string& key, int tab = 0);
// Shows the server's warning that joining a world uses a try, and joins it if the player agrees.
[[nodiscard]] PromptResult ask_to_use_try(const PlayOptions& choice, const std::string& warning);

}  // namespace warren::client
