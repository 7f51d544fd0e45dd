#include "fuzz/harness/saves.hpp"

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "support/server/test_server.hpp"
#include "game/state/hash.hpp"
#include "service/persistence/recovery.hpp"
#include "save/journal.hpp"

namespace warren::fuzz {

StoredWorld stored_game(bool has_stopped) {
  spdlog::set_level(spdlog::level::off);
  FakeHost host;
  FakeClient& ada = host.player("Ada");
  FakeClient& bo = host.player("Bo");
  ada.act("call { letter: 'a' text: 'Sting' }");
  ada.act("down {}");
  bo.act("move: E");
  bo.say("command { journey { follow: 'Ada' } }");
  ada.hang_up();
  host.settle();
  host.player("Ada").act("search {}");
  host.settle();
  if (has_stopped) host.stop();
  StoredWorld stored = host.store.stored("w");
  stored.snapshots.resize(1);
  return stored;
}

void recover_and_save(const StoredWorld& stored) {
  Outgoing outgoing;
  Recovered first;
  try {
    first = recover(*built_in_rulesets(), stored, outgoing);
  } catch (const ForeignJournal&) {
    return;
  } catch (const UnsupportedSnapshot&) {
    return;  // Like that, it is held as it is.
  }
  ensure(first.state != nullptr, "a world with a good snapshot is lost");
  const Record saved{first.number, seal(first.state->checkpoint(first.number, first.time))};
  const Recovered second = recover(*built_in_rulesets(), {.snapshots = {saved}}, outgoing);
  ensure(!second.damage && state_hash(second.state->world()) == state_hash(first.state->world()),
         "a recovered world does not survive a save");
}

}  // namespace warren::fuzz
