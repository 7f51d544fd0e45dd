#include "watching/playback.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "wire/diff.hpp"

namespace warren::client {
namespace {

constexpr int min_doublings = -2;
constexpr int max_doublings = 6;
// The gaps between updates are clamped, so that a run is slow enough to follow and nobody sits
// through a player's thinking.
constexpr std::int64_t min_gap_ms = 30;
constexpr std::int64_t max_gap_ms = 1'000;

}  // namespace

void Playback::open(std::string recording) {
  cancel();
  recording_ = std::move(recording);
  index_.Clear();
  updates_.clear();
}

void Playback::ask_for_index(std::function<void()> then) {
  if (std::exchange(awaiting_index_, std::move(then))) return;
  v1::GetIndex request;
  request.set_recording(recording_);
  server_.ask(&v1::ClientMessage::mutable_get_index, request);
}

void Playback::go_to_turn(int turn) {
  v1::GetFootage position;
  position.set_up_to_turn(turn);
  seek(std::move(position));
}

void Playback::go_back_to(std::uint64_t update) {
  v1::GetFootage position;
  position.set_up_to_update(update);
  seek(std::move(position));
}

void Playback::go_forward_to(std::uint64_t update) {
  v1::GetFootage position;
  position.set_from_update(update);
  seek(std::move(position));
}

void Playback::play(std::uint64_t shown) {
  is_playing_ = true;
  if (!requested_ && (updates_.empty() || updates_.at(current_).update.number() != shown))
    go_forward_to(shown + 1);
}

void Playback::cancel() {
  is_playing_ = false;
  requested_.reset();
  next_request_.reset();
  awaiting_index_.reset();
}

void Playback::change_speed(int doublings) {
  doublings_ = std::clamp(doublings_ + doublings, min_doublings, max_doublings);
}

std::string Playback::speed() const {
  return fmt::format("{}{}", doublings_ < 0 ? "1/" : "", 1 << std::abs(doublings_));
}

void Playback::on_connected() {
  if (awaiting_index_) ask_for_index(*std::exchange(awaiting_index_, std::nullopt));
  if (requested_) server_.ask(&v1::ClientMessage::mutable_get_footage, *requested_);
}

void Playback::receive(const v1::ServerMessage& message) {
  // Match the reply to the request, since a reply to a cancelled request may still arrive.
  if (requested_ &&
      message.footage().request().SerializeAsString() == requested_->SerializeAsString())
    on_footage(message.footage());
  if (!message.has_index() || !awaiting_index_) return;
  index_ = message.index();
  if (const auto then = *std::exchange(awaiting_index_, std::nullopt)) then();
}

void Playback::pass_time(std::chrono::milliseconds time) {
  if (!is_playing_ || requested_ || updates_.empty()) return;
  unplayed_ms_ += std::ldexp(static_cast<double>(time.count()), doublings_);
  while (is_playing_ && current_ + 1 < updates_.size()) {
    const auto gap = static_cast<double>(
        std::clamp(updates_[current_ + 1].time - updates_[current_].time, min_gap_ms, max_gap_ms));
    if (unplayed_ms_ < gap) return;
    unplayed_ms_ -= gap;
    hooks_.on_update(updates_[++current_].update);
  }
  if (is_playing_) go_forward_to(updates_.back().update.number() + 1);
}

void Playback::seek(v1::GetFootage position) {
  position.set_recording(recording_);
  unplayed_ms_ = 0;
  if (requested_) {
    next_request_ = std::move(position);
  } else if (is_in_loaded_segment(position)) {
    jump_to(position);
  } else {
    requested_ = position;
    server_.ask(&v1::ClientMessage::mutable_get_footage, std::move(position));
  }
}

// The segment's last turn does not count as loaded, since it may continue in the next segment.
bool Playback::is_in_loaded_segment(const v1::GetFootage& position) const {
  if (updates_.empty()) return false;
  if (position.has_up_to_turn())
    return updates_.front().turn <= position.up_to_turn() &&
           position.up_to_turn() < updates_.back().turn;
  const std::uint64_t number =
      position.has_from_update() ? position.from_update() : position.up_to_update();
  return updates_.front().update.number() <= number && number <= updates_.back().update.number();
}

void Playback::jump_to(const v1::GetFootage& position) {
  const auto is_too_late = [&](const recording::TimedUpdate& timed) {
    if (position.has_up_to_turn()) return timed.turn > position.up_to_turn();
    return timed.update.number() > std::max(position.from_update(), position.up_to_update());
  };
  View view;
  for (current_ = 0;; ++current_) {
    view = wire::patch(std::move(view), updates_[current_].update.diff());
    if (current_ + 1 == updates_.size() || is_too_late(updates_[current_ + 1])) break;
  }
  v1::Update keyframe = updates_[current_].update;
  keyframe.set_keyframe(true);
  *keyframe.mutable_diff() = wire::diff({}, view);
  hooks_.on_update(keyframe);
}

void Playback::on_footage(const v1::Footage& footage) {
  std::vector<recording::TimedUpdate> decoded;
  if (!footage.segments().empty()) decoded = recording::decode_segment(footage.segments(0));
  const v1::GetFootage position = *std::exchange(requested_, std::nullopt);
  const bool is_empty = decoded.empty() || decoded.back().update.number() < position.from_update();
  if (!is_empty) {
    updates_ = std::move(decoded);
    current_ = 0;
  }
  if (next_request_) return seek(*std::exchange(next_request_, std::nullopt));
  if (!is_empty && position.from_update() > 1 &&
      updates_.front().update.number() > position.from_update())
    hooks_.on_missing();
  if (!is_empty) return jump_to(position);
  is_playing_ = false;
  if (!position.has_from_update()) hooks_.on_missing();
  hooks_.on_end();
}

}  // namespace warren::client
