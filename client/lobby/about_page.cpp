// The lobby page with the server's message of the day, and how to join it.
#include "lobby/lobby_pages.hpp"

namespace warren::client {
namespace {

const char* describe_registration(const v1::Welcome& welcome) {
  switch (welcome.registration()) {
    case v1::Welcome::CODE: return "A new name here needs a code from the host. ";
    case v1::Welcome::CLOSED: return "The host makes each member's name here, with a code for it. ";
    default: return "";
  }
}

Rows about_rows(const v1::Welcome& welcome) {
  Rows rows;
  const auto add = [&](const char* heading, const std::string& text) {
    if (text.empty()) return;
    add_text(rows, heading, draw::bold_style);
    add_text(rows, text);
    rows.emplace_back();
  };
  add("Message of the day", welcome.message_of_the_day());
  add("How to join", describe_joining(welcome));
  add_text(rows, "This server runs Warren " + welcome.server_version() + '.', draw::dim_style);
  return rows;
}

}  // namespace

std::string describe_joining(const v1::Welcome& welcome) {
  std::string text = describe_registration(welcome);
  if (welcome.is_for_members()) text += "Only members see its games, scores and events.";
  if (!text.empty() && !welcome.how_to_join().empty()) text += "\n\n";
  return text + welcome.how_to_join();
}

PromptResult about_page(const LobbyContext& lobby) {
  const std::string& name = lobby.server.welcome().server_name();
  return open_lobby_page(
      "About " + (name.empty() ? "this server" : name),
      [&lobby] { return about_rows(lobby.server.welcome()); }, "Escape goes back.");
}

}  // namespace warren::client
