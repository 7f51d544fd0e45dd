#include "service/lobby/game_shortlist.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>

namespace warren::service {
namespace {

constexpr std::chrono::seconds shortlist_lifetime{1};

// All that decides whether a game is listed for, and may be watched by, somebody whom it does not
// name.
auto group_of(const DirectoryEntry& game) {
  const v1::Audience& audience = game.audience;
  return std::tuple(audience.visibility(), std::string_view(audience.day()),
                    audience.is_party_daily(), std::string_view(audience.event()),
                    game.access.kind == store::WorldKind::by_invite);
}

}  // namespace

bool GameShortlist::is_stale(Instant now) const {
  return !built_at_ || now < *built_at_ || now >= *built_at_ + shortlist_lifetime;
}

void GameShortlist::rebuild(const std::vector<const KeyedEntry*>& games, Instant now) {
  using Ranks = std::vector<std::pair<int, std::size_t>>;  // Minus the interest, and the index.
  std::map<decltype(group_of({})), Ranks> groups;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const DirectoryEntry& game = games[index]->second;
    if (!game.is_private()) groups[group_of(game)].emplace_back(-game.interest(now), index);
  }
  Ranks kept;
  for (auto& [group, ranks] : groups) {
    if (ranks.size() > games_per_group) {
      std::ranges::nth_element(ranks, ranks.begin() + games_per_group);
      ranks.resize(games_per_group);
    }
    kept.insert(kept.end(), ranks.begin(), ranks.end());
  }
  std::ranges::sort(kept);
  keys_.clear();
  for (const auto& [rank, index] : kept) keys_.push_back(games[index]->first);
  built_at_ = now;
}

}  // namespace warren::service
