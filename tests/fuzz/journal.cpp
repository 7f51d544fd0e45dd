// Frames of journal records, replayed over a good checkpoint. Each is given a right checksum, which
// would otherwise stop nearly all of them.
#include "save/journal.hpp"

#include "fuzz/harness/saves.hpp"
#include "fuzz/harness/target.hpp"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

const StoredWorld& game() {
  static const StoredWorld stored = stored_game(false);
  return stored;
}

void run(std::string_view input) {
  StoredWorld stored{.snapshots = game().snapshots};
  for (const std::string& payload : payloads_of(input)) {
    v1::JournalRecord record;
    const bool is_whole = record.ParseFromString(payload);
    stored.journal.push_back(
        {record.number(), is_whole ? serialize_with_checksum(record) : payload});
  }
  recover_and_save(stored);
}

Texts seeds() {
  Texts inputs;
  for (const StoredRecord& record : game().journal) {
    inputs.push_back((inputs.empty() ? "" : inputs.back()) +
                     *encode_frame(parse_record(record.bytes).value()));
  }
  return inputs;
}

Texts words() { return {"ada", "bo", "rogue", "wizard"}; }

}  // namespace

const Target target{run, seeds, words, &v1::JournalRecord::default_instance()};

}  // namespace warren::fuzz
