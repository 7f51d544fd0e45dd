#include "session/type_ahead.hpp"

#include "wire/frames.hpp"

namespace warren::client {
namespace {

// Enough for 25 moves a second with a round trip of 160 ms.
constexpr std::size_t max_sent_ahead = 4;
// While the hero waits for a friend, each queued command is a whole round of a fight that the
// player has not seen.
constexpr std::size_t max_queued_while_waiting = 8;

}  // namespace

bool waits_for_a_move(const v1::Command& command) {
  const v1::Action& action = command.action();
  if (action.has_learn() || action.has_offer_to() || action.has_see_through()) return false;
  return command.has_action() || command.has_journey() || command.has_charge();
}

std::string TypeAhead::add(v1::Command command) {
  constexpr const char* not_sent = "That key was not sent: the server has not answered.";
  if (!waits_for_a_move(command) || is_in_a_plight())
    return session_.send(std::move(command)) ? "" : not_sent;
  if (!session_.is_seated() || held_.size() >= wire::max_unanswered_commands) return not_sent;
  if (session_.copy().standing() == Standing::waiting && queued_count() >= max_queued_while_waiting)
    return "That key was dropped: too many are waiting for your move.";
  command.set_seen(session_.copy().number());
  held_.push_back(std::move(command));
  send_some();
  return "";
}

void TypeAhead::receive(const v1::ServerMessage& message) {
  const ViewCopy& copy = session_.copy();
  // The server would drop these stale commands too, but only a few per round trip, which would
  // delay newer keys.
  if (message.answer().outcome() == v1::Answer::DROPPED)
    std::erase_if(held_,
                  [&](const v1::Command& command) { return command.seen() < copy.number(); });
  if (copy.standing() == Standing::stepped_out || is_finished(copy.standing()) || is_in_a_plight())
    held_.clear();
  if (copy.standing() == Standing::waiting &&
      held_.size() > max_queued_while_waiting - max_sent_ahead)
    held_.resize(max_queued_while_waiting - max_sent_ahead);
  send_some();
}

void TypeAhead::withdraw() {
  held_.clear();
  if (sent_count() == 0) return;
  v1::Command command;
  command.mutable_withdraw();
  // If the connection is at fault, this request will not arrive either.
  session_.withdraw_on_reconnect();
  static_cast<void>(session_.send(command));
}

std::size_t TypeAhead::queued_count() const {
  if (is_in_a_plight() || (session_.is_withdrawing() && !session_.is_seated())) return 0;
  return held_.size() + sent_count() - (journey() != nullptr ? 1 : 0);
}

const v1::Journey* TypeAhead::journey() const {
  for (const auto& [number, message] : session_.unanswered()) {
    if (message.command().has_journey()) return &message.command().journey();
  }
  return nullptr;
}

bool TypeAhead::is_in_a_plight() const {
  return session_.copy().view().status.teamwork.plight != Plight::none;
}

std::size_t TypeAhead::sent_count() const {
  return std::ranges::count_if(session_.unanswered(), [](const auto& entry) {
    return waits_for_a_move(entry.second.command());
  });
}

void TypeAhead::send_some() {
  while (!held_.empty() && sent_count() < max_sent_ahead && session_.send(held_.front()))
    held_.pop_front();
}

}  // namespace warren::client
