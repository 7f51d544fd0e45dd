#include "host/command_queue.hpp"

#include <algorithm>

namespace warren {
namespace {

Frame answer_frame(std::uint64_t number, v1::Answer::Outcome outcome, const std::string& text) {
  v1::ServerMessage message;
  message.mutable_answer()->set_command(number);
  message.mutable_answer()->set_outcome(outcome);
  message.mutable_answer()->set_text(text);
  return encode_frame(message);
}

}  // namespace

std::optional<std::uint64_t> CommandQueue::admit(std::uint64_t number) {
  if (number == 0) number = next_number_;
  if (number >= next_number_) {
    next_number_ = number + 1;
    return number;
  }
  const auto known = std::ranges::find(answers_, number, [](const auto& old) { return old.first; });
  if (known != answers_.end()) {
    send_(known->second);
  } else if (number != under_way_ &&
             std::ranges::find(waiting_, number, &QueuedAction::number) == waiting_.end()) {
    send_(answer_frame(number, v1::Answer::FORGOTTEN, "That command's number is long past."));
  }
  return std::nullopt;
}

void CommandQueue::answer(std::uint64_t number, v1::Answer::Outcome outcome,
                          const std::string& text) {
  if (number == under_way_) under_way_.reset();
  answers_.emplace_back(number, answer_frame(number, outcome, text));
  send_(answers_.back().second);
  if (answers_.size() > max_unanswered_commands) answers_.pop_front();
}

void CommandQueue::push(QueuedAction action) {
  if (action.seen < alarm_update_) {
    drop(action.number, alarm_cause_);
  } else if (waiting_.size() == max_queued_commands) {
    drop(action.number, "too many were waiting for your move");
  } else {
    waiting_.push_back(std::move(action));
  }
}

const QueuedAction* CommandQueue::front() const {
  return waiting_.empty() ? nullptr : &waiting_.front();
}

QueuedAction CommandQueue::pop() {
  QueuedAction action = std::move(waiting_.front());
  waiting_.pop_front();
  under_way_ = action.number;
  return action;
}

void CommandQueue::raise_alarm(std::uint64_t update, std::string cause) {
  alarm_update_ = update;
  alarm_cause_ = std::move(cause);
}

void CommandQueue::drop_overtaken() {
  while (!waiting_.empty() && waiting_.front().seen < alarm_update_) {
    drop(pop().number, alarm_cause_);
  }
}

void CommandQueue::drop_all(const std::string& cause) {
  while (!waiting_.empty()) drop(pop().number, cause);
}

void CommandQueue::drop(std::uint64_t number, const std::string& cause) {
  answer(number, v1::Answer::DROPPED, "Keys typed ahead were dropped: " + cause + ".");
}

}  // namespace warren
