#include "service/persistence/journal_writer.hpp"

#include <utility>

#include "game/state/hash.hpp"
#include "save/journal.hpp"

namespace warren {

void Scribe::note_founding(const std::string& name) {
  next_.founded_as = name;
  want_checkpoint();
}

void Scribe::note_damage(const std::string& cause) {
  next_.damage = cause;
  want_checkpoint();
}

void Scribe::note_members(std::vector<Member> members) {
  if (members != members_) next_.members = members_ = std::move(members);
}

std::optional<Instant> Scribe::checkpoint_deadline() const {
  if (!journal_since_) return std::nullopt;
  return *journal_since_ + max_time_between_checkpoints;
}

std::optional<WorldChange> Scribe::next_change(Outgoing::News news, SeatedWorld& state,
                                               Instant now) {
  if (!news.record.entries().empty())
    next_.record = finish_record(std::move(news.record), state.world(), now);
  next_.scores = std::move(news.scores);
  next_.tidings = std::move(news.tidings);
  if (!next_.scores.empty()) want_checkpoint();  // So that no score is without its recording.
  if (!next_.ends && is_checkpoint_due(now)) {
    next_.snapshot = {number_, seal(state.checkpoint(number_, now))};
    next_.content = state.ruleset().stored;
    journal_since_.reset();
    entries_since_checkpoint_ = entries_since_hash_ = 0;
    wants_checkpoint_ = false;
  }
  if (next_.snapshot || next_.ends) next_.reels = state.take_reels(now);
  if (!next_.record && !next_.snapshot && !next_.members && !next_.access && !next_.ends)
    return std::nullopt;
  return std::exchange(next_, {.lease = next_.lease});
}

Record Scribe::finish_record(v1::JournalRecord record, const World& world, Instant now) {
  record.set_number(++number_);
  record.set_time(to_unix_ms(now));
  journal_since_ = journal_since_.value_or(now);
  entries_since_checkpoint_ += record.entries_size();
  entries_since_hash_ += record.entries_size();
  if (entries_since_hash_ >= entries_between_hashes && !is_checkpoint_due(now)) {
    record.set_hash(state_hash(world));
    entries_since_hash_ = 0;
  }
  return {number_, seal(record)};
}

bool Scribe::is_checkpoint_due(Instant now) const {
  const std::optional<Instant> deadline = checkpoint_deadline();
  return wants_checkpoint_ || entries_since_checkpoint_ >= max_entries_between_checkpoints ||
         (deadline && (is_closing_ || *deadline <= now));
}

}  // namespace warren
