// A world's deadlines in real time. It turns those that have passed into commands for the rules.
#pragma once

#include <optional>

#include "service/base/server_context.hpp"
#include "service/persistence/journal_writer.hpp"

namespace warren::service {

class WorldTimeouts {
 public:
  WorldTimeouts(const ServerContext& context, WorldWithSeats& state)
      : context_(context), state_(state), last_time_(context.runtime.now()) {}

  // If the system's clock has been put back, this puts back every time that a wait counts from.
  void follow_clock(JournalWriter* journal);

  // Gives disconnected players at least this long to come back before their heroes step out.
  void extend_grace(Duration by);
  void step_out_missing_players();
  // Steps out everybody else once the world waits for its governors, and tells them why.
  void step_out_leaderless_players();
  // Steps out one idle hero, and returns false if there is none. It takes one at a time, since the
  // last idle hero on a level holds nobody up.
  bool step_out_an_idler();
  // Makes a hero who has long been away drop the relic, so that the others can still win.
  void release_withheld_relic();

  // True once the world has been out of use for long enough to leave memory.
  [[nodiscard]] bool is_due_to_unload(bool is_in_use);
  // Offers "go on" to players who have waited long enough, and returns the next deadline.
  [[nodiscard]] std::optional<Instant> review_waits(const JournalWriter& journal);

 private:
  [[nodiscard]] Instant now() const { return context_.runtime.now(); }
  [[nodiscard]] bool has_company(const Seat& seat) const;
  [[nodiscard]] std::optional<Instant> idle_deadline(const Seat& seat) const;
  [[nodiscard]] std::optional<Instant> relic_deadline(const Seat& seat) const;

  const ServerContext& context_;
  WorldWithSeats& state_;
  Instant last_time_;  // The latest time that follow_clock() has seen.
  std::optional<Instant> grace_deadline_;
  std::optional<Instant> unload_deadline_;
};

}  // namespace warren::service
