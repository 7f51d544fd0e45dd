#include "host/recovery.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "game/state/hash.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"

namespace warren {
namespace {

// Why a replay stopped, and how many records it is sure of.
struct Setback {
  std::string cause;
  std::size_t good_records = 0;
};

void note_damage(Recovered& recovered, const std::string& cause) {
  recovered.damage = recovered.damage ? *recovered.damage + "; " + cause : cause;
}

std::optional<Setback> replay(std::span<const Record> journal, Recovered& so_far,
                              Outgoing& outgoing) {
  std::size_t hashed_records = 0;
  for (std::size_t index = 0; index < journal.size(); ++index) {
    const auto stop = [&](std::string_view why, std::size_t good_records) {
      return Setback{fmt::format("journal record {} {}", so_far.number + 1, why), good_records};
    };
    const std::optional<v1::JournalRecord> record = unseal_record(journal[index].bytes);
    if (!record) return stop("is corrupt", index);
    if (record->number() != so_far.number + 1) return stop("is missing", index);
    try {
      for (const v1::JournalEntry& entry : record->entries())
        so_far.state->replay(entry, from_unix_ms(record->time()));
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception& error) {
      return stop(fmt::format("does not replay: {}", error.what()), index);
    }
    outgoing.drop_news();

    if (record->rules_version() == rules_version) {
      // Any record since the last hash may be the one that went astray.
      if (record->hash() != state_hash(so_far.state->world()))
        return stop("ends in another state than it did", hashed_records);
      hashed_records = index + 1;
    }
    so_far.number = record->number();
    so_far.time = from_unix_ms(record->time());
  }
  return std::nullopt;
}

// A record that fails may have been half applied, so the good ones are then replayed afresh.
void recover_from(const v1::Checkpoint& checkpoint, std::span<const Record> journal,
                  const Content& content, Outgoing& outgoing, Recovered& recovered) {
  while (true) {
    recovered.state = std::make_unique<SeatedWorld>(content, checkpoint, outgoing);
    recovered.number = checkpoint.number();
    recovered.time = from_unix_ms(checkpoint.time());
    const std::optional<Setback> setback = replay(journal, recovered, outgoing);
    if (!setback) return;
    note_damage(recovered, setback->cause);
    journal = journal.first(setback->good_records);
  }
}

}  // namespace

Recovered recover(const Content& content, const StoredWorld& stored, Outgoing& outgoing) {
  Recovered recovered;
  std::span<const Record> journal = stored.journal;
  bool has_a_whole_one = false;
  for (const Record& snapshot : stored.snapshots) {
    try {
      const std::optional<v1::Checkpoint> checkpoint = unseal_checkpoint(snapshot.bytes);
      if (!checkpoint) throw SnapshotError("it is corrupt");
      has_a_whole_one = true;
      recover_from(*checkpoint, journal, content, outgoing, recovered);
      break;
    } catch (const UnsupportedSnapshot&) {
      throw;
    } catch (const SnapshotError& error) {
      note_damage(recovered,
                  fmt::format("snapshot {} cannot be opened: {}", snapshot.number, error.what()));
      recovered.state.reset();
      journal = {};  // It follows only the newest.
    }
  }
  outgoing.drop_news();
  // Its checksum says that it is as it was written, so the fault may be ours, and may be mended.
  if (has_a_whole_one && !recovered.state) throw UnsupportedSnapshot(recovered.damage.value_or(""));
  if (stored.snapshots.empty()) note_damage(recovered, "it has no snapshot");

  std::uint64_t last = recovered.number;
  if (!stored.snapshots.empty()) last = std::max(last, stored.snapshots.front().number);
  if (!stored.journal.empty()) last = std::max(last, stored.journal.back().number);
  recovered.records_lost = last - recovered.number;
  return recovered;
}

}  // namespace warren
