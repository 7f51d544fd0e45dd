// Everything that leaves a world: writes for the store, and the steps, such as sending a frame,
// that must wait until those writes are stored. So a crash never loses what a player has seen.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

// Outboxes sorted by pointer. A list is never changed, only replaced, so that one step can share it
// to send a frame to thousands of clients.
using OutboxList = std::shared_ptr<const std::vector<std::shared_ptr<Outbox>>>;

// Chooses between Outbox::send and Outbox::send_coalesced.
enum class Delivery : std::uint8_t { prompt, coalesced };

class CommitBuffer {
 public:
  struct Writes {
    v1::JournalRecord record;
    std::vector<store::DailyAttempt> daily_attempts;
    std::vector<store::UsedTry> tries;
    std::vector<store::Score> scores;
    std::vector<store::LogLine> log_lines;
  };

  void record(v1::JournalEntry entry) { *writes_.record.add_entries() = std::move(entry); }
  void record(store::DailyAttempt attempt) { writes_.daily_attempts.push_back(std::move(attempt)); }
  void record(store::UsedTry used) { writes_.tries.push_back(std::move(used)); }
  void record(store::Score score) { writes_.scores.push_back(std::move(score)); }
  void record(store::LogLine line) { writes_.log_lines.push_back(std::move(line)); }

  // Each client gets its frames in order. send, send_to_all and after_stored reveal the pending
  // writes, so their steps are dropped if the writes are.
  void send(std::shared_ptr<Outbox> outbox, wire::Frame frame,
            Delivery delivery = Delivery::prompt);
  void send_to_all(OutboxList outboxes, wire::Frame frame);
  void after_stored(Task step);
  // Runs the step after the batch, whether its writes were stored or dropped.
  void after_batch(Task step);
  // Holds the guard until the batch is finished, so that its connection is not read meanwhile.
  void hold_request(RequestGuard guard);

  // A batch is the writes so far, and the steps that wait for them. There is one at a time.
  // close_batch() moves the waiting steps into the batch, and finish_batch() runs them.
  [[nodiscard]] Writes take_writes() { return std::exchange(writes_, {}); }
  void close_batch();
  void finish_batch();

  // drop_frames_to() and release_requests() are for a batch that cannot be stored for now.
  void drop_frames_to(const std::function<bool(const std::shared_ptr<Outbox>&)>& is_gone);
  void release_requests();
  // drop_writes() discards the writes that are in no batch yet, with the steps that would reveal
  // them. drop_writes_and_batch() discards such steps of the current batch too.
  void drop_writes();
  void drop_writes_and_batch();

 private:
  struct Step {
    enum class Kind : std::uint8_t { if_stored, always, guard };
    Kind kind = Kind::always;
    // A step has a task, or a frame for one outbox or many, or only a guard to release.
    Task task;
    wire::Frame frame;
    std::shared_ptr<Outbox> outbox;
    OutboxList outboxes;
    RequestGuard guard;
    Delivery delivery = Delivery::prompt;

    void run() const;
  };

  void add(Step step);

  Writes writes_;
  std::vector<Step> steps_;
  std::vector<Step> batch_;
};

}  // namespace warren::service
