// One hero's updates as watchers get them: the player's own frames, at once or after a delay.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "service/base/watch_permission.hpp"
#include "service/history/view_stream.hpp"
#include "service/seats/commit_buffer.hpp"

namespace warren::service {

// Once this many bytes of updates are delayed, later updates merge into one keyframe, and so
// watchers skip them.
inline constexpr std::size_t max_delayed_bytes = 2'000'000;

class SpectatorFeed {
 public:
  using Watchers = std::map<std::shared_ptr<Outbox>, Viewer>;

  SpectatorFeed(CommitBuffer& output, const ViewStream& stream)
      : output_(output), stream_(stream) {}

  // The stream as far as watchers have been sent it. Its number is 0 until they have been sent any.
  [[nodiscard]] const ViewStream& shown() const {
    return delayed_stream_ ? *delayed_stream_ : stream_;
  }
  [[nodiscard]] const std::string& shown_recording() const { return recording_; }
  // When watchers were last sent an update.
  [[nodiscard]] Instant last_shown() const { return last_shown_; }
  [[nodiscard]] const Watchers& watchers() const { return watchers_; }
  [[nodiscard]] std::uint64_t membership_changes() const { return membership_changes_; }

  void add(const std::shared_ptr<Outbox>& outbox, Viewer viewer);
  void remove(const std::shared_ptr<Outbox>& outbox);

  void set_delay(std::chrono::seconds delay);
  // Call this when the stream has been restored to its state at `then`. Earlier updates are gone,
  // so a delayed feed starts again from a keyframe.
  void resume(const std::string& recording, Instant then);
  // `update` must be the stream's latest update.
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

  void delay(DelayedUpdate delayed);
  void send(const wire::Frame& update, const std::string& recording);
  void send_to_all(const wire::Frame& frame);
  [[nodiscard]] wire::Frame watching_frame() const;

  CommitBuffer& output_;
  const ViewStream& stream_;
  Watchers watchers_;
  OutboxList outboxes_;  // The watchers' outboxes, or null if the list must be rebuilt.
  std::uint64_t membership_changes_ = 0;
  std::string recording_;
  Instant last_shown_;
  std::chrono::seconds delay_{};
  std::unique_ptr<ViewStream> delayed_stream_;  // Null unless there is a delay.
  std::list<DelayedUpdate> delayed_;
  std::size_t delayed_bytes_ = 0;
};

}  // namespace warren::service
