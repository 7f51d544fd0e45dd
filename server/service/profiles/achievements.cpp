#include "service/profiles/achievements.hpp"

#include <algorithm>

namespace warren::service {
namespace {

bool meets(const Tallies& tallies, const game::Achievement::Need& need) {
  const auto found = tallies.values.find(need.tally);
  if (found == tallies.values.end()) return tallies.is_complete && need.at_least == 0;
  return found->second >= need.at_least && found->second <= need.at_most;
}

std::vector<std::string> keys_earned(const game::Content& content, const Tallies& tallies,
                                     bool is_career) {
  std::vector<std::string> keys;
  for (const game::Achievement& achievement : content.achievements) {
    if (content::is_career_tally(achievement.needs.front().tally) == is_career &&
        std::ranges::all_of(achievement.needs,
                            [&](const auto& need) { return meets(tallies, need); }))
      keys.push_back(achievement.key);
  }
  return keys;
}

}  // namespace

Tallies tallies_of(const store::Score& score, const game::Content& content) {
  using content::Tally;
  using content::TallyOf;
  Tallies tallies;
  tallies[Tally::won] = score.won ? 1 : 0;
  tallies[Tally::points] = score.points;
  tallies[Tally::turns] = score.turns;
  tallies[Tally::deepest] = score.depth;
  tallies[Tally::heroes] = score.heroes;
  tallies[Tally::fallen] = score.fallen;
  tallies[Tally::challenges] = std::ssize(score.challenges);
  tallies[Tally::daily] = score.day.empty() ? 0 : 1;
  tallies[Tally::event] = score.event.empty() ? 0 : 1;

  const auto choose = [&](TallyOf kind, const auto& offered,
                          const std::vector<std::string>& chosen) {
    for (const auto& [key, definition] : offered) tallies.values[key_of(kind, key)] = 0;
    for (const std::string& key : chosen) tallies.values[key_of(kind, key)] = 1;
  };
  choose(TallyOf::role, content.roles, {score.role});
  choose(TallyOf::quest, content.quests, {score.quest});
  choose(TallyOf::challenge, content.challenges, score.challenges);
  return tallies;
}

std::vector<std::string> achievements_of_game(const game::Content& content,
                                              const Tallies& tallies) {
  return keys_earned(content, tallies, /*is_career=*/false);
}

std::vector<std::string> achievements_of_career(const game::Content& content,
                                                const Tallies& tallies) {
  return keys_earned(content, tallies, /*is_career=*/true);
}

}  // namespace warren::service
