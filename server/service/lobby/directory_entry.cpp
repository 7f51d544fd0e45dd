#include "service/lobby/directory_entry.hpp"

#include <algorithm>

#include "game/state/quest.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {

void DirectoryEntry::set_access(store::WorldAccess given) {
  access = std::move(given);
  audience = stored_audience(access.audience);
}

bool DirectoryEntry::is_delayed() const {
  return audience.delay_seconds() > 0 && !hero_statuses.empty();
}

bool DirectoryEntry::is_in_play() const {
  return is_delayed() ? std::ranges::any_of(hero_statuses, &HeroStatus::is_present)
                      : std::ranges::any_of(players, &PlayerPresence::connected);
}

int DirectoryEntry::interest(Instant now) const {
  int most = 0;
  for (const HeroStatus& hero_status : hero_statuses)
    most = std::max(most, interest_of(hero_status, now));
  return most;
}

bool DirectoryEntry::is_listed_for(const Viewer& viewer, Instant now) const {
  const WatchPermission permission = watch_permission(audience, viewer, now);
  if (permission.is_secret ||
      (!permission.is_granted() && access.kind == store::WorldKind::by_invite))
    return false;
  return !shown_until ||
         (permission.delay.count() > 0 && !hero_statuses.empty() && now < *shown_until);
}

void DirectoryEntry::write(const Viewer& viewer, Instant now, v1::GameList::Game& out) const {
  out.set_world(name);
  out.set_kind(static_cast<v1::Charter::Kind>(access.kind));
  out.set_locked(access.is_locked);
  out.set_quest(audience.quest().empty() ? std::string(game::classic_quest) : audience.quest());
  *out.mutable_challenges() = audience.challenges();
  out.set_event(audience.event());
  const WatchPermission permission = watch_permission(audience, viewer, now);
  out.set_hidden(!permission.is_granted());
  const auto add = [&](const std::string& player_name, bool is_bot, bool connected, int depth) {
    v1::GameList::Player& player = *out.add_players();
    player.set_name(player_name);
    player.set_is_bot(is_bot);
    player.set_connected(connected);
    if (!permission.is_granted()) return;
    player.set_depth(depth);
    const auto hero_status = std::ranges::find(hero_statuses, player_name, &HeroStatus::name);
    if (hero_status != hero_statuses.end()) write_hero_status(*hero_status, now, player);
  };
  const bool is_late = permission.delay.count() > 0;
  if (is_late && is_delayed()) {
    for (const HeroStatus& shown : hero_statuses)
      add(shown.name, shown.is_bot, shown.is_present, shown.depth);
  } else {
    for (const auto& [member, connected] : players) {
      const bool is_bot = std::ranges::count(audience.bots(), member.account) > 0;
      add(member.name, is_bot, connected, is_late ? 0 : member.depth);
    }
  }
}

std::string DirectoryEntry::serialize_status() const {
  v1::WorldStatus status;
  for (const auto& [member, connected] : players) {
    if (connected) status.add_connected(member.account);
  }
  for (const HeroStatus& hero_status : hero_statuses)
    write_hero_status(hero_status, *status.add_heroes());
  return status.SerializeAsString();
}

void keep_most_interesting(std::vector<const DirectoryEntry*>& games, const Viewer& viewer,
                           Instant now) {
  if (games.size() <= max_listed_games) return;
  // Each game's rank (lower is better) and its index in `games`.
  std::vector<std::pair<int, std::size_t>> ranks;
  for (const DirectoryEntry* game : games) {
    const bool may_watch = watch_permission(game->audience, viewer, now).is_granted();
    ranks.emplace_back(may_watch ? -game->interest(now) : 1, ranks.size());
  }
  std::ranges::nth_element(ranks, ranks.begin() + max_listed_games);
  ranks.resize(max_listed_games);
  std::ranges::sort(ranks, {}, [](const auto& rank) { return rank.second; });
  for (std::size_t place = 0; place < ranks.size(); ++place)
    games[place] = games[ranks[place].second];
  games.resize(ranks.size());
}

}  // namespace warren::service
