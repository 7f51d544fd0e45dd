// Checks the settings that a host gives an event, and applies them.
#pragma once

#include "service/events/event.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {

// Both functions throw a UsageError that says what is wrong.
[[nodiscard]] HostedEvent new_event(const ServerContext& context,
                                    const v1::AdminRequest::EventSettings& settings);
// A change that would cost the event any result, or make its results unfair to compare, is wrong.
[[nodiscard]] HostedEvent changed_event(const ServerContext& context, const HostedEvent& old,
                                        const v1::AdminRequest::EventSettings& settings);

}  // namespace warren::service
