// Answers GetProfile.
#pragma once

#include "service/profiles/result_counter.hpp"
#include "warren/v1/club.pb.h"

namespace warren::service {

// `before` is a ListedScore::number: the page has the games that came before that one.
[[nodiscard]] v1::Profile profile_of(const ResultsContext& results, const store::Player& player,
                                     const Viewer& viewer, std::int64_t before = INT64_MAX);

void send_profile_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                        const v1::GetProfile& request);

}  // namespace warren::service
