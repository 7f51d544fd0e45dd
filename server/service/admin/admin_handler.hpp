// Carries out the host's orders. It may be called from anywhere.
#pragma once

#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {

class AccountService;
class Lobby;

// Any but a drain. The caller gets one reply: a Summary, or a Refusal.
void handle_admin_request(const v1::AdminRequest& order, const Caller& caller, Lobby& lobby,
                          AccountService& accounts);

}  // namespace warren::service
