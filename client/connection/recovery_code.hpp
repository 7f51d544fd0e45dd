// A recovery code stands for one more key to a name, which is kept on paper and not on a machine.
// The server knows nothing of such codes: to it, that key is like any other.
#pragma once

#include <optional>
#include <string>

#include "connection/remote_server.hpp"

namespace warren::client {

// Signs in with this machine's key, registers a new code and revokes any earlier one. The
// connection is left signed in with the code's key. It throws only while any earlier code
// still works.
[[nodiscard]] RecoveryCode register_recovery_code(RemoteServer& remote, const std::string& name);

// Returns the recovery code in its canonical form; nothing if what was typed is not a valid one.
[[nodiscard]] std::optional<std::string> read_recovery_code(const std::string& typed);

// Uses a recovery code to get a login code, like one from `warren code`, that adds one key to the
// name. The recovery code stays valid. Throws if the server refuses.
[[nodiscard]] std::string redeem_recovery_code(RemoteServer& remote, const std::string& name,
                                               const std::string& code);

}  // namespace warren::client
