#include "service/persistence/journal_writer.hpp"

#include <utility>

#include "game/state/hash.hpp"
#include "save/journal.hpp"

namespace warren::service {

void JournalWriter::set_new_name(const std::string& name) {
  next_.new_name = name;
  request_checkpoint();
}

void JournalWriter::set_damage(const std::string& cause) {
  next_.damage = cause;
  request_checkpoint();
}

void JournalWriter::set_members(std::vector<store::PartyMember> members) {
  if (members != members_) next_.members = members_ = std::move(members);
}

std::optional<Instant> JournalWriter::checkpoint_deadline() const {
  if (!journal_since_) return std::nullopt;
  return *journal_since_ + max_time_between_checkpoints;
}

std::optional<store::WorldChange> JournalWriter::next_change(CommitBuffer::Writes writes,
                                                             WorldWithSeats& state, Instant now) {
  if (!writes.record.entries().empty())
    next_.record = finish_record(std::move(writes.record), state.world(), now);
  next_.daily_attempts = std::move(writes.daily_attempts);
  next_.tries = std::move(writes.tries);
  next_.scores = std::move(writes.scores);
  next_.log_lines = std::move(writes.log_lines);
  if (!next_.scores.empty()) request_checkpoint();  // So that no score is without its recording.
  if (!next_.ends && is_checkpoint_due(now)) {
    next_.snapshot = {number_, save::serialize_with_checksum(state.checkpoint(number_, now))};
    next_.content = state.ruleset().stored;
    journal_since_.reset();
    entries_since_checkpoint_ = entries_since_hash_ = 0;
    wants_checkpoint_ = false;
  }
  if (next_.snapshot || next_.ends) next_.recordings = state.take_unsaved_segments(now);
  if (!next_.record && !next_.snapshot && !next_.members && !next_.access && !next_.ends)
    return std::nullopt;
  return std::exchange(next_, {.lease = next_.lease});
}

store::StoredRecord JournalWriter::finish_record(v1::JournalRecord record, const game::World& world,
                                                 Instant now) {
  record.set_number(++number_);
  record.set_time(to_unix_ms(now));
  journal_since_ = journal_since_.value_or(now);
  entries_since_checkpoint_ += record.entries_size();
  entries_since_hash_ += record.entries_size();
  if (entries_since_hash_ >= entries_between_hashes && !is_checkpoint_due(now)) {
    record.set_hash(game::state_hash(world));
    entries_since_hash_ = 0;
  }
  return {number_, save::serialize_with_checksum(record)};
}

bool JournalWriter::is_checkpoint_due(Instant now) const {
  const std::optional<Instant> deadline = checkpoint_deadline();
  return wants_checkpoint_ || entries_since_checkpoint_ >= max_entries_between_checkpoints ||
         (deadline && (is_closing_ || *deadline <= now));
}

}  // namespace warren::service
