// The lobby page that lists the known servers and connects to a new one.
#include "core/errors.hpp"
#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

Row row_for(const ToServer& server, const std::string& label, const std::string& name,
            std::size_t index) {
  return {fit_to_columns(label, std::max(columns_of(label) + 2, 32)) +
              (name.empty() ? "" : "as " + name),
          [server] { return Navigation(server); }, letter_for(index)};
}

std::string label_of(const Destination& destination) {
  return to_string(destination.address) + (destination.plain ? " (no TLS)" : "");
}

PromptResult ask_which_to_forget(ClientStateFile& state) {
  const auto make_rows = [&state](const std::string& /*typed*/) {
    Rows rows;
    for (const KnownServer& server : state.servers()) {
      rows.push_back({label_of(server.destination),
                      [&state, server] {
                        state.forget(server.destination);
                        return PromptClosed{};
                      },
                      letter_for(rows.size())});
    }
    return rows;
  };
  return open_menu({.title = "Take which off the list?",
                    .rows = make_rows,
                    .footer = "Your keys to it are kept. Escape goes back."});
}

Rows rows_for(LobbyContext& lobby) {
  ClientStateFile& state = lobby.profile.state;
  const Destination local{connect_address_for(lobby.profile.preferences.local)};
  Rows rows{
      row_for({.destination = local, .is_own = true}, "This machine", state.name_on(local), 0)};
  for (const auto& [destination, name] : state.servers()) {
    if (destination.address != local.address || destination.plain)
      rows.push_back(row_for({{destination.address, destination.plain}}, label_of(destination),
                             name, rows.size()));
  }
  rows.emplace_back();
  rows.push_back({"Another server",
                  [] {
                    return ask_text({.question = "Address:",
                                     .max_columns = 300,
                                     .explanation = "HOST or HOST:PORT, or an invite."},
                                    connect_to);
                  },
                  'A'});
  rows.push_back({"Forget one", [&state] { return ask_which_to_forget(state); }, 'F'});
  return rows;
}

}  // namespace

PromptResult servers_page(LobbyContext& lobby) {
  return open_menu({.title = "Servers",
                    .rows = [&lobby](const std::string& /*typed*/) { return rows_for(lobby); },
                    .footer = "Escape goes back."});
}

PromptResult connect_to(const std::string& address_or_link) {
  try {
    if (has_name_link(address_or_link)) return Navigation(ToName{parse_name_link(address_or_link)});
    if (!looks_like_invite(address_or_link))
      return Navigation(ToServer{{parse_pasted_address(address_or_link)}});
    const Invite invite = parse_invite(address_or_link);
    return Navigation(ToServer{invite.destination,
                               {.world = invite.world, .invite = invite.code, .must_exist = true}});
  } catch (const UsageError& error) {
    return PromptClosed{std::string("Sorry, ") + error.what()};
  }
}

}  // namespace warren::client
