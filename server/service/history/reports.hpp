// Builds two long, read-only replies: a world's overview, and a table of scores.
#pragma once

#include "core/level_id.hpp"
#include "game/state/world.hpp"
#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"
#include "service/base/watch_permission.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

[[nodiscard]] LevelId level_id_of(const v1::Note& note);

[[nodiscard]] wire::Frame overview_frame(const game::World& world, const v1::WorldOptions& options);

void send_scores_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                       const v1::ListScores& request);

}  // namespace warren::service
