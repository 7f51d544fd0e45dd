// The server that bare `warren` plays on.
#pragma once

#include "core/address.hpp"

namespace warren {

// Unless something is listening there, it starts the warren-server that is beside this program, and
// waits until that is. The server outlives us, and stops by itself once nobody is connected.
void ensure_local_server(const Address& listen);

}  // namespace warren
