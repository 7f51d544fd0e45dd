#include "game/society/attitudes.hpp"

#include "game/creatures/grips.hpp"
#include "game/items/bills.hpp"
#include "game/monsters/alignment.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/odds.hpp"
#include "game/society/minions.hpp"

namespace warren::game {
namespace {

constexpr int min_virtue = -100;

bool is_a_witness(const Level& level, const Creature& onlooker, const Creature& hero) {
  return !onlooker.is_dead() && onlooker.has(Trait::humanoid) && !onlooker.is_pet() &&
         !onlooker.as_monster().office && !onlooker.conditions.asleep &&
         can_see_clearly(onlooker, hero) &&
         step_distance(onlooker.position, hero.position) <= engagement_range &&
         has_clear_line(level, onlooker.position, hero.position);
}

bool is_unchivalrous(const Creature& hero, const Creature& monster) {
  // Shattering a foe that a friend has frozen in a fight is fair.
  const bool is_frozen_by_party = monster.conditions.given_by.contains(Trait::frozen);
  const bool is_defenceless =
      monster.conditions.asleep || (monster.is_helpless() && !is_frozen_by_party) ||
      (monster.has(Trait::fleeing) && !monster.as_monster().attitude.has_earned_blows);
  return is_defenceless && hero.as_hero().role->alignment == Alignment::lawful &&
         hero.has(Trait::chivalrous);
}

bool is_provocable(const Creature& hero, const Creature& monster) {
  return !monster.is_party_member() && !monster.is_hostile_to(hero);
}

// The value depends on the monster's first attitude, so that angering a peaceful monster before
// killing it does not avoid the penalty.
int base_virtue_of_killing(const Creature& hero, const Creature& monster) {
  const bool was_peaceful = monster.as_monster().attitude.began_peaceful;
  const std::optional<int> alignment = alignment_of(monster);
  if (!alignment) return was_peaceful ? 0 : 20;
  const int alignment_strength = std::abs(*alignment);
  const bool shares_side = is_coaligned(*alignment, hero);
  switch (monster.as_monster().service ? Temperament::aligned : monster.species().nature) {
    case Temperament::peaceful: return (was_peaceful ? -3 : 3) * std::max(5, alignment_strength);
    case Temperament::hostile: return shares_side ? 0 : std::max(5, alignment_strength);
    case Temperament::aligned: break;
  }
  if (!shares_side) return alignment_strength;
  return (was_peaceful ? -3 : 1) * std::max(3, alignment_strength);
}

}  // namespace

void provoke(const RuleContext& context, Creature& hero, Creature& monster) {
  if (!is_provocable(hero, monster)) return;
  anger(context, monster, hero);
  add_damages(monster, hero, Offence::blow);
  change_virtue(context, hero, -1);
  for (const CreatureId id : context.level.chain) {
    Creature& onlooker = context.level.creature(id);
    if (is_a_witness(context.level, onlooker, hero)) anger(context, onlooker, hero);
  }
  if (monster.office<Priest>() != nullptr)
    send_avenger(context, hero,
                 context.world.levels.at(monster.office<Priest>()->altar.level_id).altar_god);
}

void anger(const RuleContext& context, Creature& monster, const Creature& hero) {
  if (monster.is_hostile_to(hero)) return;
  monster.as_monster().attitude.grudges.insert(hero.id);
  context.emit_fact(Fact::angered, monster, hero);
}

void appease(const RuleContext& context, Creature& monster, const Creature& hero) {
  MonsterPart& self = monster.as_monster();
  if (self.attitude.grudges.erase(hero.id) == 0) return;
  self.feuds.erase(hero.id);
  self.target.reset();
  self.has_fought_here = false;
  break_grips(context, monster);
  context.emit_fact(Fact::appeased, monster, hero);
}

void penalise_unchivalrous_blow(const RuleContext& context, Creature& hero,
                                const Creature& monster) {
  if (is_unchivalrous(hero, monster)) change_virtue(context, hero, -1, Fact::unchivalrous);
}

int virtue_cost_of_blow(const Creature& hero, const Creature& monster) {
  return (is_unchivalrous(hero, monster) ? 1 : 0) + (is_provocable(hero, monster) ? 1 : 0);
}

int virtue_of_killing(const Creature& hero, const Creature& monster) {
  const MonsterPart& self = monster.as_monster();
  const auto history = self.feuds.find(hero.id);
  const bool is_first_wound = history == self.feuds.end() || history->second.damage_taken == 0;
  const int penalty = self.attitude.is_peaceful && is_first_wound ? 5 : 0;
  return base_virtue_of_killing(hero, monster) - (self.pet ? 15 : penalty);
}

void change_virtue(const RuleContext& context, Creature& hero, int points, Fact if_lost) {
  HeroPart& self = hero.as_hero();
  const int before = self.virtue;
  self.virtue = std::clamp(before + points, min_virtue, std::max(before, 10 + self.turn / 200));
  if (points < 0) context.emit_fact(if_lost, hero);
  if ((before < 0) != (self.virtue < 0))
    context.emit_fact(before < 0 ? Fact::in_grace : Fact::in_disgrace, hero);
}

}  // namespace warren::game
