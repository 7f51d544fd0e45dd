// What the list of games says of a hero, and how interesting they are to watch.
#pragma once

#include <string>

#include "core/time.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::v1 {
class WorldStatus_Hero;  // NOLINT(readability-identifier-naming): protoc names it.
}

namespace warren::service {

class Seat;

// A status reveals no more than the hero's watchers have been shown.
struct HeroStatus {
  std::string name;
  std::string role;
  std::string recording;
  int depth = 0;
  int turn = 0;
  int watchers = 0;
  int danger = 0;  // From 0 to 100.
  Instant moved_at;
  std::string milestone;
  Instant milestone_at;
  bool is_present = false;  // The hero has not stepped out.
  bool is_bot = false;

  friend bool operator==(const HeroStatus&, const HeroStatus&) = default;
};

// True if the hero is alive in the view that watchers have, which may be delayed.
[[nodiscard]] bool is_alive_to_watchers(const Seat& seat);
[[nodiscard]] HeroStatus hero_status_of(const Seat& seat, std::chrono::seconds delay);
[[nodiscard]] int interest_of(const HeroStatus& hero_status, Instant now);
void write_hero_status(const HeroStatus& hero_status, Instant now, v1::GameList::Player& out);

// Conversions for passing a status between the servers of a cluster.
void write_hero_status(const HeroStatus& hero_status, v1::WorldStatus_Hero& out);
[[nodiscard]] HeroStatus read_hero_status(const v1::WorldStatus_Hero& hero);

}  // namespace warren::service
