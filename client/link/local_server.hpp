// The server that bare `warren` plays on.
#pragma once

#include "core/address.hpp"

namespace warren {

// Unless something is listening there, it starts the warren-server that is beside this program, and
// waits until that is. The server outlives us, and stops by itself once nobody is connected.
void ensure_local_server(const Address& listen);

// Whether the last server that was met there had this user's own certificate. Another user's must
// not be replaced by ours while its players are reconnecting.
[[nodiscard]] bool is_own_server(const Address& listen);

}  // namespace warren
