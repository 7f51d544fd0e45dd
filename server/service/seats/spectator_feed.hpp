// One hero's updates as watchers get them: the player's own frames, at once or after a delay.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "service/base/watch_permission.hpp"
#include "service/history/view_stream.hpp"
#include "service/seats/pending_output.hpp"

namespace warren::service {

// Beyond so much held back, watchers will skip to the latest.
inline constexpr std::size_t max_delayed_bytes = 2'000'000;

class SpectatorFeed {
 public:
  using Watchers = std::map<std::shared_ptr<Outbox>, Viewer>;

  SpectatorFeed(PendingOutput& output, const ViewStream& stream)
      : output_(output), stream_(stream) {}

  // What watchers have been sent. Its number is 0 while that is nothing.
  [[nodiscard]] const ViewStream& shown() const {
    return delayed_stream_ ? *delayed_stream_ : stream_;
  }
  [[nodiscard]] const std::string& shown_recording() const { return recording_; }
  // When they were last sent an update.
  [[nodiscard]] Instant last_shown() const { return last_shown_; }
  [[nodiscard]] const Watchers& watchers() const { return watchers_; }
  [[nodiscard]] std::uint64_t membership_changes() const { return membership_changes_; }

  void add(const std::shared_ptr<Outbox>& outbox, Viewer viewer);
  void remove(const std::shared_ptr<Outbox>& outbox);

  void set_delay(std::chrono::seconds delay);
  // For a stream that has been restored as it was at some time. What came before is not to be had.
  void resume(const std::string& recording, Instant then);
  // The stream's latest.
  void push(wire::Frame update, const std::string& recording, Instant now);
  void release(Instant now);
  void shift_times_back(Duration by);
  [[nodiscard]] std::optional<Instant> next_release() const;

 private:
  struct DelayedUpdate {
    Instant time;
    wire::Frame update;
    std::string recording;
  };

  void delay(DelayedUpdate held);
  void send(const wire::Frame& update, const std::string& recording);
  void send_to_all(const wire::Frame& frame);
  [[nodiscard]] wire::Frame watching() const;

  PendingOutput& output_;
  const ViewStream& stream_;
  Watchers watchers_;
  OutboxList outboxes_;  // The same, or null if they have changed since it was last needed.
  std::uint64_t membership_changes_ = 0;
  std::string recording_;
  Instant last_shown_;
  std::chrono::seconds delay_{};
  std::unique_ptr<ViewStream> delayed_stream_;  // Only with a delay.
  std::list<DelayedUpdate> delayed_;
  std::size_t delayed_bytes_ = 0;
};

}  // namespace warren::service
