#include "game/party/ending.hpp"

#include <algorithm>
#include <climits>

#include "core/text.hpp"
#include "game/state/dead_heroes.hpp"

namespace warren::game {
namespace {

constexpr int points_per_level = 100;
constexpr int points_for_winning = 25'000;

int score_of(const World& world, const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  std::int64_t score = std::int64_t{points_per_level} * self.deepest + hero.stats.experience;
  if (hero.is_dead()) {
    score += self.last_gold - self.last_gold / 10;
  } else {
    score += points_for_winning + hero.gold;
    for (const Item& item : hero.pack) score += std::int64_t{item.count} * item.kind->worth;
  }
  for (const Challenge* challenge : world.challenges)
    score = std::min<std::int64_t>(score, INT_MAX) * challenge->score_percent / 100;
  return static_cast<int>(std::min<std::int64_t>(score, INT_MAX));
}

std::string cause_of(const World& world, const Creature& hero, EndingKind kind) {
  switch (kind) {
    case EndingKind::won: return "Won, with " + world.content->relic->name.one;
    case EndingKind::gave_up: return "Gave up";
    case EndingKind::expelled: return "Removed from the party";
    case EndingKind::absent: return "Had no share in the win";
    default: return "Killed by " + hero.as_hero().killed_by;
  }
}

EndingKind kind_of_ending(const Creature& hero) {
  return hero.is_dead() ? how_hero_died(hero.as_hero()) : EndingKind::won;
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

// Once a world has ended, all of its heroes are absent.
std::vector<HeroResult> results_of(const World& world) {
  std::vector<HeroResult> results;
  for (const auto& [id, hero] : world.absent) {
    const HeroPart& self = hero.as_hero();
    if (self.is_visitor || results.size() == max_hero_results) continue;
    results.push_back({self.name, self.role->key, hero.stats.level,
                       cause_of(world, hero, kind_of_ending(hero)), score_of(world, hero),
                       best_moments_of(self.deeds)});
  }
  return results;
}

}  // namespace

Ending ending_of(const World& world, const Creature& hero) {
  const bool is_a_dead_visitor = hero.is_dead() && hero.as_hero().is_visitor;
  const int fallen = world.count_dead_heroes() + (is_a_dead_visitor ? 1 : 0);
  const auto living = std::ranges::count_if(world.living_heroes(), [&](const Creature* other) {
    return other->id == hero.id || !other->as_hero().is_visitor;
  });
  const EndingKind kind = kind_of_ending(hero);
  Ending ending{.cause = cause_of(world, hero, kind),
                .score = score_of(world, hero),
                .heroes = fallen + static_cast<int>(living),
                .fallen = fallen,
                .is_last = world.has_ended(),
                .kind = kind};
  if (ending.is_last && ending.heroes > 1) ending.party = results_of(world);
  return ending;
}

}  // namespace warren::game
