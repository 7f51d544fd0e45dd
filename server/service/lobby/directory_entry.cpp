#include "service/lobby/directory_entry.hpp"

#include <algorithm>

#include "warren/v1/hosting.pb.h"

namespace warren {

void Listing::set_access(Access given) {
  access = std::move(given);
  audience = stored_audience(access.audience);
}

bool Listing::is_shown_late() const { return audience.delay_seconds() > 0 && !bulletins.empty(); }

bool Listing::is_in_play() const {
  return is_shown_late() ? std::ranges::any_of(bulletins, &Bulletin::is_present)
                         : std::ranges::any_of(players, &Presence::connected);
}

bool Listing::is_listed_for(const Viewer& viewer, Instant now) const {
  const Permit allowed = permit(audience, viewer, now);
  if (allowed.is_secret || (!allowed.is_given() && access.kind == WorldKind::by_invite))
    return false;
  return !shown_until || (allowed.delay.count() > 0 && !bulletins.empty() && now < *shown_until);
}

void Listing::write(const Viewer& viewer, Instant now, v1::GameList::Game& out) const {
  out.set_world(name);
  out.set_kind(static_cast<v1::Charter::Kind>(access.kind));
  out.set_locked(access.is_locked);
  const Permit allowed = permit(audience, viewer, now);
  out.set_hidden(!allowed.is_given());
  const auto add = [&](const std::string& player_name, bool connected, int depth) {
    v1::GameList::Player& player = *out.add_players();
    player.set_name(player_name);
    player.set_connected(connected);
    if (!allowed.is_given()) return;
    player.set_depth(depth);
    const auto bulletin = std::ranges::find(bulletins, player_name, &Bulletin::name);
    if (bulletin != bulletins.end()) write_bulletin(*bulletin, now, player);
  };
  const bool is_late = allowed.delay.count() > 0;
  if (is_late && is_shown_late()) {
    for (const Bulletin& shown : bulletins) add(shown.name, shown.is_present, shown.depth);
  } else {
    for (const auto& [member, connected] : players)
      add(member.name, connected, is_late ? 0 : member.depth);
  }
}

std::string Listing::scene() const {
  v1::LiveScene scene;
  for (const auto& [member, connected] : players) {
    if (connected) scene.add_connected(member.account);
  }
  for (const Bulletin& bulletin : bulletins) write_bulletin(bulletin, *scene.add_heroes());
  return scene.SerializeAsString();
}

void keep_most_interesting(std::vector<const Listing*>& games, const Viewer& viewer, Instant now) {
  if (games.size() <= max_listed_games) return;
  std::vector<std::pair<int, std::size_t>> ranks;  // The less the better, and a place.
  for (const Listing* game : games) {
    int interest = 0;
    for (const Bulletin& bulletin : game->bulletins)
      interest = std::max(interest, interest_of(bulletin, now));
    ranks.emplace_back(permit(game->audience, viewer, now).is_given() ? -interest : 1,
                       ranks.size());
  }
  std::ranges::nth_element(ranks, ranks.begin() + max_listed_games);
  ranks.resize(max_listed_games);
  std::ranges::sort(ranks, {}, [](const auto& rank) { return rank.second; });
  for (std::size_t place = 0; place < ranks.size(); ++place)
    games[place] = games[ranks[place].second];
  games.resize(ranks.size());
}

}  // namespace warren
