#include "session/following.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace warren::client {
namespace {

// Whether the player meant a command to take the place of following.
bool replaces_following(const v1::Command& command, bool is_paused) {
  const v1::Journey& journey = command.journey();
  if (command.has_journey()) return !journey.has_hold() && !journey.has_rest();
  return command.has_stay_with() || (!is_paused && (command.has_action() || command.has_charge()));
}

}  // namespace

void Following::receive(const v1::ServerMessage& message) {
  if (message.has_playing()) on_playing(message.playing());
  if (message.has_following() && !must_resume_) {
    leader_ = message.following().name().substr(0, max_name_bytes);
    is_paused_ = message.following().is_paused();
  }
  if (is_finished(session_.copy().standing())) leader_.clear();
  if (must_resume_) resume();
}

void Following::stop() {
  leader_.clear();
  must_resume_ = false;
  v1::Command command;
  command.mutable_stop();
  // If this cannot be sent, the connection has closed, which has ended following too.
  static_cast<void>(session_.send(std::move(command)));
}

void Following::on_playing(const v1::Playing& playing) {
  const bool is_new_hero = std::exchange(ticket_, playing.ticket()) != playing.ticket();
  const bool is_replaced = std::ranges::any_of(session_.unanswered(), [&](const auto& entry) {
    return replaces_following(entry.second.command(), is_paused_);
  });
  if (is_new_hero || is_replaced) leader_.clear();
  must_resume_ = !leader_.empty();
}

// A command from a hero who has stepped out would only bring them back.
void Following::resume() {
  if (!session_.is_seated() || session_.copy().standing() == Standing::stepped_out) return;
  must_resume_ = false;
  v1::Command command;
  command.set_stay_with(std::exchange(leader_, {}));
  if (!command.stay_with().empty()) static_cast<void>(session_.send(std::move(command)));
}

}  // namespace warren::client
