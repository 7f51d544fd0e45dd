#include "service/worlds/world_loader.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "save/snapshot.hpp"
#include "service/base/quests.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/content_update.hpp"
#include "service/worlds/governing.hpp"

namespace warren::service {
namespace {

LoadResult try_to_recover(const ServerContext& context, const store::StoredWorld& stored,
                          CommitBuffer& output, RequestGuard& crash_mark) {
  if (!crash_mark) crash_mark = context.quarantine.mark(stored.lease.world);
  try {
    return {.recovered = recover(context.rulesets, stored, output)};
  } catch (const save::UnsupportedSnapshotError& error) {
    return {.hold = HoldReason{error.what()}};
  } catch (const ForeignJournalError& error) {
    output.drop_writes();
    return {.hold = HoldReason{error.what(), true}};
  }
}

void announce_damage(const LoadedWorld& world, JournalWriter& journal, const Recovered& recovered) {
  const std::string loss = fmt::format(
      "set back to {}, which loses about {}", date_text(to_unix_seconds(recovered.time)),
      count_with_noun(static_cast<std::int64_t>(recovered.records_lost), "move"));
  spdlog::error("world {} is damaged ({}). It is {}. The table \"damaged\" keeps what was stored.",
                world.name, *recovered.damage, loss);
  journal.set_damage(*recovered.damage);
  world.notify_players(fmt::format("This world's save was damaged. It has been {}.", loss));
}

}  // namespace

std::unique_ptr<WorldWithSeats> make_new_world(const ServerContext& context,
                                               const std::string& name, const PlayRequest& request,
                                               CommitBuffer& output) {
  const std::string& seed = request.play.seed();
  game::Seeds seeds = seed.empty()
                          ? game::Seeds{context.runtime.random_key(), context.runtime.random_key()}
                          : game::seeds_from(seed);
  const Contest contest = request.grant ? request.grant->contest : Contest{};
  seeds.dungeon = contest.dungeon.value_or(seeds.dungeon);

  const Ruleset& ruleset = context.rulesets.current();
  game::World world = game::create_world(ruleset.content, name, seeds,
                                         quest_choice_of(ruleset.content, request.play));
  auto state = std::make_unique<WorldWithSeats>(ruleset, std::move(world), seed, output);
  state->set_ruleset(ruleset, context.runtime.now());
  v1::WorldOptions options = initial_options(request.play, context.runtime);
  if (request.play.party_daily()) options.set_day(contest.day);
  if (contest.event) {
    const v1::Event& rules = contest.event->rules;
    options.set_event(rules.key());
    options.set_event_name(rules.name());
    options.set_has_shared_seed(rules.has_shared_seed());
    options.set_event_ends(rules.ends());
  }
  state->set_options(std::move(options));
  return state;
}

LoadResult load_world(const ServerContext& context, const store::StoredWorld& stored,
                      bool may_rewind, CommitBuffer& output, RequestGuard& crash_mark) {
  const std::optional<FatalPart> fatal = context.quarantine.fatal_part_of(stored.lease.world);
  LoadResult whole =
      fatal ? LoadResult{HoldReason{"opening it crashes the server", fatal == FatalPart::journal}}
            : try_to_recover(context, stored, output, crash_mark);
  if (!may_rewind || !whole.hold || !whole.hold->is_for_journal) return whole;

  store::StoredWorld snapshots = stored;
  snapshots.journal.clear();
  LoadResult rewound = try_to_recover(context, snapshots, output, crash_mark);
  rewound.rewound_for = whole.hold;
  return rewound;
}

void resume_world(LoadedWorld& world, JournalWriter& journal, const store::StoredWorld& stored,
                  const LoadResult& result) {
  world.timeouts.extend_grace(wire::max_missed_heartbeats * world.context.settings.heartbeat);
  for (auto& [account, seat] : world.state->seats()) seat.end_restored_journey();

  if (result.recovered.damage) {
    announce_damage(world, journal, result.recovered);
  } else if (!stored.journal.empty() && !result.rewound_for) {
    spdlog::info("world {} is recovered, with {} journal records", world.name,
                 stored.journal.size());
    journal.request_checkpoint();
  }
  if (result.recovered.is_outdated) journal.request_checkpoint();

  try {
    update_content(world, journal, Mods::keep);
  } catch (const UsageError& error) {
    spdlog::warn("world {} keeps all of its old content, since its mods do not fit the new: {}",
                 world.name, error.what());
  }
  if (!world.state->ruleset().has_mods_of(world.context.rulesets.current()))
    spdlog::info("world {} keeps its own mods, until `admin update-mods` gives it the server's",
                 world.name);

  for (auto& [account, seat] : world.state->seats()) {
    if (seat.is_deleted()) remove_deleted_account(world, seat);
  }
}

std::string announce_rewind(const LoadedWorld& world, JournalWriter& journal,
                            const store::StoredWorld& stored, const HoldReason& reason) {
  const std::string loss = fmt::format("set back to its last snapshot, which loses {}",
                                       count_with_noun(turns_in_journal(stored), "turn"));
  spdlog::warn("by the host's order, world {} is {}", world.name, loss);
  journal.set_damage("rewound by the host: " + reason.cause);
  journal.allow_reserve();
  world.notify_players(fmt::format("The host has had this world {}.", loss));
  return fmt::format("The world {} is {}. The table \"damaged\" keeps its journal.", world.name,
                     loss);
}

}  // namespace warren::service
