// Keeps a hero out for a while if friends keep having to go on without them. Otherwise a player
// could stall a fight for ever, by coming back each time.
#pragma once

#include <optional>

#include "core/time.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

class PassPenalty {
 public:
  void save(v1::Checkpoint::Seat& saved) const;
  void restore(const v1::Checkpoint::Passes& saved);

  void on_passed_over(Instant now);
  void on_move();
  void shift_times_back(Duration by);

  // How much longer the hero is kept out, rounded up. Zero if they may come back.
  [[nodiscard]] std::chrono::seconds time_left(Instant now) const;

 private:
  std::uint32_t passes_ = 0;
  std::uint32_t moves_since_pass_ = 0;
  std::optional<Instant> held_until_;
};

}  // namespace warren::service
