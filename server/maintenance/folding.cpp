#include "maintenance/folding.hpp"

#include <algorithm>

#include "ops/server_storage.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/persistence/journal_writer.hpp"
#include "service/persistence/recovery.hpp"
#include "store/tables.hpp"

namespace warren::maintenance {
namespace {

// Returns the change that replaces the journal with a snapshot, or nothing if the journal is
// damaged or from other rules. A running server deals with those cases, and reports them.
std::optional<store::WorldChange> folded_world(const store::StoredWorld& stored,
                                               service::Rulesets& rulesets) {
  try {
    service::CommitBuffer output;
    const service::Recovered recovered = service::recover(rulesets, stored, output);
    if (recovered.damage) return std::nullopt;
    service::JournalWriter journal_writer(stored.lease, recovered.number);
    journal_writer.request_checkpoint();
    return journal_writer.next_change({}, *recovered.state, recovered.time);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<std::string> fold_own_journals(store::Database& store, service::Rulesets& rulesets,
                                           const settings::Settings& settings) {
  const std::vector<store::WorldId> suspects = service::CrashQuarantine(settings.data).marked();
  store::DiskBudget budget = ops::disk_budget_for(settings);
  std::vector<std::string> unfolded;
  store.transact([&] {
    store::tables::move_shared_journal_rows(store);
    for (const store::WorldListing& world : store::tables::list_worlds(store)) {
      if (!world.has_journal) continue;
      const store::StoredWorld stored = store::tables::read_world(store, world.id).value();
      const bool is_fatal = std::ranges::find(suspects, world.id) != suspects.end() &&
                            service::find_fatal_part(rulesets, stored);
      const std::optional<store::WorldChange> change =
          is_fatal ? std::nullopt : folded_world(stored, rulesets);
      if (!change ||
          store::tables::change_world(store, budget, *change) != store::WriteResult::done)
        unfolded.push_back(world.name);
    }
  });
  return unfolded;
}

}  // namespace warren::maintenance
