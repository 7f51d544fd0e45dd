// Carries out the host's orders. It may be called from anywhere.
#pragma once

#include "service/base/runtime.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {

class Accounts;
class Lobby;

// Any but a drain. The caller gets one reply: a Summary, or a Refusal.
void carry_out(const v1::HostOrder& order, const Caller& caller, Lobby& lobby, Accounts& accounts);

}  // namespace warren
