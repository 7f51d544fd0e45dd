// What the list of games says of a hero, and how interesting they are to watch.
#pragma once

#include <string>

#include "core/time.hpp"
#include "warren/v1/wire.pb.h"

namespace warren {

class Seat;
namespace v1 {
class LiveScene_Hero;  // NOLINT(readability-identifier-naming): protoc names it.
}

// It tells no more than the hero's watchers have been shown.
struct Bulletin {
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

  friend bool operator==(const Bulletin&, const Bulletin&) = default;
};

// As far as its watchers can tell.
[[nodiscard]] bool seems_alive(const Seat& seat);
[[nodiscard]] Bulletin bulletin_of(const Seat& seat, std::chrono::seconds delay);
[[nodiscard]] int interest_of(const Bulletin& bulletin, Instant now);
void write_bulletin(const Bulletin& bulletin, Instant now, v1::GameList::Player& out);

// Between the servers of a cluster.
void write_bulletin(const Bulletin& bulletin, v1::LiveScene_Hero& out);
[[nodiscard]] Bulletin read_bulletin(const v1::LiveScene_Hero& hero);

}  // namespace warren
