#include "watching/playback.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "wire/diff.hpp"

namespace warren {
namespace {

constexpr int least_doublings = -2;
constexpr int most_doublings = 6;
// So that a run can be followed, and nobody sits through a player's thinking.
constexpr std::int64_t shortest_gap_ms = 30;
constexpr std::int64_t longest_gap_ms = 1'000;

}  // namespace

void Playback::open(std::string recording) {
  give_up();
  recording_ = std::move(recording);
  index_.Clear();
  takes_.clear();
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
  if (!asked_ && (takes_.empty() || takes_.at(at_).update.number() != shown)) go_on_to(shown + 1);
}

void Playback::give_up() {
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

void Playback::connected() {
  if (awaiting_index_) ask_for_index(*std::exchange(awaiting_index_, std::nullopt));
  if (asked_) sender_.ask(&v1::ClientMessage::mutable_get_footage, *asked_);
}

void Playback::receive(const v1::ServerMessage& message) {
  // One may still come to a request that has been given up.
  if (asked_ && message.footage().request().SerializeAsString() == asked_->SerializeAsString())
    take_footage(message.footage());
  if (!message.has_index() || !awaiting_index_) return;
  index_ = message.index();
  if (const auto then = *std::exchange(awaiting_index_, std::nullopt)) then();
}

void Playback::pass_time(std::chrono::milliseconds time) {
  if (!is_playing_ || asked_ || takes_.empty()) return;
  time_in_hand_ += std::ldexp(static_cast<double>(time.count()), doublings_);
  while (is_playing_ && at_ + 1 < takes_.size()) {
    const auto gap = static_cast<double>(
        std::clamp(takes_[at_ + 1].time - takes_[at_].time, shortest_gap_ms, longest_gap_ms));
    if (time_in_hand_ < gap) return;
    time_in_hand_ -= gap;
    hooks_.show(takes_[++at_].update);
  }
  if (is_playing_) go_on_to(takes_.back().update.number() + 1);
}

void Playback::seek(v1::GetFootage place) {
  place.set_recording(recording_);
  time_in_hand_ = 0;
  if (asked_) {
    wanted_ = std::move(place);
  } else if (holds(place)) {
    land_on(place);
  } else {
    asked_ = place;
    sender_.ask(&v1::ClientMessage::mutable_get_footage, std::move(place));
  }
}

// A segment's last turn may go on in the next.
bool Playback::holds(const v1::GetFootage& place) const {
  if (takes_.empty()) return false;
  if (place.has_up_to_turn())
    return takes_.front().turn <= place.up_to_turn() && place.up_to_turn() < takes_.back().turn;
  const std::uint64_t number = place.has_from_update() ? place.from_update() : place.up_to_update();
  return takes_.front().update.number() <= number && number <= takes_.back().update.number();
}

void Playback::land_on(const v1::GetFootage& place) {
  const auto is_too_late = [&](const Take& take) {
    if (place.has_up_to_turn()) return take.turn > place.up_to_turn();
    return take.update.number() > std::max(place.from_update(), place.up_to_update());
  };
  View view;
  for (at_ = 0;; ++at_) {
    view = patch(std::move(view), takes_[at_].update.diff());
    if (at_ + 1 == takes_.size() || is_too_late(takes_[at_ + 1])) break;
  }
  v1::Update keyframe = takes_[at_].update;
  keyframe.set_keyframe(true);
  *keyframe.mutable_diff() = diff({}, view);
  hooks_.show(keyframe);
}

void Playback::take_footage(const v1::Footage& footage) {
  std::vector<Take> takes;
  if (!footage.segments().empty()) takes = takes_in(footage.segments(0));
  const v1::GetFootage place = *std::exchange(asked_, std::nullopt);
  const bool is_empty = takes.empty() || takes.back().update.number() < place.from_update();
  if (!is_empty) {
    takes_ = std::move(takes);
    at_ = 0;
  }
  if (wanted_) return seek(*std::exchange(wanted_, std::nullopt));
  if (!is_empty && place.from_update() > 1 && takes_.front().update.number() > place.from_update())
    hooks_.skip();
  if (!is_empty) return land_on(place);
  is_playing_ = false;
  if (!place.has_from_update()) hooks_.skip();
  hooks_.run_out();
}

}  // namespace warren
