#include "watching/recording_source.hpp"

#include "recording/segments.hpp"

namespace warren::client {

RecordingSource::RecordingSource(recording::RecordingFile file) : file_(std::move(file)) {
  replies_.emplace_back().mutable_welcome();
}

ToWatch RecordingSource::start_screen() const {
  return {.recording = "file", .is_replay = true, .warning = file_.warning};
}

void RecordingSource::send(const v1::ClientMessage& message) {
  if (message.has_get_index()) *replies_.emplace_back().mutable_index() = file_.index;
  if (message.has_get_footage())
    *replies_.emplace_back().mutable_footage() =
        recording::select_segments(file_.segments, message.get_footage());
  if (message.has_get_summary()) {
    replies_.emplace_back().mutable_refusal()->set_text(
        "A file has no summary. Its server has: see `warren summary`.");
  }
}

void RecordingSource::deliver(const std::function<bool(const v1::ServerMessage&)>& handler) {
  for (bool wants_more = true; wants_more && !replies_.empty();) {
    const v1::ServerMessage reply = std::move(replies_.front());
    replies_.pop_front();
    wants_more = handler(reply);
  }
}

}  // namespace warren::client
