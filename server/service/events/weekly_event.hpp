// The event that runs from each Monday to the next. It is worked out from the clock, so it needs no
// timer, and every server of a cluster has the same one. It is saved when its first hero starts, or
// when the host changes it, and from then on the saved one counts.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "service/events/event.hpp"

namespace warren::service {

inline constexpr std::string_view weekly_key_stem = "weekly";

// Returns a key such as "weekly-2027-01-04", with the date of the week's Monday in UTC.
[[nodiscard]] std::string weekly_event_key(Instant now);
// Returns nothing if the host has turned the weekly event off.
[[nodiscard]] std::optional<HostedEvent> weekly_event(const ServerContext& context, Instant now);

}  // namespace warren::service
