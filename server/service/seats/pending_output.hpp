// All that leaves a world: news for the store, and the steps that must wait until it is stored. So
// whatever a player has seen has happened.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "service/base/runtime.hpp"
#include "warren/v1/journal.pb.h"

namespace warren {

// In the order of their pointers. It is never changed, only replaced, so that a frame for thousands
// is one step.
using Crowd = std::shared_ptr<const std::vector<std::shared_ptr<Outbox>>>;

class Outgoing {
 public:
  struct News {
    v1::JournalRecord record;
    std::vector<Score> scores;
    std::vector<Tidings> tidings;
  };

  void record(v1::JournalEntry entry) { *news_.record.add_entries() = std::move(entry); }
  void record(Score score) { news_.scores.push_back(std::move(score)); }
  void record(Tidings tidings) { news_.tidings.push_back(std::move(tidings)); }

  // Each client gets its frames in order. These three make news known, so they are dropped if the
  // news is.
  void send(std::shared_ptr<Outbox> outbox, Frame frame);
  void relay(Crowd crowd, Frame frame);
  void tell(Task step);
  // This one is taken whatever becomes of the news.
  void then(Task step);
  // Keeps a connection from being read meanwhile.
  void hold(Receipt receipt);

  // A batch is the news so far, and the steps that wait for it. There is one at a time.
  [[nodiscard]] News take_news() { return std::exchange(news_, {}); }
  void close_batch();
  void finish_batch();

  // For when a batch is stuck.
  void drop_frames_to(const std::function<bool(const std::shared_ptr<Outbox>&)>& is_gone);
  void release_receipts();
  // Forgets the news that is in no batch yet, or that of the batch too.
  void drop_news();
  void drop_news_and_batch();

 private:
  struct Step {
    enum class Kind : std::uint8_t { telling, chore, receipt };
    Kind kind = Kind::chore;
    // It has a task, or a frame for an outbox or a crowd, or only a receipt to let go of.
    Task task;
    Frame frame;
    std::shared_ptr<Outbox> outbox;
    Crowd crowd;
    Receipt receipt;

    void take() const;
  };

  void add(Step step);

  News news_;
  std::vector<Step> steps_;
  std::vector<Step> batch_;
};

}  // namespace warren
