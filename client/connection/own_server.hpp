// Tells this user's own server, which is the one that serves their data folder, from any other
// server on the machine.
#pragma once

#include <filesystem>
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

// Whether the server's own file of settings has this key, or the environment has its variable.
[[nodiscard]] bool has_server_setting(const char* key, const char* variable);

// Returns the path of a file in which the client can keep a record about this user's server.
[[nodiscard]] std::filesystem::path own_server_file(std::string_view extension);

}  // namespace warren::client
