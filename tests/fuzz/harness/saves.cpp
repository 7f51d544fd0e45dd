#include "fuzz/harness/saves.hpp"

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "game/state/hash.hpp"
#include "save/journal.hpp"
#include "service/persistence/recovery.hpp"
#include "support/server/test_server.hpp"

namespace warren::fuzz {

StoredWorld stored_game(bool has_stopped) {
  spdlog::set_level(spdlog::level::off);
  TestServer server;
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  ada.act("call { letter: 'a' text: 'Sting' }");
  ada.act("down {}");
  bo.act("move: E");
  bo.say("command { journey { follow: 'Ada' } }");
  ada.hang_up();
  server.settle();
  server.player("Ada").act("search {}");
  server.settle();
  if (has_stopped) server.stop();
  StoredWorld stored = server.store.stored("w");
  stored.snapshots.resize(1);
  return stored;
}

void recover_and_save(const StoredWorld& stored) {
  PendingOutput outgoing;
  Recovered first;
  try {
    first = recover(*built_in_rulesets(), stored, outgoing);
  } catch (const ForeignJournal&) {
    return;
  } catch (const UnsupportedSnapshot&) {
    return;  // Like that, it is held as it is.
  }
  ensure(first.state != nullptr, "a world with a good snapshot is lost");
  const StoredRecord saved{
      first.number, serialize_with_checksum(first.state->checkpoint(first.number, first.time))};
  const Recovered second = recover(*built_in_rulesets(), {.snapshots = {saved}}, outgoing);
  ensure(!second.damage && state_hash(second.state->world()) == state_hash(first.state->world()),
         "a recovered world does not survive a save");
}

}  // namespace warren::fuzz
