#include "fuzz/harness/saves.hpp"

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "game/state/hash.hpp"
#include "save/journal.hpp"
#include "service/persistence/recovery.hpp"
#include "support/server/test_server.hpp"

namespace warren::fuzz {

store::StoredWorld stored_game(bool has_stopped) {
  spdlog::set_level(spdlog::level::off);
  service::TestServer server;
  service::FakeClient& ada = server.player("Ada");
  service::FakeClient& bo = server.player("Bo");
  ada.act("call { letter: 'a' text: 'Sting' }");
  ada.act("down {}");
  bo.act("move: E");
  bo.say("command { journey { follow: 'Ada' } }");
  ada.hang_up();
  server.settle();
  server.player("Ada").act("search {}");
  server.settle();
  if (has_stopped) server.stop();
  store::StoredWorld stored = server.store.stored("w");
  stored.snapshots.resize(1);
  return stored;
}

void recover_and_save(const store::StoredWorld& stored) {
  service::CommitBuffer output;
  service::Recovered first;
  try {
    first = service::recover(*service::built_in_rulesets(), stored, output);
  } catch (const service::ForeignJournalError&) {
    return;
  } catch (const save::UnsupportedSnapshotError&) {
    return;  // As with a foreign journal, a server would hold this world untouched.
  }
  ensure(first.state != nullptr, "a world with a good snapshot is lost");
  const store::StoredRecord saved{
      first.number,
      save::serialize_with_checksum(first.state->checkpoint(first.number, first.time))};
  const service::Recovered second =
      service::recover(*service::built_in_rulesets(), {.snapshots = {saved}}, output);
  ensure(!second.damage &&
             game::state_hash(second.state->world()) == game::state_hash(first.state->world()),
         "a recovered world does not survive a save");
}

}  // namespace warren::fuzz
