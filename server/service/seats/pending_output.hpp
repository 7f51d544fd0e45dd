// All that leaves a world: news for the store, and the steps that must wait until it is stored. So
// whatever a player has seen has happened.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

// In the order of their pointers. It is never changed, only replaced, so that a frame for thousands
// is one step.
using OutboxList = std::shared_ptr<const std::vector<std::shared_ptr<Outbox>>>;

class PendingOutput {
 public:
  struct Writes {
    v1::JournalRecord record;
    std::vector<store::Score> scores;
    std::vector<store::LogLine> log_lines;
  };

  void record(v1::JournalEntry entry) { *writes_.record.add_entries() = std::move(entry); }
  void record(store::Score score) { writes_.scores.push_back(std::move(score)); }
  void record(store::LogLine log_lines) { writes_.log_lines.push_back(std::move(log_lines)); }

  // Each client gets its frames in order. These three make news known, so they are dropped if the
  // news is.
  void send(std::shared_ptr<Outbox> outbox, wire::Frame frame);
  void send_to_all(OutboxList crowd, wire::Frame frame);
  void after_stored(Task step);
  // This one is taken whatever becomes of the news.
  void after_batch(Task step);
  // Keeps a connection from being read meanwhile.
  void hold_request(RequestGuard guard);

  // A batch is the news so far, and the steps that wait for it. There is one at a time.
  [[nodiscard]] Writes take_writes() { return std::exchange(writes_, {}); }
  void close_batch();
  void finish_batch();

  // For when a batch is stuck.
  void drop_frames_to(const std::function<bool(const std::shared_ptr<Outbox>&)>& is_gone);
  void release_requests();
  // Forgets the news that is in no batch yet, or that of the batch too.
  void drop_writes();
  void drop_writes_and_batch();

 private:
  struct Step {
    enum class Kind : std::uint8_t { if_stored, always, receipt };
    Kind kind = Kind::always;
    // It has a task, or a frame for an outbox or a crowd, or only a receipt to let go of.
    Task task;
    wire::Frame frame;
    std::shared_ptr<Outbox> outbox;
    OutboxList outboxes;
    RequestGuard guard;

    void run() const;
  };

  void add(Step step);

  Writes writes_;
  std::vector<Step> steps_;
  std::vector<Step> batch_;
};

}  // namespace warren::service
