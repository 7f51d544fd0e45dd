// Decides what of a world is written to the store next: a record, and now and then a checkpoint.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/seats/world_with_seats.hpp"

namespace warren::service {

// These two limits bound the time that recovery takes, the journal's size, and how far damage can
// set a world back.
inline constexpr int max_entries_between_checkpoints = 2'000;
inline constexpr std::chrono::minutes max_time_between_checkpoints{5};
// A state hash costs as much as many moves.
inline constexpr int entries_between_hashes = 500;

class JournalWriter {
 public:
  // `number` is that of the last record that the world includes.
  JournalWriter(const store::Lease& lease, std::uint64_t number)
      : next_{.lease = lease}, number_(number) {}

  [[nodiscard]] const store::Lease& lease() const { return next_.lease; }

  // Each of these setters affects the next change.
  void set_new_name(const std::string& name);
  void set_damage(const std::string& cause);
  void set_members(std::vector<store::PartyMember> members);
  void set_access(store::WorldAccess access) { next_.access = std::move(access); }
  void mark_ended() { next_.ends = true; }
  void allow_reserve() { next_.may_use_reserve = true; }
  void request_checkpoint() { wants_checkpoint_ = true; }
  // Asks for a checkpoint, unless the last one is still current.
  void mark_closing() { is_closing_ = true; }

  void shift_times_back(Duration by) {
    if (journal_since_) *journal_since_ -= by;
  }
  // Returns when the next checkpoint is due, or nothing if no record has been made since the last.
  [[nodiscard]] std::optional<Instant> checkpoint_deadline() const;

  // Returns the next change for the store, or nothing if there is nothing to write. `state` must be
  // as `writes` left it.
  [[nodiscard]] std::optional<store::WorldChange> next_change(CommitBuffer::Writes writes,
                                                              WorldWithSeats& state, Instant now);

 private:
  [[nodiscard]] store::StoredRecord finish_record(v1::JournalRecord record,
                                                  const game::World& world, Instant now);
  [[nodiscard]] bool is_checkpoint_due(Instant now) const;

  store::WorldChange next_;
  std::uint64_t number_;
  std::vector<store::PartyMember> members_;
  std::optional<Instant> journal_since_;
  int entries_since_checkpoint_ = 0;
  int entries_since_hash_ = 0;
  bool wants_checkpoint_ = false;
  bool is_closing_ = false;
};

}  // namespace warren::service
