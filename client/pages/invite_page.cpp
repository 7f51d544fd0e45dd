// The page that shows the command with which a friend joins, and from where that command works.
#include <fmt/core.h>

#include "pages/pages.hpp"
#include "session/invites.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

Invite own_invite(const UiContext& ui) {
  return invite_to(ui.server, ui.view().status.world, ui.charter().invite());
}

void add_reachability_advice(Rows& rows, const Address& address) {
  const AddressScope scope = scope_of(address);
  if (scope == AddressScope::anywhere) return;
  if (scope == AddressScope::machine) {
    add_text(rows, "It works only on this machine.", draw::alert_style);
    add_text(rows,
             "For friends elsewhere, stop the server (one that `warren` started stops soon "
             "after you exit). Start it like this, and then come back for a new invite:");
    rows.push_back({fmt::format("  warren-server serve --listen 0.0.0.0:{}", address.port)});
  } else {
    add_text(rows, "It works only on this local network.", draw::alert_style);
    add_text(rows,
             fmt::format(
                 "For friends beyond it, have the router forward port {} to the server's machine, "
                 "and start the server with the router's public address:",
                 address.port));
    rows.push_back({fmt::format(
        "  warren-server serve --listen 0.0.0.0:{0} --public-address HOST:{0}", address.port)});
  }
}

Rows rows_for(const UiContext& ui) {
  const Invite invite = own_invite(ui);
  Rows rows;
  add_text(rows, "This is all that a friend needs to type:");
  rows.emplace_back();
  add_text(rows, command_for(invite), draw::bold_style);
  rows.emplace_back();
  add_reachability_advice(rows, invite.destination.address);
  if (const auto gateway = address_in(ui.server.welcome().ssh_address())) {
    if (!rows.back().text.empty()) rows.emplace_back();
    add_text(rows, "Or this, with nothing to install, on macOS and Windows too:");
    rows.emplace_back();
    add_text(rows, command_for(invite, ssh_as_guest(*gateway)), draw::bold_style);
  }
  if (ui.charter().locked()) {
    rows.emplace_back();
    add_text(
        rows,
        ui.bindings().expand_key_names(
            "The world is locked, so it works for nobody new. {party} says who can unlock it."),
        draw::alert_style);
  }
  return rows;
}

}  // namespace

PromptResult invite_page(UiContext& ui) {
  if (const auto kind = ui.charter().kind();
      kind == v1::Charter::SOLO || kind == v1::Charter::DAILY)
    return PromptClosed{"This world is yours alone. A game with friends starts in the lobby."};
  return open_menu(
      {.title = "Invite a friend to " + ui.view().status.world,
       .rows = [&ui](const std::string& /*typed*/) { return rows_for(ui); },
       .footer = ui.bindings().expand_key_names(
           "c copies it, if your terminal allows. Enter plays; {invite} shows this again."),
       .on_key = [&ui](const Keystroke& key) -> std::optional<PromptResult> {
         if (key.text != "c") return std::nullopt;
         ui.terminal_requests.to_copy = command_for(own_invite(ui));
         return PromptClosed{"The invite is on your clipboard, if your terminal allows that."};
       },
       .frees_mouse = true});
}

}  // namespace warren::client
