// When a player is offered a recovery code, and the words that go with one.
#pragma once

#include <string>

#include "config/local_state.hpp"
#include "session/server_port.hpp"

namespace warren::client {

// The offer is made once for each name on each server.
[[nodiscard]] bool is_recovery_offer_due(const ServerPort& sender, const LocalState& state,
                                         const std::string& name);
void mark_recovery_offered(LocalState& state, const Destination& server, const std::string& name);

// "If you lose this machine, you may lose the name Ada."
[[nodiscard]] std::string name_loss_warning(const Destination& server, const std::string& name);
// For printing once the terminal has been restored.
[[nodiscard]] std::string recovery_offer(const Destination& server, const std::string& name);

// What a player runs on another machine to add it to their name.
[[nodiscard]] std::string login_command(const Destination& server, const std::string& name);

}  // namespace warren::client
