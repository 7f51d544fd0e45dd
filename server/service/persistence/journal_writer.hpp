// Decides what of a world is written to the store next: a record, and now and then a checkpoint.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/seats/world_with_seats.hpp"

namespace warren {

// They bound the time that recovery takes, the journal's size, and how far damage can set a world
// back.
inline constexpr int max_entries_between_checkpoints = 2'000;
inline constexpr std::chrono::minutes max_time_between_checkpoints{5};
// A state hash costs as much as many moves.
inline constexpr int entries_between_hashes = 500;

class Scribe {
 public:
  // `number` is that of the last record that the world includes.
  Scribe(const Lease& lease, std::uint64_t number) : next_{.lease = lease}, number_(number) {}

  [[nodiscard]] const Lease& lease() const { return next_.lease; }

  // These go into the next change.
  void note_founding(const std::string& name);
  void note_damage(const std::string& cause);
  void note_members(std::vector<Member> members);
  void note_access(Access access) { next_.access = std::move(access); }
  void note_try(Try attempt) { next_.uses_up = std::move(attempt); }
  void note_end() { next_.ends = true; }
  void note_order() { next_.is_ordered = true; }
  void want_checkpoint() { wants_checkpoint_ = true; }
  // A checkpoint, unless the last is still current.
  void note_closing() { is_closing_ = true; }

  void put_clock_back(Duration by) {
    if (journal_since_) *journal_since_ -= by;
  }
  // Nothing while no record has been made since the last.
  [[nodiscard]] std::optional<Instant> checkpoint_deadline() const;

  // Nothing if there is nothing to write. The state is as the news left it.
  [[nodiscard]] std::optional<WorldChange> next_change(Outgoing::News news, SeatedWorld& state,
                                                       Instant now);

 private:
  [[nodiscard]] Record finish_record(v1::JournalRecord record, const World& world, Instant now);
  [[nodiscard]] bool is_checkpoint_due(Instant now) const;

  WorldChange next_;
  std::uint64_t number_;
  std::vector<Member> members_;
  std::optional<Instant> journal_since_;
  int entries_since_checkpoint_ = 0;
  int entries_since_hash_ = 0;
  bool wants_checkpoint_ = false;
  bool is_closing_ = false;
};

}  // namespace warren
