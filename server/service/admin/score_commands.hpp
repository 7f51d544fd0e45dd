// The admin commands that list a name's finished games, and strike or restore the score of one.
#pragma once

#include <string>

#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {

void list_games_of(const ServerContext& context, const Caller& caller, const std::string& name);
void strike_score(const ServerContext& context, const Caller& caller,
                  const v1::AdminRequest::Mark& mark);

}  // namespace warren::service
