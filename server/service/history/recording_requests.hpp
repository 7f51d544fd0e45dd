// Replies about recordings and finished games, from the store.
#pragma once

#include <optional>

#include "service/base/runtime.hpp"
#include "service/base/watch_permission.hpp"

namespace warren {

// What a world in memory has of a recording that the store may not.
struct Unstored {
  Reels reels;
  v1::Audience audience;
};

// The request is a GetIndex or a GetFootage.
[[nodiscard]] const std::string& recording_in(const v1::ClientMessage& request);
void report_recording(const Host& host, const Caller& caller, const Viewer& viewer,
                      const v1::ClientMessage& request, std::optional<Unstored> tail);

void report_summary(const Host& host, const Caller& caller, const Viewer& viewer,
                    const v1::GetSummary& request);

}  // namespace warren
