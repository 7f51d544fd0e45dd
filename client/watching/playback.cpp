#include "watching/playback.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "wire/diff.hpp"

namespace warren::client {
namespace {

constexpr int least_doublings = -2;
constexpr int most_doublings = 6;
// So that a run can be followed, and nobody sits through a player's thinking.
constexpr std::int64_t shortest_gap_ms = 30;
constexpr std::int64_t longest_gap_ms = 1'000;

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
  sender_.ask(&v1::ClientMessage::mutable_get_index, request);
}

void Playback::go_to_turn(int turn) {
  v1::GetFootage place;
  place.set_up_to_turn(turn);
  seek(std::move(place));
}

void Playback::go_back_to(std::uint64_t update) {
  v1::GetFootage place;
  place.set_up_to_update(update);
  seek(std::move(place));
}

void Playback::go_on_to(std::uint64_t update) {
  v1::GetFootage place;
  place.set_from_update(update);
  seek(std::move(place));
}

void Playback::play(std::uint64_t shown) {
  is_playing_ = true;
  if (!asked_ && (updates_.empty() || updates_.at(at_).update.number() != shown))
    go_on_to(shown + 1);
}

void Playback::cancel() {
  is_playing_ = false;
  asked_.reset();
  wanted_.reset();
  awaiting_index_.reset();
}

void Playback::change_speed(int doublings) {
  doublings_ = std::clamp(doublings_ + doublings, least_doublings, most_doublings);
}

std::string Playback::speed() const {
  return fmt::format("{}{}", doublings_ < 0 ? "1/" : "", 1 << std::abs(doublings_));
}

void Playback::on_connected() {
  if (awaiting_index_) ask_for_index(*std::exchange(awaiting_index_, std::nullopt));
  if (asked_) sender_.ask(&v1::ClientMessage::mutable_get_footage, *asked_);
}

void Playback::receive(const v1::ServerMessage& message) {
  // One may still come to a request that has been given up.
  if (asked_ && message.footage().request().SerializeAsString() == asked_->SerializeAsString())
    on_footage(message.footage());
  if (!message.has_index() || !awaiting_index_) return;
  index_ = message.index();
  if (const auto then = *std::exchange(awaiting_index_, std::nullopt)) then();
}

void Playback::pass_time(std::chrono::milliseconds time) {
  if (!is_playing_ || asked_ || updates_.empty()) return;
  unplayed_ms_ += std::ldexp(static_cast<double>(time.count()), doublings_);
  while (is_playing_ && at_ + 1 < updates_.size()) {
    const auto gap = static_cast<double>(
        std::clamp(updates_[at_ + 1].time - updates_[at_].time, shortest_gap_ms, longest_gap_ms));
    if (unplayed_ms_ < gap) return;
    unplayed_ms_ -= gap;
    hooks_.show(updates_[++at_].update);
  }
  if (is_playing_) go_on_to(updates_.back().update.number() + 1);
}

void Playback::seek(v1::GetFootage place) {
  place.set_recording(recording_);
  unplayed_ms_ = 0;
  if (asked_) {
    wanted_ = std::move(place);
  } else if (holds(place)) {
    jump_to(place);
  } else {
    asked_ = place;
    sender_.ask(&v1::ClientMessage::mutable_get_footage, std::move(place));
  }
}

// A segment's last turn may go on in the next.
bool Playback::holds(const v1::GetFootage& place) const {
  if (updates_.empty()) return false;
  if (place.has_up_to_turn())
    return updates_.front().turn <= place.up_to_turn() && place.up_to_turn() < updates_.back().turn;
  const std::uint64_t number = place.has_from_update() ? place.from_update() : place.up_to_update();
  return updates_.front().update.number() <= number && number <= updates_.back().update.number();
}

void Playback::jump_to(const v1::GetFootage& place) {
  const auto is_too_late = [&](const recording::TimedUpdate& take) {
    if (place.has_up_to_turn()) return take.turn > place.up_to_turn();
    return take.update.number() > std::max(place.from_update(), place.up_to_update());
  };
  View view;
  for (at_ = 0;; ++at_) {
    view = wire::patch(std::move(view), updates_[at_].update.diff());
    if (at_ + 1 == updates_.size() || is_too_late(updates_[at_ + 1])) break;
  }
  v1::Update keyframe = updates_[at_].update;
  keyframe.set_keyframe(true);
  *keyframe.mutable_diff() = wire::diff({}, view);
  hooks_.show(keyframe);
}

void Playback::on_footage(const v1::Footage& footage) {
  std::vector<recording::TimedUpdate> takes;
  if (!footage.segments().empty()) takes = recording::decode_segment(footage.segments(0));
  const v1::GetFootage place = *std::exchange(asked_, std::nullopt);
  const bool is_empty = takes.empty() || takes.back().update.number() < place.from_update();
  if (!is_empty) {
    updates_ = std::move(takes);
    at_ = 0;
  }
  if (wanted_) return seek(*std::exchange(wanted_, std::nullopt));
  if (!is_empty && place.from_update() > 1 &&
      updates_.front().update.number() > place.from_update())
    hooks_.skip();
  if (!is_empty) return jump_to(place);
  is_playing_ = false;
  if (!place.has_from_update()) hooks_.skip();
  hooks_.run_out();
}

}  // namespace warren::client
