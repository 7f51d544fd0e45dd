// Answers ListEvents and GetEvent.
#pragma once

#include <functional>
#include <vector>

#include "service/lobby/lobby.hpp"

namespace warren::service {

void answer_event_query(Lobby& lobby, ConnectedClient& client, const Caller& caller,
                        const v1::ClientMessage& request);

// Each of these runs `then` on any thread, or else refuses the caller. `older` is an
// EventList.older.
void load_event_list(Lobby& lobby, const Caller& caller, const Viewer& viewer,
                     const std::string& older, const std::function<void(v1::EventList)>& then);
void load_event_page(Lobby& lobby, const Caller& caller, const Viewer& viewer,
                     const HostedEvent& event, const std::function<void(v1::EventPage)>& then);

}  // namespace warren::service
