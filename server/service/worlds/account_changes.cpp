#include "service/worlds/account_changes.hpp"

#include "service/worlds/party_request_handler.hpp"

namespace warren::service {
namespace {

// Players bar, mute and invite watchers by name. A deleted name stays barred and muted.
void rename_in_wishes(WorldWithSeats& state, const AccountChange& change) {
  const auto wishers = state.options().wishers();
  for (v1::WorldOptions::Wisher wisher : wishers) {
    v1::Wishes& wishes = *wisher.mutable_wishes();
    bool has_changed = follow_in_list(*wishes.mutable_guests(), change.old_name, change.name);
    for (auto* names : {wishes.mutable_barred(), wishes.mutable_muted()}) {
      if (!change.name.empty() && follow_in_list(*names, change.old_name, change.name))
        has_changed = true;
    }
    if (has_changed) state.set_wishes(wisher);
  }
}

}  // namespace

void follow_account_change(LoadedWorld& world, JournalWriter& journal,
                           const AccountChange& change) {
  WorldWithSeats& state = *world.state;
  if (change.name != change.old_name) rename_in_wishes(state, change);
  const auto found = state.seats().find(change.account);
  if (found == state.seats().end()) return;
  state.rename(found->second, change.name, world.context.runtime.now());
  if (change.is_bot) {
    *change.is_bot ? state.mark_as_bot(found->second) : state.clear_bot_mark(found->second);
    journal.request_checkpoint();
  }
  announce_charter(state, world.context.settings);
}

}  // namespace warren::service
