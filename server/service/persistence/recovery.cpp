#include "service/persistence/recovery.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "game/state/hash.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"

namespace warren::service {
namespace {

void add_damage(Recovered& recovered, const std::string& cause) {
  recovered.damage = recovered.damage ? *recovered.damage + "; " + cause : cause;
}

// A record that passes its checksum is as it was written. If it now has a different effect, the
// fault is this program's.
void replay(const v1::JournalRecord& record, WorldWithSeats& state) {
  const auto failure = [&](std::string_view why) {
    return ForeignJournalError(fmt::format("journal record {} {}", record.number(), why));
  };
  try {
    for (const v1::JournalEntry& entry : record.entries())
      state.replay(entry, from_unix_ms(record.time()));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw failure(fmt::format("does not replay: {}", error.what()));
  }
  if (!record.hash().empty() && record.hash() != game::state_hash(state.world()))
    throw failure("ends in another state than it did");
}

void replay(std::span<const store::StoredRecord> journal, Recovered& so_far, CommitBuffer& output) {
  for (const store::StoredRecord& stored : journal) {
    const std::optional<v1::JournalRecord> record = save::parse_record(stored.bytes);
    if (!record || record->number() != so_far.number + 1) {
      return add_damage(so_far, fmt::format("journal record {} is {}", so_far.number + 1,
                                            record ? "missing" : "corrupt"));
    }
    replay(*record, *so_far.state);
    output.drop_writes();
    so_far.number = record->number();
    so_far.time = from_unix_ms(record->time());
  }
}

// Warren 0.1.0 stored no content, so its worlds take the server's.
const Ruleset& ruleset_of(const v1::Checkpoint& checkpoint, const store::StoredWorld& stored,
                          Rulesets& rulesets) {
  if (checkpoint.content().empty()) return rulesets.current();
  const auto content = stored.contents.find(checkpoint.content());
  return rulesets.open(
      {checkpoint.content(), content == stored.contents.end() ? "" : content->second});
}

void recover_from(const v1::Checkpoint& checkpoint, std::span<const store::StoredRecord> journal,
                  const Ruleset& ruleset, CommitBuffer& output, Recovered& recovered) {
  const Release writer = writer_of(checkpoint);
  recovered.is_outdated = writer.rules != ruleset.release.rules || checkpoint.content().empty();
  if (recovered.is_outdated && !journal.empty())
    throw ForeignJournalError(
        fmt::format("its journal is from Warren {}, which has other rules", writer.name));
  recovered.state = std::make_unique<WorldWithSeats>(ruleset, checkpoint, output);
  recovered.number = checkpoint.number();
  recovered.time = from_unix_ms(checkpoint.time());
  replay(journal, recovered, output);
}

}  // namespace

Release writer_of(const v1::Checkpoint& checkpoint) {
  if (checkpoint.release().empty()) return {"0.1.0", 2};
  return {checkpoint.release(), checkpoint.rules_version()};
}

Recovered recover(Rulesets& rulesets, const store::StoredWorld& stored, CommitBuffer& output) {
  Recovered recovered;
  std::span<const store::StoredRecord> journal = stored.journal;
  for (const store::StoredRecord& snapshot : stored.snapshots) {
    const std::optional<v1::Checkpoint> checkpoint = save::parse_checkpoint(snapshot.bytes);
    if (!checkpoint) {
      add_damage(recovered,
                 fmt::format("snapshot {} cannot be opened: it is corrupt", snapshot.number));
      journal = {};  // The journal follows only the newest snapshot.
      continue;
    }
    try {
      recover_from(*checkpoint, journal, ruleset_of(*checkpoint, stored, rulesets), output,
                   recovered);
      break;
    } catch (const save::SnapshotError& error) {
      // The checksum shows that the snapshot is as it was written, so the fault may be this
      // program's, and a later release may mend it.
      throw save::UnsupportedSnapshotError(error.what());
    }
  }
  output.drop_writes();
  if (stored.snapshots.empty()) add_damage(recovered, "it has no snapshot");

  std::uint64_t last = recovered.number;
  if (!stored.snapshots.empty()) last = std::max(last, stored.snapshots.front().number);
  if (!stored.journal.empty()) last = std::max(last, stored.journal.back().number);
  recovered.records_lost = last - recovered.number;
  return recovered;
}

}  // namespace warren::service
