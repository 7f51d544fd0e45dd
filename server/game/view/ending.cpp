#include "game/view/ending.hpp"

#include <algorithm>

#include "game/party/score.hpp"
#include "game/state/dead_heroes.hpp"
#include "game/text/endings.hpp"

namespace warren::game {
namespace {

EndingKind kind_of_ending(const Creature& hero) {
  return hero.is_dead() ? how_hero_died(hero.as_hero()) : EndingKind::won;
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
