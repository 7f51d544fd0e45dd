// One player's commands: each is answered exactly once, waits for the hero's move, and is dropped
// if an alarm overtakes it (docs/time.md, "Typing ahead").
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "core/action.hpp"
#include "service/seats/recent_answers.hpp"
#include "warren/v1/journal.pb.h"
#include "wire/frames.hpp"

namespace warren::service {

inline constexpr std::size_t max_queued_commands = 8;

struct QueuedAction {
  std::uint64_t number = 0;
  std::uint64_t seen = 0;  // The last update that its sender had seen.
  // The command's place in the order of arrival of all the world's commands.
  std::uint64_t arrival = 0;
  Order order;
  bool is_wary = false;
};

class CommandQueue {
 public:
  // `record` is called once for each answer, when it is given. `send` is called then, and again
  // whenever the command is resent.
  CommandQueue(std::function<void(const v1::Answer&)> record, std::function<void(wire::Frame)> send)
      : record_(std::move(record)), send_(std::move(send)) {}

  // Commands that are waiting are not saved. They count as never received, and are sent again.
  void save(v1::Checkpoint::Commands& saved) const;
  void restore(const v1::Checkpoint::Commands& saved);
  void remember(const v1::Answer& answer);
  void restore_in_progress(std::uint64_t number);

  [[nodiscard]] std::uint64_t next_number() const { return next_number_; }

  [[nodiscard]] bool is_new(std::uint64_t number) const {
    return number == 0 || number >= next_number_;
  }
  [[nodiscard]] std::optional<std::uint64_t> in_progress() const { return in_progress_; }

  // Returns the number under which a new command is to be answered. For a command that was received
  // before, it returns nothing, and repeats the answer unless that is still to come.
  std::optional<std::uint64_t> accept(std::uint64_t number);
  void answer(std::uint64_t number, v1::Answer::Outcome outcome, const std::string& text = {});
  // Drops a new command without recording it, for use while the store cannot be written or the
  // server is overloaded. Returns the answer.
  [[nodiscard]] wire::Frame drop_unrecorded(std::uint64_t number, const std::string& text);

  void push(QueuedAction action);
  // Null if the queue is empty.
  [[nodiscard]] const QueuedAction* front() const;
  QueuedAction pop();

  // `update` is the number of the update that shows an alarm. Commands that the player sent before
  // seeing that update will be dropped.
  void raise_alarm(std::uint64_t update, std::string cause);
  void drop_sent_before_alarm();
  // Drops a command that is not in the queue if it was sent before the alarm, and says if it did.
  bool drop_if_before_alarm(std::uint64_t number, std::uint64_t seen);
  void drop(std::uint64_t number, const std::string& cause);
  void drop_all(const std::string& cause);

 private:
  void advance_past(std::uint64_t number);

  std::function<void(const v1::Answer&)> record_;
  std::function<void(wire::Frame)> send_;
  std::uint64_t next_number_ = 1;
  std::deque<QueuedAction> waiting_;
  // The command that has been taken from the queue and not yet answered.
  std::optional<std::uint64_t> in_progress_;
  RecentAnswers answers_;
  std::uint64_t alarm_update_ = 0;
  std::string alarm_cause_;
};

}  // namespace warren::service
