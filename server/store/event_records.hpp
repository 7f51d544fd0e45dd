// What the store keeps of events and of tries. Times are in Unix seconds.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace warren::store {

struct Team {
  std::string name;
  std::vector<std::string> members;  // Names as they are spelt. They need not be registered.
  friend bool operator==(const Team&, const Team&) = default;
};

struct StoredEvent {
  std::string key;
  // A game counts if it ends at or after `starts`, and before `ends`.
  std::int64_t starts = 0;
  std::int64_t ends = 0;
  std::int64_t version = 0;  // How many times the event has been saved.
  std::string bytes;         // A serialised v1::EventDefinition.
  std::vector<Team> teams;   // Not loaded by list_events.
  bool has_tries = false;    // Any try is held or used. Only load_event sets it.

  [[nodiscard]] bool includes(std::int64_t ended) const { return ended >= starts && ended < ends; }
  friend bool operator==(const StoredEvent&, const StoredEvent&) = default;
};

// Selects the events on one side of the pair (`time`, `key`), in the order of their ends and keys.
// With an empty key, an event that ends exactly at `time` is one of the later.
struct EventsQuery {
  enum class Side : std::uint8_t {
    later,    // The soonest to end comes first.
    earlier,  // The last to end comes first.
  };
  Side side = Side::later;
  std::int64_t time = 0;
  std::string key;
  int limit = 100;
};

// One hero's start in an event or a daily dungeon. It is first held, and then used by the write
// that stores the hero. So a crash neither loses a try nor gives one.
struct Try {
  std::string ticket;   // Unique to this try.
  std::string contest;  // An event's key, or a daily_key().
  // Tries go by name, not by account id, or deleting an account would give new ones.
  std::string folded_name;
  std::string world;
  std::int64_t held_until = 0;  // 0 once the try is used.
  // The try is over, and went far enough for its player to watch others in that dungeon.
  bool has_gone_far = false;
  bool is_over = false;  // A score has this ticket. Only load_tries sets it.
  friend bool operator==(const Try&, const Try&) = default;
};

// Turns a held try into a used one. With `has_gone_far` it only sets that, if there is such a try.
struct UsedTry {
  std::string ticket;
  bool has_gone_far = false;
};

}  // namespace warren::store
