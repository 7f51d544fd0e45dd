// Gathers the frames for one client, and decides when they are written. A write costs far more than
// the frames in it, so all that a batch of the event loop has for a client leave together.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "core/enum_set.hpp"
#include "net/event_loop.hpp"

namespace warren::net {

// Its public methods may be called from any thread.
class BufferedOutbox : public service::Outbox, public std::enable_shared_from_this<BufferedOutbox> {
 public:
  // Output beyond this is written at once. Otherwise so much could pile up for one write that a
  // prompt reader would seem too slow.
  static constexpr std::size_t max_waiting_bytes = 16'384;

  explicit BufferedOutbox(EventLoop& loop) : loop_(&loop) {}

  [[nodiscard]] EventLoop& loop() const { return *loop_; }

  void send(wire::Frame frame) override { append(*frame, Flush::soon); }
  void send_low_priority(const wire::Frame& frame) override { append(*frame, Flush::low_priority); }
  void send_coalesced(const wire::Frame& frame) override;
  void flush_now() override;
  void close(std::string reason) override;

 protected:
  [[nodiscard]] bool is_closing() const { return is_closing_; }
  // Call this on the old loop's thread. From then on, only the new loop writes.
  void set_loop(EventLoop& loop) { loop_ = &loop; }

 private:
  enum class Flush : std::uint8_t { soon, low_priority, delayed };

  // These two are called on the loop's thread.
  virtual void write(const std::string& frames) = 0;
  virtual void finish(const std::string& reason) = 0;

  void append(std::string_view frame, Flush when);
  void flush_soon();
  void flush_at_low_priority();
  void flush_after_delay();
  // Flushes if the outbox is still on the loop that the calling task was posted to.
  void flush_on(const EventLoop& posted_to);
  void flush();
  void post_finish(std::string reason);

  std::atomic<EventLoop*> loop_;
  std::mutex mutex_;
  std::string output_;
  EnumSet<Flush> posted_;
  std::atomic<unsigned> flushes_ = 0;
  std::atomic<bool> is_closing_ = false;
};

}  // namespace warren::net
