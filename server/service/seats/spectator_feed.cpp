#include "service/seats/spectator_feed.hpp"

#include <utility>

namespace warren {

void Broadcast::admit(const std::shared_ptr<Outbox>& outbox, Viewer viewer) {
  outgoing_.send(outbox, watching());
  if (shown().number() > 0) outgoing_.send(outbox, shown().keyframe());
  watchers_[outbox] = std::move(viewer);
  crowd_.reset();
  ++comings_and_goings_;
}

void Broadcast::remove(const std::shared_ptr<Outbox>& outbox) {
  if (watchers_.erase(outbox) == 0) return;
  crowd_.reset();
  ++comings_and_goings_;
}

void Broadcast::set_delay(std::chrono::seconds delay) {
  if (std::exchange(delay_, delay) == delay) return;
  if (!late_) late_ = std::make_unique<ViewStream>(stream_);
  if (delay == std::chrono::seconds::zero()) {
    release(Instant::max());
    late_.reset();
  }
  send_to_all(watching());
}

void Broadcast::resume(const std::string& recording, Instant then) {
  recording_ = recording;
  last_shown_ = then;
  if (!late_) return;
  *late_ = {};
  hold({then, stream_.keyframe(), recording});
}

void Broadcast::pass_on(Frame update, const std::string& recording, Instant now) {
  if (!late_ || recording_.empty()) last_shown_ = now;
  if (!late_) return send(update, recording);
  if (recording_.empty()) recording_ = recording;
  const bool is_first = held_.empty() && late_->number() == 0;
  const bool is_full = held_bytes_ > max_delayed_bytes;
  if (is_full) {
    held_bytes_ -= held_.back().update->size();
    held_.pop_back();
  }
  hold({now, is_first || is_full ? stream_.keyframe() : std::move(update), recording});
}

void Broadcast::hold(Held held) {
  held_bytes_ += held.update->size();
  held_.push_back(std::move(held));
}

// When a delay is cut, minutes of updates come due at once, and would overfill a watcher's queue.
void Broadcast::release(Instant now) {
  constexpr std::size_t most_bytes_at_once = 32'768;
  std::size_t bytes = 0;
  std::string recording;
  for (; !held_.empty() && held_.front().time + delay_ <= now; held_.pop_front()) {
    const Frame& update = held_.front().update;
    recording = held_.front().recording;
    last_shown_ = held_.front().time + delay_;
    late_->follow(update);
    bytes += update->size();
    if (bytes <= most_bytes_at_once) send(update, recording);
  }
  held_bytes_ -= bytes;
  if (bytes > most_bytes_at_once) send(late_->keyframe(), recording);
}

void Broadcast::put_clock_back(Duration by) {
  last_shown_ -= by;
  for (Held& held : held_) held.time -= by;
}

std::optional<Instant> Broadcast::next_release() const {
  return held_.empty() ? std::nullopt : std::optional(held_.front().time + delay_);
}

void Broadcast::send(const Frame& update, const std::string& recording) {
  if (recording != recording_) {
    recording_ = recording;
    send_to_all(watching());
  }
  send_to_all(update);
}

void Broadcast::send_to_all(const Frame& frame) {
  if (watchers_.empty()) return;
  if (!crowd_) {
    auto crowd = std::make_shared<std::vector<std::shared_ptr<Outbox>>>();
    crowd->reserve(watchers_.size());
    for (const auto& [outbox, viewer] : watchers_) crowd->push_back(outbox);
    crowd_ = std::move(crowd);
  }
  outgoing_.relay(crowd_, frame);
}

Frame Broadcast::watching() const {
  v1::ServerMessage message;
  v1::Watching& watching = *message.mutable_watching();
  watching.set_world(stream_.view().status.world);
  watching.set_player(stream_.view().status.name);
  watching.set_recording(recording_);
  watching.set_delay_seconds(static_cast<std::uint32_t>(delay_.count()));
  return encode_frame(message);
}

}  // namespace warren
