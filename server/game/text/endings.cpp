#include "game/text/endings.hpp"

#include "core/text.hpp"

namespace warren::game {

std::string cause_of(const World& world, const Creature& hero, EndingKind kind) {
  switch (kind) {
    case EndingKind::won: return "Won, with " + world.content->relic->name.one;
    case EndingKind::gave_up: return "Gave up";
    case EndingKind::expelled: return "Removed from the party";
    case EndingKind::absent: return "Had no share in the win";
    default: return "Killed by " + hero.as_hero().killed_by;
  }
}

std::vector<std::string> best_moments_of(const Deeds& deeds) {
  std::vector<std::string> moments;
  const auto add = [&](int count, std::string text) {
    if (count > 0 && moments.size() < max_moments) moments.push_back(std::move(text));
  };
  add(deeds.friends_raised, "Made " + count_with_noun(deeds.friends_raised, "rescue"));
  add(deeds.greatest_kill_worth, "Slew " + deeds.greatest_kill);
  add(deeds.openings_made,
      "Made " + count_with_noun(deeds.openings_made, "opening") + " for friends");
  add(deeds.hardest_hit, "Hit for " + std::to_string(deeds.hardest_hit));
  add(deeds.kills, "Killed " + count_with_noun(deeds.kills, "monster"));
  return moments;
}

}  // namespace warren::game
