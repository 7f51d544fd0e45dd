// The lobby page that makes a recovery code and shows it once.
#include <memory>

#include "lobby/lobby_pages.hpp"
#include "session/recovery_offer.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

PromptResult make_code(LobbyContext& lobby, RecoveryCode& code) {
  try {
    code = lobby.server.make_recovery_code(lobby.choice.name);
  } catch (const std::runtime_error& error) {
    return PromptClosed{std::string("No code was made: ") + error.what()};
  }
  mark_recovery_offered(lobby.profile.state, lobby.server.destination(), lobby.choice.name);
  return PromptOpen{};
}

Rows offer_rows(LobbyContext& lobby, const std::shared_ptr<RecoveryCode>& code) {
  Rows rows;
  add_text(rows, name_loss_warning(lobby.server.destination(), lobby.choice.name) +
                     " A recovery code brings it back, with your heroes. A new code replaces any "
                     "earlier one.");
  rows.emplace_back();
  rows.push_back({"Make a code", [&lobby, code] { return make_code(lobby, *code); }, 'm'});
  return rows;
}

Rows code_rows(const LobbyContext& lobby, const RecoveryCode& made) {
  const auto& [code, warning] = made;
  const Destination server = lobby.server.destination();
  const std::string& name = lobby.choice.name;
  Rows rows;
  add_text(rows,
           "Write this down, away from this machine. It is shown only now, and whoever has "
           "it can play as " +
               name + ".");
  rows.emplace_back();
  add_text(rows, code, draw::bold_style);
  rows.emplace_back();
  add_text(rows, server.credentials ? "With a new ssh key, put this after your ssh command:"
                                    : "On a new machine, run this and type the code:");
  rows.emplace_back();
  add_text(rows, server.credentials ? "login " + name + ' ' + code : login_command(server, name));
  if (!warning.empty()) add_text(rows, '\n' + warning, draw::alert_style);
  return rows;
}

}  // namespace

PromptResult recovery_page(LobbyContext& lobby) {
  return lobby.with_name([&lobby] {
    const auto make_rows = [&lobby,
                            code = std::make_shared<RecoveryCode>()](const std::string& /*typed*/) {
      return code->code.empty() ? offer_rows(lobby, code) : code_rows(lobby, *code);
    };
    return open_menu({.title = "Recovery code",
                      .rows = make_rows,
                      .footer = "Escape goes back.",
                      .frees_mouse = true});
  });
}

}  // namespace warren::client
