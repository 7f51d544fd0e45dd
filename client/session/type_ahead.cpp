#include "session/type_ahead.hpp"

#include "wire/frames.hpp"

namespace warren::client {
namespace {

// Enough for 25 moves a second with a round trip of 160 ms.
constexpr std::size_t most_sent_ahead = 4;
// While a friend is awaited each is a whole round of a fight, chosen blind.
constexpr std::size_t most_while_waiting = 8;

bool waits_for_a_move(const v1::Command& command) {
  return command.has_action() || command.has_journey() || command.has_charge();
}

}  // namespace

std::string TypeAhead::add(v1::Command command) {
  constexpr const char* no_link = "That key was not sent: the server has not answered.";
  if (!waits_for_a_move(command)) return session_.send(std::move(command)) ? "" : no_link;
  if (!session_.is_seated() || held_.size() >= wire::max_unanswered_commands) return no_link;
  if (session_.copy().standing() == Standing::waiting && waiting() >= most_while_waiting)
    return "That key was dropped: too many are waiting for your move.";
  command.set_seen(session_.copy().number());
  held_.push_back(std::move(command));
  send_some();
  return "";
}

void TypeAhead::receive(const v1::ServerMessage& message) {
  const ViewCopy& copy = session_.copy();
  // The server would drop these too, but a round trip at a time, with newer keys behind them.
  if (message.answer().outcome() == v1::Answer::DROPPED)
    std::erase_if(held_,
                  [&](const v1::Command& command) { return command.seen() < copy.number(); });
  if (copy.standing() == Standing::stepped_out || is_finished(copy.standing())) held_.clear();
  if (copy.standing() == Standing::waiting && held_.size() > most_while_waiting - most_sent_ahead)
    held_.resize(most_while_waiting - most_sent_ahead);
  send_some();
}

void TypeAhead::withdraw() {
  held_.clear();
  if (sent() == 0) return;
  v1::Command command;
  command.mutable_withdraw();
  // It may be the link that is at fault, and then this will not arrive either.
  session_.withdraw_on_return();
  static_cast<void>(session_.send(command));
}

std::size_t TypeAhead::waiting() const {
  if (session_.is_withdrawing() && !session_.is_seated()) return 0;
  return held_.size() + sent() - (journey() != nullptr ? 1 : 0);
}

const v1::Journey* TypeAhead::journey() const {
  for (const auto& [number, message] : session_.unanswered()) {
    if (message.command().has_journey()) return &message.command().journey();
  }
  return nullptr;
}

std::size_t TypeAhead::sent() const {
  return std::ranges::count_if(session_.unanswered(), [](const auto& entry) {
    return waits_for_a_move(entry.second.command());
  });
}

void TypeAhead::send_some() {
  while (!held_.empty() && sent() < most_sent_ahead && session_.send(held_.front()))
    held_.pop_front();
}

}  // namespace warren::client
