#include "maintenance/folding.hpp"

#include <algorithm>

#include "ops/server_storage.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/persistence/journal_writer.hpp"
#include "service/persistence/recovery.hpp"
#include "store/tables.hpp"

namespace warren {
namespace {

// Nothing if the journal is damaged or from other rules. A server deals with those, and says so.
std::optional<WorldChange> folded(const StoredWorld& stored, Rulesets& rulesets) {
  try {
    PendingOutput output;
    const Recovered recovered = recover(rulesets, stored, output);
    if (recovered.damage) return std::nullopt;
    JournalWriter journal_writer(stored.lease, recovered.number);
    journal_writer.request_checkpoint();
    return journal_writer.next_change({}, *recovered.state, recovered.time);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<std::string> fold_own_journals(Database& store, Rulesets& rulesets,
                                           const Settings& settings) {
  const std::vector<WorldId> suspects = CrashQuarantine(settings.data).marked();
  DiskBudget budget = disk_budget_for(settings);
  std::vector<std::string> left;
  store.transact([&] {
    tables::move_shared_journal_rows(store);
    for (const WorldListing& world : tables::list_worlds(store)) {
      if (!world.has_journal) continue;
      const StoredWorld stored = tables::read_world(store, world.id).value();
      const bool is_fatal = std::ranges::find(suspects, world.id) != suspects.end() &&
                            find_fatal_part(rulesets, stored);
      const std::optional<WorldChange> change = is_fatal ? std::nullopt : folded(stored, rulesets);
      if (!change || tables::change_world(store, budget, *change) != WriteResult::done)
        left.push_back(world.name);
    }
  });
  return left;
}

}  // namespace warren
