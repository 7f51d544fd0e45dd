// Replies about recordings and finished games, from the store.
#pragma once

#include <optional>

#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"
#include "service/base/watch_permission.hpp"

namespace warren::service {

// The newest part of a recording, which a world in memory has and the store may not.
struct UnsavedRecording {
  store::RecordingSegments segments;
  v1::Audience audience;
};

// For both functions the request is a GetIndex or a GetFootage. The first returns the id of the
// recording that it asks for.
[[nodiscard]] const std::string& recording_in(const v1::ClientMessage& request);
void send_recording_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                          const v1::ClientMessage& request, std::optional<UnsavedRecording> tail);

[[nodiscard]] wire::Frame no_such_game();
// Returns a refusal, or null if the viewer may know more of a finished game than its score.
[[nodiscard]] wire::Frame check_finished_game(const store::ListedScore& game, const Viewer& viewer,
                                              Instant now);

void send_summary_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                        const v1::GetSummary& request);

}  // namespace warren::service
