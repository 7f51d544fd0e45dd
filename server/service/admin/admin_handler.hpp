// Carries out admin commands. The handler may be called from any thread.
#pragma once

#include "service/base/caller.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {

class AccountService;
class Lobby;

// Handles any request except a drain. The caller gets one reply: a Summary or a Refusal.
void handle_admin_request(const v1::AdminRequest& request, const Caller& caller, Lobby& lobby,
                          AccountService& accounts);

}  // namespace warren::service
