#include "maintenance/folding.hpp"

#include <algorithm>

#include "service/persistence/crash_quarantine.hpp"
#include "service/persistence/recovery.hpp"
#include "service/persistence/journal_writer.hpp"
#include "store/tables.hpp"
#include "ops/server_storage.hpp"

namespace warren {
namespace {

// Nothing if the journal is damaged or from other rules. A server deals with those, and says so.
std::optional<WorldChange> folded(const StoredWorld& stored, Rulesets& rulesets) {
  try {
    Outgoing outgoing;
    const Recovered recovered = recover(rulesets, stored, outgoing);
    if (recovered.damage) return std::nullopt;
    Scribe scribe(stored.lease, recovered.number);
    scribe.want_checkpoint();
    return scribe.next_change({}, *recovered.state, recovered.time);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<std::string> fold_own_journals(Database& store, Rulesets& rulesets,
                                           const Settings& settings) {
  const std::vector<WorldId> suspects = Quarantine(settings.data).marked();
  Shelf shelf = shelf_for(settings);
  std::vector<std::string> left;
  store.transact([&] {
    tables::sort_leftovers(store);
    for (const WorldListing& world : tables::list_worlds(store)) {
      if (!world.has_journal) continue;
      const StoredWorld stored = tables::read_world(store, world.id).value();
      const bool is_fatal = std::ranges::find(suspects, world.id) != suspects.end() &&
                            find_fatal_part(rulesets, stored);
      const std::optional<WorldChange> change = is_fatal ? std::nullopt : folded(stored, rulesets);
      if (!change || tables::change_world(store, shelf, *change) != Written::done)
        left.push_back(world.name);
    }
  });
  return left;
}

}  // namespace warren
