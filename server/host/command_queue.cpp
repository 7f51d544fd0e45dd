#include "host/command_queue.hpp"

#include <algorithm>

namespace warren {

v1::Answer CommandQueue::Answered::message() const {
  v1::Answer answer;
  answer.set_command(number);
  answer.set_outcome(outcome);
  answer.set_text(text);
  return answer;
}

Frame CommandQueue::Answered::frame() const {
  v1::ServerMessage whole;
  *whole.mutable_answer() = message();
  return encode_frame(whole);
}

void CommandQueue::save(v1::Checkpoint::Commands& saved) const {
  saved.set_forgotten(forgotten_);
  for (const Answered& answered : answers_) *saved.add_answers() = answered.message();
  saved.set_under_way(under_way_.value_or(0));
  saved.set_alarm_update(alarm_update_);
  saved.set_alarm_cause(alarm_cause_);
}

void CommandQueue::restore(const v1::Checkpoint::Commands& saved) {
  forgotten_ = saved.forgotten();
  next_number_ = forgotten_ + 1;
  for (const v1::Answer& answer : saved.answers()) restore_answer(answer);
  if (saved.under_way() != 0) restore_under_way(saved.under_way());
  raise_alarm(saved.alarm_update(), saved.alarm_cause());
}

void CommandQueue::restore_answer(const v1::Answer& answer) {
  remember({answer.command(), answer.outcome(), answer.text()});
}

void CommandQueue::restore_under_way(std::uint64_t number) {
  under_way_ = number;
  next_number_ = std::max(next_number_, number + 1);
}

std::optional<std::uint64_t> CommandQueue::admit(std::uint64_t number) {
  if (is_new(number)) {
    next_number_ = std::max(number, next_number_) + 1;
    return next_number_ - 1;
  }
  const bool is_still_to_come =
      number == under_way_ ||
      std::ranges::find(waiting_, number, &QueuedAction::number) != waiting_.end();
  if (is_still_to_come) return std::nullopt;

  if (const auto known = std::ranges::find(answers_, number, &Answered::number);
      known != answers_.end()) {
    send_(known->frame());
  } else if (number <= forgotten_) {
    send_(Answered{number, v1::Answer::FORGOTTEN, "That command's number is long past."}.frame());
  } else {
    send_(Answered{number, v1::Answer::DROPPED,
                   "Keys typed ahead were dropped: play was interrupted."}
              .frame());
  }
  return std::nullopt;
}

void CommandQueue::answer(std::uint64_t number, v1::Answer::Outcome outcome,
                          const std::string& text) {
  const Answered& answered = remember({number, outcome, text});
  record_(answered.message());
  send_(answered.frame());
}

Frame CommandQueue::drop_unrecorded(std::uint64_t number, const std::string& text) {
  return remember({std::max(number, next_number_), v1::Answer::DROPPED, text}).frame();
}

const CommandQueue::Answered& CommandQueue::remember(Answered answered) {
  if (answered.number == under_way_) under_way_.reset();
  next_number_ = std::max(next_number_, answered.number + 1);
  if (answers_.size() == max_unanswered_commands) {
    forgotten_ = std::max(forgotten_, answers_.front().number);
    answers_.pop_front();
  }
  return answers_.emplace_back(std::move(answered));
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
