#include "session/recovery_offer.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "session/shell_quoting.hpp"

namespace warren::client {
namespace {

std::string offer_id(const Destination& server, const std::string& name) {
  return fmt::format("recovery/{}/{}",
                     server.plain ? to_string(server.address) : server.fingerprint,
                     fold_name(name));
}

}  // namespace

bool is_recovery_offer_due(const ServerLink& server, const ClientStateFile& state,
                           const std::string& name) {
  return server.offers_recovery_code() && !name.empty() && !name_problem(name) &&
         !state.has_shown_hint(offer_id(server.destination(), name));
}

void mark_recovery_offered(ClientStateFile& state, const Destination& server,
                           const std::string& name) {
  state.mark_hint_shown(offer_id(server, name));
}

std::string name_loss_warning(const Destination& server, const std::string& name) {
  return fmt::format("If you lose {}, you may lose the name {}.",
                     server.credentials ? "your ssh key" : "this machine", name);
}

std::string recovery_offer(const Destination& server, const std::string& name) {
  const std::string warning = name_loss_warning(server, name);
  if (server.credentials) return warning + "\nTo be safe, choose Recovery code in the lobby.";
  return fmt::format("{}\nTo be safe, get a recovery code:\n  warren recovery {}{} --name {}",
                     warning, quoted_for_shell(to_string(server.address)),
                     server.plain ? " --plain" : "", name);
}

std::string login_command(const Destination& server, const std::string& name) {
  return fmt::format("warren login {}{} --name {}",
                     is_loopback(server.address) ? "HOST:" + std::to_string(server.address.port)
                                                 : quoted_for_shell(to_string(server.address)),
                     server.plain ? " --plain" : "", name);
}

}  // namespace warren::client
