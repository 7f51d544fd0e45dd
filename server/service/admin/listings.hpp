// The admin commands that list accounts and worlds. Each lists what comes after a name, and says
// how to go on if there is more.
#pragma once

#include <string>

#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"

namespace warren::service {

class Lobby;

void list_accounts(const ServerContext& context, const Caller& caller, const std::string& after);
void list_unclaimed(const ServerContext& context, const Caller& caller, const std::string& after);
void list_worlds(Lobby& lobby, const Caller& caller, const std::string& after);

}  // namespace warren::service
