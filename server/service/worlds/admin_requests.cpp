// How a hosted world carries out the host's orders, and takes other content.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/party_requests.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {
namespace {

std::string mods_of(const Ruleset& ruleset) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names;
  for (const toml::SourceFile& mod : ruleset.files.mods) {
    if (names.size() < most_named) names.push_back(mod.name);
  }
  if (const std::size_t count = ruleset.files.mods.size(); count > most_named)
    names.push_back(fmt::format("{} more", count - most_named));
  return names.empty() ? "none" : join_with_and(names);
}

}  // namespace

void RunningWorld::expel(const std::string& account, const RequestGuard& guard) {
  run({nullptr, guard}, [this, account, guard] {
    if (phase_ != Phase::open || !state_->seats().contains(account)) return;
    use_room_kept_for_host();
    if (is_paused_) return output_.after_batch([this, account, guard] { expel(account, guard); });
    remove_deleted_account(state_->seats().at(account));
  });
}

// For the next change, and for any that must be stored before it.
void RunningWorld::use_room_kept_for_host() {
  if (writing_) writing_->may_use_reserve = true;
  if (journal_writer_) journal_writer_->allow_reserve();
}

void RunningWorld::remove_deleted_account(Seat& seat) {
  if (is_removed(state_->options(), seat.account())) return;
  v1::WorldOptions options = state_->options();
  options.add_removed(seat.account());
  state_->set_options(std::move(options));
  if (!seat.has_finished()) apply(game::Retire{seat.hero(), true});
  show_out(seat);
  announce_charter(*state_, context_.settings);
  show_out_unwanted_watchers();
}

void RunningWorld::rewind(AdminTask order) { load(store::ClaimMode::if_free, std::move(order)); }

void RunningWorld::open_at_snapshot(store::StoredWorld stored, const HoldReason& reason,
                                    const AdminTask& order) {
  const store::StoredWorld whole = stored;
  stored.journal.clear();
  if (const std::optional<HoldReason> further = try_to_resume(stored)) return hold(*further, whole);
  if (!state_) return;

  const std::string loss = fmt::format("set back to its last snapshot, which loses {}",
                                       count_with_noun(turns_in_journal(whole), "turn"));
  spdlog::warn("by the host's order, world {} is {}", name_, loss);
  journal_writer_->set_damage("rewound by the host: " + reason.cause);
  use_room_kept_for_host();
  tell_players(fmt::format("The host has had this world {}.", loss));
  output_.after_stored([report = order.report, name = name_, loss] {
    report({true, fmt::format("The world {} is {}. The table \"damaged\" keeps its journal.", name,
                              loss)});
  });
}

void RunningWorld::update_mods(AdminTask order) {
  run({nullptr, std::move(order.guard)}, [this, report = std::move(order.report)] {
    if (phase_ != Phase::open || is_paused_) return;
    AdminResult result;
    try {
      result = {true, take_content(Mods::update)};
    } catch (const UsageError& error) {
      result = {false, error.what()};
    }
    output_.after_stored([report, result] { report(result); });
  });
}

std::string RunningWorld::take_content(Mods mods) {
  const Ruleset& old = state_->ruleset();
  const Ruleset& next = context_.rulesets.successor(old, mods);
  if (&next == &old) return "";
  state_->set_ruleset(next, context_.runtime.now());
  journal_writer_->request_checkpoint();
  std::string news =
      next.has_mods_of(old)
          ? fmt::format("This world now has the monsters and items of Warren {}.",
                        next.release.name)
          : fmt::format("The host has changed this world's mods. It now has {}.", mods_of(next));
  spdlog::info("world {} tells its players: {}", name_, news);
  tell_players(news);
  return news;
}

void RunningWorld::tell_players(const std::string& text) {
  for (auto& [account, seat] : state_->seats()) seat.notify(text);
}

}  // namespace warren::service
