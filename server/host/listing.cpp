#include "host/listing.hpp"

#include <algorithm>

#include "warren/v1/hosting.pb.h"

namespace warren {

void Listing::set_access(Access given) {
  access = std::move(given);
  audience = stored_audience(access.audience);
}

bool Listing::is_in_play() const { return std::ranges::any_of(players, &Presence::connected); }

void Listing::write(const Viewer& viewer, Instant now, v1::GameList::Game& out) const {
  out.set_world(name);
  out.set_kind(static_cast<v1::Charter::Kind>(access.kind));
  out.set_locked(access.is_locked);
  const Permit allowed = permit(audience, viewer, now);
  out.set_hidden(!allowed.is_given());
  for (const auto& [member, connected] : players) {
    v1::GameList::Player& player = *out.add_players();
    player.set_name(member.name);
    player.set_connected(connected);
    if (!allowed.is_given()) continue;
    const auto bulletin = std::ranges::find(bulletins, member.name, &Bulletin::name);
    const bool has_bulletin = bulletin != bulletins.end();
    if (has_bulletin) write_bulletin(*bulletin, now, player);
    if (allowed.delay.count() == 0 || member.account == viewer.account) {
      player.set_depth(member.depth);
    } else if (has_bulletin) {
      player.set_depth(bulletin->depth);
    }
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
