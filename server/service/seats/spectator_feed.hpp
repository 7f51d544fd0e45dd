// One hero's updates as watchers get them: the player's own frames, at once or after a delay.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "service/seats/pending_output.hpp"
#include "service/history/view_stream.hpp"
#include "service/base/watch_permission.hpp"

namespace warren {

// Beyond so much held back, watchers will skip to the latest.
inline constexpr std::size_t max_delayed_bytes = 2'000'000;

class Broadcast {
 public:
  using Watchers = std::map<std::shared_ptr<Outbox>, Viewer>;

  Broadcast(Outgoing& outgoing, const ViewStream& stream) : outgoing_(outgoing), stream_(stream) {}

  // What watchers have been sent. Its number is 0 while that is nothing.
  [[nodiscard]] const ViewStream& shown() const { return late_ ? *late_ : stream_; }
  [[nodiscard]] const std::string& shown_recording() const { return recording_; }
  // When they were last sent an update.
  [[nodiscard]] Instant last_shown() const { return last_shown_; }
  [[nodiscard]] const Watchers& watchers() const { return watchers_; }
  [[nodiscard]] std::uint64_t comings_and_goings() const { return comings_and_goings_; }

  void admit(const std::shared_ptr<Outbox>& outbox, Viewer viewer);
  void remove(const std::shared_ptr<Outbox>& outbox);

  void set_delay(std::chrono::seconds delay);
  // For a stream that has been restored as it was at some time. What came before is not to be had.
  void resume(const std::string& recording, Instant then);
  // The stream's latest.
  void pass_on(Frame update, const std::string& recording, Instant now);
  void release(Instant now);
  void put_clock_back(Duration by);
  [[nodiscard]] std::optional<Instant> next_release() const;

 private:
  struct Held {
    Instant time;
    Frame update;
    std::string recording;
  };

  void hold(Held held);
  void send(const Frame& update, const std::string& recording);
  void send_to_all(const Frame& frame);
  [[nodiscard]] Frame watching() const;

  Outgoing& outgoing_;
  const ViewStream& stream_;
  Watchers watchers_;
  Crowd crowd_;  // The same, or null if they have changed since it was last needed.
  std::uint64_t comings_and_goings_ = 0;
  std::string recording_;
  Instant last_shown_;
  std::chrono::seconds delay_{};
  std::unique_ptr<ViewStream> late_;  // Only with a delay.
  std::list<Held> held_;
  std::size_t held_bytes_ = 0;
};

}  // namespace warren
