// Fuzzes journal replay. The input is frames of journal records, replayed over a good checkpoint.
// Each record is given a correct checksum, since nearly all would otherwise be rejected unread.
#include "save/journal.hpp"

#include "fuzz/harness/saves.hpp"
#include "fuzz/harness/target.hpp"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

const store::StoredWorld& game() {
  static const store::StoredWorld stored = stored_game(false);
  return stored;
}

void run(std::string_view input) {
  store::StoredWorld stored{.snapshots = game().snapshots};
  for (const std::string& payload : payloads_of(input)) {
    v1::JournalRecord record;
    const bool is_whole = record.ParseFromString(payload);
    stored.journal.push_back(
        {record.number(), is_whole ? save::serialize_with_checksum(record) : payload});
  }
  recover_and_save(stored);
}

Texts seeds() {
  Texts inputs;
  for (const store::StoredRecord& record : game().journal) {
    inputs.push_back((inputs.empty() ? "" : inputs.back()) +
                     *wire::encode_frame(save::parse_record(record.bytes).value()));
  }
  return inputs;
}

Texts words() { return {"ada", "bo", "rogue", "wizard"}; }

}  // namespace

const Target target{run, seeds, words, &v1::JournalRecord::default_instance()};

}  // namespace warren::fuzz
