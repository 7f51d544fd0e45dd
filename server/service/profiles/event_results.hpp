// The part of an event's page that comes from finished games: its boards, latest games and count.
#pragma once

#include "service/profiles/result_counter.hpp"
#include "warren/v1/club.pb.h"

namespace warren::service {

// Adds the results of the event whose key the page has. One that is not stored has empty boards.
void write_event_results(const ResultsContext& results, const Viewer& viewer, v1::EventPage& page);

// Does the same through the store, and calls `done` on any thread. If the store fails, it sends the
// caller a refusal instead.
void add_event_results(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                       v1::EventPage page, std::function<void(v1::EventPage)> done);

}  // namespace warren::service
