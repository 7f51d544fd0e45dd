// The admin commands that make, list, show, change and cancel events.
#pragma once

#include <string>

#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {

class Lobby;

// Throws UsageError if the settings are wrong.
void create_event(const ServerContext& context, const Caller& caller,
                  const v1::AdminRequest::EventSettings& settings);
void change_event(const ServerContext& context, const Caller& caller,
                  const v1::AdminRequest::EventSettings& settings);
void cancel_event(const ServerContext& context, const Caller& caller, const std::string& key);
void list_events(Lobby& lobby, const Caller& caller);
void show_event(Lobby& lobby, const Caller& caller, const std::string& key);

}  // namespace warren::service
