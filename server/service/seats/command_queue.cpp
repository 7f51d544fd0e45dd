#include "service/seats/command_queue.hpp"

#include <algorithm>

namespace warren::service {
namespace {

wire::Frame frame_of(const v1::Answer& answer) {
  v1::ServerMessage whole;
  *whole.mutable_answer() = answer;
  return wire::encode_frame(whole);
}

}  // namespace

void CommandQueue::save(v1::Checkpoint::Commands& saved) const {
  answers_.save(saved);
  saved.set_under_way(in_progress_.value_or(0));
  saved.set_alarm_update(alarm_update_);
  saved.set_alarm_cause(alarm_cause_);
}

void CommandQueue::restore(const v1::Checkpoint::Commands& saved) {
  answers_ = RecentAnswers(saved.forgotten());
  next_number_ = saved.forgotten() + 1;
  for (const v1::Answer& answer : saved.answers()) remember(answer);
  if (saved.under_way() != 0) restore_in_progress(saved.under_way());
  raise_alarm(saved.alarm_update(), saved.alarm_cause());
}

void CommandQueue::remember(const v1::Answer& answer) {
  if (answer.command() == in_progress_) in_progress_.reset();
  advance_past(answer.command());
  answers_.add(answer);
}

void CommandQueue::restore_in_progress(std::uint64_t number) {
  in_progress_ = number;
  advance_past(number);
}

void CommandQueue::advance_past(std::uint64_t number) {
  next_number_ = std::max(next_number_, number + 1);
}

std::optional<std::uint64_t> CommandQueue::accept(std::uint64_t number) {
  if (is_new(number)) {
    next_number_ = std::max(number, next_number_) + 1;
    return next_number_ - 1;
  }
  const bool is_still_to_come =
      number == in_progress_ ||
      std::ranges::find(waiting_, number, &QueuedAction::number) != waiting_.end();
  if (is_still_to_come) return std::nullopt;

  if (const std::optional<v1::Answer> known = answers_.find(number)) {
    send_(frame_of(*known));
  } else if (number <= answers_.forgotten()) {
    send_(frame_of(
        make_answer(number, v1::Answer::FORGOTTEN, "That command's number is long past.")));
  } else {
    send_(frame_of(make_answer(number, v1::Answer::DROPPED,
                               "Queued moves were dropped: play was interrupted.")));
  }
  return std::nullopt;
}

void CommandQueue::answer(std::uint64_t number, v1::Answer::Outcome outcome,
                          const std::string& text) {
  const v1::Answer given = make_answer(number, outcome, text);
  remember(given);
  record_(given);
  send_(frame_of(given));
}

wire::Frame CommandQueue::drop_unrecorded(std::uint64_t number, const std::string& text) {
  const v1::Answer given = make_answer(std::max(number, next_number_), v1::Answer::DROPPED, text);
  remember(given);
  return frame_of(given);
}

void CommandQueue::push(QueuedAction action) {
  if (drop_if_before_alarm(action.number, action.seen)) return;
  if (waiting_.size() == max_queued_commands) {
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
  in_progress_ = action.number;
  return action;
}

void CommandQueue::raise_alarm(std::uint64_t update, std::string cause) {
  alarm_update_ = update;
  alarm_cause_ = std::move(cause);
}

void CommandQueue::drop_sent_before_alarm() {
  while (!waiting_.empty() && waiting_.front().seen < alarm_update_) {
    drop(pop().number, alarm_cause_);
  }
}

bool CommandQueue::drop_if_before_alarm(std::uint64_t number, std::uint64_t seen) {
  if (seen >= alarm_update_) return false;
  drop(number, alarm_cause_);
  return true;
}

void CommandQueue::drop_all(const std::string& cause) {
  while (!waiting_.empty()) drop(pop().number, cause);
}

void CommandQueue::drop(std::uint64_t number, const std::string& cause) {
  answer(number, v1::Answer::DROPPED, "Queued moves were dropped: " + cause + ".");
}

}  // namespace warren::service
