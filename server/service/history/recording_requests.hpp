// Replies about recordings and finished games, from the store.
#pragma once

#include <optional>

#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "service/base/server_context.hpp"
#include "service/base/watch_permission.hpp"

namespace warren::service {

// What a world in memory has of a recording that the store may not.
struct UnsavedRecording {
  store::RecordingSegments segments;
  v1::Audience audience;
};

// The request is a GetIndex or a GetFootage.
[[nodiscard]] const std::string& recording_in(const v1::ClientMessage& request);
void send_recording_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                          const v1::ClientMessage& request, std::optional<UnsavedRecording> tail);

void send_summary_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                        const v1::GetSummary& request);

}  // namespace warren::service
