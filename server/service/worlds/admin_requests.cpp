// How a hosted world carries out the host's orders, and takes other content.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/party_requests.hpp"
#include "service/worlds/running_world.hpp"

namespace warren {
namespace {

std::string mods_of(const Ruleset& ruleset) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names;
  for (const SourceFile& mod : ruleset.files.mods) {
    if (names.size() < most_named) names.push_back(mod.name);
  }
  if (const std::size_t count = ruleset.files.mods.size(); count > most_named)
    names.push_back(fmt::format("{} more", count - most_named));
  return names.empty() ? "none" : listed(names);
}

}  // namespace

void HostedWorld::expel(const std::string& account, const Receipt& receipt) {
  run({nullptr, receipt}, [this, account, receipt] {
    if (phase_ != Phase::open || !state_->seats().contains(account)) return;
    use_room_kept_for_host();
    if (is_paused_) return outgoing_.then([this, account, receipt] { expel(account, receipt); });
    remove_deleted_account(state_->seats().at(account));
  });
}

// For the next change, and for any that must be stored before it.
void HostedWorld::use_room_kept_for_host() {
  if (writing_) writing_->is_ordered = true;
  if (scribe_) scribe_->note_order();
}

void HostedWorld::remove_deleted_account(Seat& seat) {
  if (is_removed(state_->customs(), seat.account())) return;
  v1::Customs customs = state_->customs();
  customs.add_removed(seat.account());
  state_->set_customs(std::move(customs));
  if (!seat.has_finished()) apply(Retire{seat.hero(), true});
  show_out(seat);
  announce_charter(*state_, host_.settings);
  show_out_unwanted_watchers();
}

void HostedWorld::rewind(WorldOrder order) { load(Claim::if_free, std::move(order)); }

void HostedWorld::open_at_snapshot(StoredWorld stored, const HoldReason& reason,
                                   const WorldOrder& order) {
  const StoredWorld whole = stored;
  stored.journal.clear();
  if (const std::optional<HoldReason> further = try_to_resume(stored)) return hold(*further, whole);
  if (!state_) return;

  const std::string loss = fmt::format("set back to its last snapshot, which loses {}",
                                       counted(turns_in_journal(whole), "turn"));
  spdlog::warn("by the host's order, world {} is {}", name_, loss);
  scribe_->note_damage("rewound by the host: " + reason.cause);
  use_room_kept_for_host();
  tell_players(fmt::format("The host has had this world {}.", loss));
  outgoing_.tell([report = order.report, name = name_, loss] {
    report({true, fmt::format("The world {} is {}. The table \"damaged\" keeps its journal.", name,
                              loss)});
  });
}

void HostedWorld::update_mods(WorldOrder order) {
  run({nullptr, std::move(order.receipt)}, [this, report = std::move(order.report)] {
    if (phase_ != Phase::open || is_paused_) return;
    OrderResult result;
    try {
      result = {true, take_content(Mods::update)};
    } catch (const UsageError& error) {
      result = {false, error.what()};
    }
    outgoing_.tell([report, result] { report(result); });
  });
}

std::string HostedWorld::take_content(Mods mods) {
  const Ruleset& old = state_->ruleset();
  const Ruleset& next = host_.rulesets.successor(old, mods);
  if (&next == &old) return "";
  state_->set_ruleset(next, host_.machine.now());
  scribe_->want_checkpoint();
  std::string news =
      next.has_mods_of(old)
          ? fmt::format("This world now has the monsters and items of Warren {}.",
                        next.release.name)
          : fmt::format("The host has changed this world's mods. It now has {}.", mods_of(next));
  spdlog::info("world {} tells its players: {}", name_, news);
  tell_players(news);
  return news;
}

void HostedWorld::tell_players(const std::string& text) {
  for (auto& [account, seat] : state_->seats()) seat.tell(text);
}

}  // namespace warren
