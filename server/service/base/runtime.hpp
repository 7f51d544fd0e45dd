// What the host is handed, so that it knows no socket, thread or real clock, and tests can fake
// all.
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

// Runs tasks one at a time, in the order posted.
class Strand {
 public:
  virtual ~Strand() = default;
  virtual void post(Task task) = 0;
  // For slow work that thousands may want at once. Later tasks may overtake it, as they may a
  // timer.
  virtual void post_low_priority(Task task) { post(std::move(task)); }
  // Replaces the strand's one timer, or cancels it. Call it only from the strand.
  virtual void set_timer(std::optional<Instant> when, Task task) = 0;
};

// The way to one client. It may be used from any strand, and after the client has gone.
class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(wire::Frame frame) = 0;
  // The same, and in the same order, but it may wait for other work: it is one of a crowd's.
  virtual void send_low_priority(const wire::Frame& frame) { send(frame); }
  // The caller is about to be busy, so what has been sent should not wait for it.
  virtual void flush_now() {}
  // After whatever has been sent. The reason is for the log.
  virtual void close(std::string reason) = 0;
  // Its connection's number in the log, if it has one.
  [[nodiscard]] virtual std::uint64_t id() const { return 0; }
};

class Runtime {
 public:
  virtual ~Runtime() = default;
  virtual std::shared_ptr<Strand> make_strand() = 0;
  // One from which that client is reached most cheaply.
  virtual std::shared_ptr<Strand> make_strand_near(const Outbox& /*outbox*/) {
    return make_strand();
  }
  // For slow work, on a thread that no game uses.
  virtual void run_in_background(Task task) = 0;
  virtual Instant now() = 0;
  virtual game::RandomKey random_key() = 0;
};

}  // namespace warren::service
