// The interfaces through which the service layer reaches sockets, threads and the clock, so that
// tests can fake all three.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/time.hpp"
#include "game/random/rng.hpp"
#include "wire/frames.hpp"

namespace warren::service {

using Task = std::function<void()>;

// Sends frames to one client. It may be used from any strand, and after the client has gone.
class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(wire::Frame frame) = 0;
  // Like send(), and in order with it, but the write may wait for other work. It is for a frame
  // that goes to many clients.
  virtual void send_low_priority(const wire::Frame& frame) { send(frame); }
  // Like send(), and in order with it, but a busy server may hold the frame for a moment, so that
  // it shares a write with later ones. It is for a frame that the client is not waiting for.
  virtual void send_coalesced(const wire::Frame& frame) { send(frame); }
  // Writes out what has been sent without waiting for the calling thread, which is about to be
  // busy.
  virtual void flush_now() {}
  // Closes the connection after the frames that have been sent. The reason is for the log.
  virtual void close(std::string reason) = 0;
  // The connection's number in the log, or 0 if it has none.
  [[nodiscard]] virtual std::uint64_t id() const { return 0; }
};

// Runs tasks one at a time, in the order posted.
class Strand {
 public:
  virtual ~Strand() = default;
  virtual void post(Task task) = 0;
  // Like post(), but may run the task at once, ahead of any others. The caller must not be a task
  // of this strand.
  virtual void dispatch(Task task) { post(std::move(task)); }
  // Posts slow work that thousands of clients may want at once. Later tasks may overtake it, as
  // they may overtake a timer.
  virtual void post_low_priority(Task task) { post(std::move(task)); }
  // Asks for the outbox's connection to be served by this strand's thread, from its next request.
  virtual void adopt(Outbox& /*outbox*/) {}
  // Replaces the strand's one timer, or cancels it. Call it only from the strand.
  virtual void set_timer(std::optional<Instant> when, Task task) = 0;
};

class Runtime {
 public:
  virtual ~Runtime() = default;
  virtual std::shared_ptr<Strand> make_strand() = 0;
  // Makes a strand from which sending to this outbox is cheapest.
  virtual std::shared_ptr<Strand> make_strand_near(const Outbox& /*outbox*/) {
    return make_strand();
  }
  // Runs slow work on a thread that no game uses.
  virtual void run_in_background(Task task) = 0;
  // True while the server cannot keep up with its players.
  [[nodiscard]] virtual bool is_overloaded() const = 0;
  virtual Instant now() = 0;
  virtual game::RandomKey random_key() = 0;
};

}  // namespace warren::service
