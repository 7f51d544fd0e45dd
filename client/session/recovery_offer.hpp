// Decides when to offer a player a recovery code, and words the offer.
#pragma once

#include <string>

#include "config/state_file.hpp"
#include "session/server_link.hpp"

namespace warren::client {

// The offer is made once for each name on each server.
[[nodiscard]] bool is_recovery_offer_due(const ServerLink& server, const ClientStateFile& state,
                                         const std::string& name);
void mark_recovery_offered(ClientStateFile& state, const Destination& server,
                           const std::string& name);

// "If you lose this machine, you may lose the name Ada."
[[nodiscard]] std::string name_loss_warning(const Destination& server, const std::string& name);
// Returns the offer as text to print once the terminal has been restored.
[[nodiscard]] std::string recovery_offer(const Destination& server, const std::string& name);

// Returns the command that a player runs on another machine to add that machine to their name.
[[nodiscard]] std::string login_command(const Destination& server, const std::string& name);

}  // namespace warren::client
