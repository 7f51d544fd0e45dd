// `warren gateway`: the client as sshd's forced command, on behalf of one visitor.
#pragma once

#include <string>

#include "core/invite.hpp"

namespace warren::client {

struct GatewayFlags {
  std::string secret_file;
  std::string state_folder;
  bool is_guest = false;
};

void run_gateway(Destination destination, const GatewayFlags& flags);

}  // namespace warren::client
