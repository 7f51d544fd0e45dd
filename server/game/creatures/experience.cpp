#include "game/creatures/experience.hpp"

#include <algorithm>
#include <array>

#include "game/primitives/talents.hpp"

namespace warren::game {
namespace {

// The experience needed for each level, from level 1. 40,920 is not a mistake: the classic table
// breaks its doubling there too.
constexpr std::array<int, max_hero_level> experience_needed{
    0,     10,     20,     40,     80,     160,     320,     640,     1'280,     2'560,
    5'120, 10'240, 20'480, 40'920, 81'920, 163'840, 327'680, 655'360, 1'310'720, 2'621'440};
constexpr int max_experience = 999'999'999;

}  // namespace

int level_for_experience(int experience) {
  return static_cast<int>(std::ranges::upper_bound(experience_needed, experience) -
                          experience_needed.begin());
}

int experience_for_level(int level) { return experience_needed.at(level - 1); }

void gain_experience(const RuleContext& context, Creature& hero, int experience) {
  if (hero.is_dead()) return;
  Stats& stats = hero.stats;
  stats.experience += std::min(experience, max_experience - stats.experience);
  const int earned = level_for_experience(stats.experience);
  if (earned <= stats.level) return;
  const std::size_t choices = levels_with_a_choice(hero).size();
  rise_to_level(stats, earned, context.rng());
  context.emit_fact(Fact::gained_level, hero, earned);
  if (levels_with_a_choice(hero).size() > choices) context.emit_fact(Fact::may_pick_talent, hero);
}

void rise_to_level(Stats& stats, int level, Rng& rng) {
  const int hp = roll({level - stats.level, 10}, rng);
  stats.level = level;
  stats.hp += hp;
  stats.max_hp += hp;
}

void tick_natural_healing(Creature& hero, int percent, Rng& rng) {
  Stats& stats = hero.stats;
  int& quiet_turns = hero.as_hero().quiet_turns;
  if (hero.has(Trait::regenerates)) stats.hp = std::min(stats.max_hp, stats.hp + 1);
  if (hero.has(Trait::nursed)) stats.hp = std::min(stats.max_hp, stats.hp + (stats.level + 3) / 4);
  const bool is_high_level = stats.level >= 8;
  if (++quiet_turns < (is_high_level ? 3 : 21 - 2 * stats.level)) return;
  quiet_turns = 0;
  const int hundredths = percent * (is_high_level ? rng.between(1, stats.level - 7) : 1);
  stats.hp =
      std::min(stats.max_hp, stats.hp + hundredths / 100 + (rng.percent(hundredths % 100) ? 1 : 0));
}

}  // namespace warren::game
