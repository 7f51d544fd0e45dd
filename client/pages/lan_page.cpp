// The page that opens the player's own server to the local network, and the warnings that lead to
// it.
#include <fmt/core.h>

#include "pages/pages.hpp"
#include "session/invites.hpp"

namespace warren::client {
namespace {

constexpr const char* about_opening =
    "Phones and computers on your network, such as your Wi-Fi, can then open this server's web "
    "page and play here. Anybody on the network can start worlds of their own, join your open "
    "worlds and watch public games. A private world still needs its invite.";
constexpr const char* about_trust =
    "The page is not encrypted unless the server has a certificate, so do this only on a network "
    "that you trust. It lasts until the server stops, soon after its last player has left.";
constexpr const char* about_closing =
    "Only this machine can then reach the server. Friends on other devices lose contact, and their "
    "heroes wait for them.";

PromptResult change_access(ServerLink& server, LanAccess access,
                           const std::function<PromptResult()>& then) {
  try {
    server.set_lan_access(access);
  } catch (const std::runtime_error& error) {
    return PromptClosed{std::string("Sorry, ") + error.what()};
  }
  return then();
}

std::string advice_for_machine(const ServerLink& server) {
  switch (server.lan_access()) {
    case LanAccess::closed:
      return "Press L to open the game to phones and friends on your network.";
    case LanAccess::open:
      return "The game is open to the local network, but this machine was on none when the server "
             "started. Connect it to one, and then close and open the game again in the lobby.";
    case LanAccess::not_ours: break;
  }
  return "For phones and friends on the local network, stop the server and start it again with "
         "--lan. If deploy/quickstart started it, exit and run `deploy/quickstart --lan`. Your "
         "game "
         "is kept.";
}

std::string advice_for_network(const ServerLink& server) {
  if (web_page_of(server))
    return "Friends beyond it need a tunnel or a public site: see docs/hosting.md.";
  return fmt::format(
      "For friends beyond it, have the router forward port {0} to the server's machine, and start "
      "the server with the router's public address: --lan --public-address HOST:{0}",
      destination_for_others(server).address.port);
}

}  // namespace

// "No" is selected at first, so that stray keys open nothing.
PromptResult lan_page(ServerLink& server, std::function<PromptResult()> then) {
  const bool opens = server.lan_access() != LanAccess::open;
  Rows rows;
  add_text(rows, opens ? about_opening : about_closing);
  rows.emplace_back();
  if (opens) {
    add_text(rows, about_trust);
    rows.emplace_back();
  }
  add_text(rows, "The server restarts, which takes a moment. No game loses anything.");
  rows.emplace_back();
  rows.push_back({"No", then, 'n'});
  rows.push_back({opens ? "Yes, open it" : "Yes, close it",
                  [&server, opens, then = std::move(then)] {
                    return change_access(server, opens ? LanAccess::open : LanAccess::closed, then);
                  },
                  'y'});
  return open_menu(
      {.title = fmt::format("{} the game to the local network?", opens ? "Open" : "Close"),
       .rows = [rows = std::move(rows)](const std::string& /*typed*/) { return rows; }});
}

std::optional<PromptResult> lan_page_for_key(const Keystroke& key, ServerLink& server,
                                             std::function<PromptResult()> then) {
  if ((key.text != "L" && key.text != "l") || server.lan_access() != LanAccess::closed)
    return std::nullopt;
  return lan_page(server, std::move(then));
}

void add_reach_warning(Paragraphs& paragraphs, const ServerLink& server, AddressScope scope) {
  if (scope == AddressScope::anywhere) return;
  const bool is_machine = scope == AddressScope::machine;
  paragraphs.push_back(
      {is_machine ? "It works only on this machine." : "It works only on this local network.",
       draw::alert_style});
  paragraphs.push_back({is_machine ? advice_for_machine(server) : advice_for_network(server)});
}

}  // namespace warren::client
