// Answers GetReport: what a finished game meant for its player.
#pragma once

#include "service/profiles/result_counter.hpp"
#include "warren/v1/club.pb.h"

namespace warren::service {

// The viewer must be allowed to watch the game.
[[nodiscard]] v1::Report report_of(const ResultsContext& results, const store::ListedScore& game,
                                   const Viewer& viewer);

void send_report_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                       const v1::GetReport& request);

}  // namespace warren::service
