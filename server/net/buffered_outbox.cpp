#include "net/buffered_outbox.hpp"

#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace warren::net {

namespace asio = boost::asio;

void BufferedOutbox::send_coalesced(const wire::Frame& frame) {
  const EventLoop& own = loop();
  append(*frame, own.is_current() && own.is_busy() ? Flush::delayed : Flush::soon);
}

void BufferedOutbox::append(std::string_view frame, Flush when) {
  std::unique_lock lock(mutex_);
  if (is_closing_) return;
  output_ += frame;
  const bool is_full = output_.size() > max_waiting_bytes;
  if (is_full && loop().is_current()) {
    lock.unlock();
    return flush();
  }
  if (is_full) when = Flush::soon;
  if (posted_.contains(when)) return;
  posted_.insert(when);
  switch (when) {
    case Flush::soon: return flush_soon();
    case Flush::low_priority: return flush_at_low_priority();
    case Flush::delayed: return flush_after_delay();
  }
}

void BufferedOutbox::flush_soon() {
  EventLoop& own = loop();
  auto task = [self = shared_from_this(), &own] { self->flush_on(own); };
  if (own.is_current()) return void(EventLoop::try_defer(std::move(task)));
  asio::post(own.io(), std::move(task));
}

// An overloaded loop saves work by writing to its watchers less often.
void BufferedOutbox::flush_at_low_priority() {
  constexpr std::chrono::seconds overloaded_flush_interval{1};
  EventLoop& own = loop();
  const auto post_flush = [self = shared_from_this(), &own] {
    own.post_low_priority([self, &own] { self->flush_on(own); });
  };
  if (!own.is_overloaded()) return post_flush();
  const auto timer = std::make_shared<asio::steady_timer>(own.io(), overloaded_flush_interval);
  timer->async_wait(
      [timer, post_flush](const boost::system::error_code& /*cancelled*/) { post_flush(); });
}

// If another flush comes first, the frames that follow it get a whole delay of their own.
void BufferedOutbox::flush_after_delay() {
  loop().post_delayed([self = shared_from_this(), &own = loop(), flushes = flushes_.load()] {
    if (self->flushes_ == flushes) self->flush_on(own);
  });
}

void BufferedOutbox::flush_now() {
  if (loop().is_current()) flush();
}

void BufferedOutbox::close(std::string reason) {
  const std::lock_guard lock(mutex_);
  if (!is_closing_.exchange(true)) post_finish(std::move(reason));
}

void BufferedOutbox::post_finish(std::string reason) {
  EventLoop& own = loop();
  asio::post(own.io(), [self = shared_from_this(), &own, reason = std::move(reason)] {
    if (&own != &self->loop()) return self->post_finish(reason);
    self->flush();
    self->finish(reason);
  });
}

void BufferedOutbox::flush_on(const EventLoop& posted_to) {
  &posted_to == &loop() ? flush() : flush_soon();
}

void BufferedOutbox::flush() {
  std::unique_lock lock(mutex_);
  const std::string frames = std::exchange(output_, {});
  posted_ = {};
  ++flushes_;
  lock.unlock();
  if (!frames.empty()) write(frames);
}

}  // namespace warren::net
