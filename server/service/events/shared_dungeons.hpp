// Finds out which shared dungeons a viewer may see. Whoever could still play in one would gain by
// looking, so only a player whose tries are all over may watch before its end.
#pragma once

#include <functional>

#include "service/base/server_context.hpp"
#include "service/base/watch_permission.hpp"

namespace warren::service {

// Fills in the viewer's `earned_dungeons` and `event_ends`, and runs `then` on any thread. If the
// store fails, the viewer is shown no shared dungeon that it could not be asked about.
void look_up_shared_dungeons(const ServerContext& context, Viewer viewer,
                             std::function<void(Viewer)> then);

}  // namespace warren::service
