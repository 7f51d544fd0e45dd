// Tells this user's own server, which is the one that serves their data folder, from any other
// server on the machine.
#pragma once

#include <optional>
#include <string>

#include "core/invite.hpp"
#include "transport/tls.hpp"

namespace warren::client {

[[nodiscard]] bool is_own_server(const std::string& identity);

// Records and pins a server that is known to be this user's, and returns its destination.
Destination remember_own_server(const Address& address, const transport::PeerCertificate& peer);

// Where this user's server was last found. It may have stopped since.
[[nodiscard]] std::optional<Address> last_own_address();

}  // namespace warren::client
