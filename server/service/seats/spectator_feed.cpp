#include "service/seats/spectator_feed.hpp"

#include <utility>

namespace warren::service {

void SpectatorFeed::add(const std::shared_ptr<Outbox>& outbox, Viewer viewer) {
  output_.send(outbox, watching_frame());
  if (shown().number() > 0) output_.send(outbox, shown().keyframe());
  watchers_[outbox] = std::move(viewer);
  outboxes_.reset();
  ++membership_changes_;
}

void SpectatorFeed::remove(const std::shared_ptr<Outbox>& outbox) {
  if (watchers_.erase(outbox) == 0) return;
  outboxes_.reset();
  ++membership_changes_;
}

void SpectatorFeed::set_delay(std::chrono::seconds delay) {
  if (std::exchange(delay_, delay) == delay) return;
  if (!delayed_stream_) delayed_stream_ = std::make_unique<ViewStream>(stream_);
  if (delay == std::chrono::seconds::zero()) {
    release(Instant::max());
    delayed_stream_.reset();
  }
  send_to_all(watching_frame());
}

void SpectatorFeed::resume(const std::string& recording, Instant then) {
  recording_ = recording;
  last_shown_ = then;
  if (!delayed_stream_) return;
  *delayed_stream_ = {};
  delay({then, stream_.keyframe(), recording});
}

void SpectatorFeed::push(wire::Frame update, const std::string& recording, Instant now) {
  if (!delayed_stream_ || recording_.empty()) last_shown_ = now;
  if (!delayed_stream_) return send(update, recording);
  if (recording_.empty()) recording_ = recording;
  const bool is_first = delayed_.empty() && delayed_stream_->number() == 0;
  const bool is_full = delayed_bytes_ > max_delayed_bytes;
  if (is_full) {
    delayed_bytes_ -= delayed_.back().update->size();
    delayed_.pop_back();
  }
  delay({now, is_first || is_full ? stream_.keyframe() : std::move(update), recording});
}

void SpectatorFeed::delay(DelayedUpdate delayed) {
  delayed_bytes_ += delayed.update->size();
  delayed_.push_back(std::move(delayed));
}

// When a delay is cut, minutes of updates come due at once, and would overfill a watcher's queue.
void SpectatorFeed::release(Instant now) {
  constexpr std::size_t max_bytes_at_once = 32'768;
  std::size_t bytes = 0;
  std::string recording;
  for (; !delayed_.empty() && delayed_.front().time + delay_ <= now; delayed_.pop_front()) {
    const wire::Frame& update = delayed_.front().update;
    recording = delayed_.front().recording;
    last_shown_ = delayed_.front().time + delay_;
    delayed_stream_->follow(update);
    bytes += update->size();
    if (bytes <= max_bytes_at_once) send(update, recording);
  }
  delayed_bytes_ -= bytes;
  if (bytes > max_bytes_at_once) send(delayed_stream_->keyframe(), recording);
}

void SpectatorFeed::shift_times_back(Duration by) {
  last_shown_ -= by;
  for (DelayedUpdate& delayed : delayed_) delayed.time -= by;
}

std::optional<Instant> SpectatorFeed::next_release() const {
  return delayed_.empty() ? std::nullopt : std::optional(delayed_.front().time + delay_);
}

void SpectatorFeed::send(const wire::Frame& update, const std::string& recording) {
  if (recording != recording_) {
    recording_ = recording;
    send_to_all(watching_frame());
  }
  send_to_all(update);
}

void SpectatorFeed::send_to_all(const wire::Frame& frame) {
  if (watchers_.empty()) return;
  if (!outboxes_) {
    auto outboxes = std::make_shared<std::vector<std::shared_ptr<Outbox>>>();
    outboxes->reserve(watchers_.size());
    for (const auto& [outbox, viewer] : watchers_) outboxes->push_back(outbox);
    outboxes_ = std::move(outboxes);
  }
  output_.send_to_all(outboxes_, frame);
}

wire::Frame SpectatorFeed::watching_frame() const {
  v1::ServerMessage message;
  v1::Watching& watching = *message.mutable_watching();
  watching.set_world(stream_.view().status.world);
  watching.set_player(stream_.view().status.name);
  watching.set_recording(recording_);
  watching.set_delay_seconds(static_cast<std::uint32_t>(delay_.count()));
  return wire::encode_frame(message);
}

}  // namespace warren::service
