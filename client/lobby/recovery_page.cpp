// Making a recovery code, and showing it once.
#include <memory>

#include "lobby/lobby_pages.hpp"
#include "widgets/menu.hpp"
#include "session/recovery_offer.hpp"

namespace warren {
namespace {

Reply make_code(Foyer& foyer, std::string& code) {
  try {
    code = foyer.sender.make_recovery_code(foyer.choice.name);
  } catch (const std::runtime_error& error) {
    return Remark{std::string("No code was made: ") + error.what()};
  }
  note_recovery_offered(foyer.profile.notebook, foyer.sender.destination(), foyer.choice.name);
  return StillAsking{};
}

Rows offer_rows(Foyer& foyer, const std::shared_ptr<std::string>& code) {
  Rows rows;
  add_text(rows, name_loss_warning(foyer.sender.destination(), foyer.choice.name) +
                     " A recovery code brings it back, with your heroes. A new code replaces any "
                     "earlier one.");
  rows.emplace_back();
  rows.push_back({"Make a code", [&foyer, code] { return make_code(foyer, *code); }, 'm'});
  return rows;
}

Rows code_rows(const Foyer& foyer, const std::string& code) {
  const Destination server = foyer.sender.destination();
  const std::string& name = foyer.choice.name;
  Rows rows;
  add_text(rows,
           "Write this down, away from this machine. It is shown only now, and whoever has "
           "it can play as " +
               name + ".");
  rows.emplace_back();
  add_text(rows, code, bold_style);
  rows.emplace_back();
  add_text(rows, server.voucher ? "With a new ssh key, put this after your ssh command:"
                                : "On a new machine, run this and type the code:");
  rows.emplace_back();
  add_text(rows, server.voucher ? "login " + name + ' ' + code : login_command(server, name));
  return rows;
}

}  // namespace

Reply recovery_page(Foyer& foyer) {
  return foyer.with_name([&foyer] {
    const auto rows = [&foyer,
                       code = std::make_shared<std::string>()](const std::string& /*typed*/) {
      return code->empty() ? offer_rows(foyer, code) : code_rows(foyer, *code);
    };
    return open({.title = "Recovery code",
                 .rows = rows,
                 .footer = "Escape goes back.",
                 .frees_mouse = true});
  });
}

}  // namespace warren
