// The servers that have been played on, and the way to a new one.
#include "core/errors.hpp"
#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren {
namespace {

Row row_for(const ToServer& server, const std::string& label, const std::string& name,
            std::size_t index) {
  return {fitted(label, std::max(columns_of(label) + 2, 32)) + (name.empty() ? "" : "as " + name),
          [server] { return Next(server); }, letter_for(index)};
}

std::string label_of(const Destination& destination) {
  return to_string(destination.address) + (destination.plain ? " (no TLS)" : "");
}

Reply ask_which_to_forget(Notebook& notebook) {
  const auto rows = [&notebook](const std::string& /*typed*/) {
    Rows made;
    for (const KnownServer& server : notebook.servers()) {
      made.push_back({label_of(server.destination),
                      [&notebook, server] {
                        notebook.forget(server.destination);
                        return Remark{};
                      },
                      letter_for(made.size())});
    }
    return made;
  };
  return open({.title = "Take which off the list?",
               .rows = rows,
               .footer = "Your keys to it are kept. Escape goes back."});
}

Rows rows_for(Foyer& foyer) {
  Notebook& notebook = foyer.profile.notebook;
  const Destination local{to_reach(foyer.profile.preferences.local)};
  Rows rows{
      row_for({.destination = local, .is_own = true}, "This machine", notebook.name_on(local), 0)};
  for (const auto& [destination, name] : notebook.servers()) {
    if (destination.address != local.address || destination.plain)
      rows.push_back(row_for({{destination.address, destination.plain}}, label_of(destination),
                             name, rows.size()));
  }
  rows.emplace_back();
  rows.push_back({"Another server",
                  [] {
                    return ask_text({.question = "Address:",
                                     .most_columns = 300,
                                     .explanation = "HOST or HOST:PORT, or an invite."},
                                    go_to);
                  },
                  'A'});
  rows.push_back({"Forget one", [&notebook] { return ask_which_to_forget(notebook); }, 'F'});
  return rows;
}

}  // namespace

Reply servers_page(Foyer& foyer) {
  return open({.title = "Servers",
               .rows = [&foyer](const std::string& /*typed*/) { return rows_for(foyer); },
               .footer = "Escape goes back."});
}

Reply go_to(const std::string& address_or_invite) {
  try {
    if (!looks_like_invite(address_or_invite))
      return Next(ToServer{{parse_pasted_address(address_or_invite)}});
    const Invite invite = parse_invite(address_or_invite);
    return Next(ToServer{invite.destination,
                         {.world = invite.world, .invite = invite.code, .must_exist = true}});
  } catch (const UsageError& error) {
    return Remark{std::string("Sorry, ") + error.what()};
  }
}

}  // namespace warren
