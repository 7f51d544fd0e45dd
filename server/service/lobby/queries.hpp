// Answers the requests that only read: lists of games and scores, profiles, reports, summaries and
// recordings.
#pragma once

#include "service/lobby/lobby.hpp"

namespace warren::service {

// The request is a ListGames, ListScores, GetProfile, GetReport, GetSummary, GetIndex or
// GetFootage.
void answer_query(Lobby& lobby, ConnectedClient& client, const Caller& caller,
                  const v1::ClientMessage& request);

}  // namespace warren::service
