#include "game/view/estimates.hpp"

#include <algorithm>

#include "game/combat/missiles.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

constexpr int percent_per_face = 5;

int known_enchantment(const Item* item) {
  return item != nullptr && item->appraised ? item->enchantment : 0;
}

int known_bonus(const Creature& hero, Improves what) {
  int total = 0;
  for (const Item& item : hero.pack) {
    if (item.kind->improves == what && item.is_working()) total += known_enchantment(&item);
  }
  return total;
}

int known_damage_bonus(const Creature& hero) {
  return strength_bonus(strength_of(hero)).damage + known_bonus(hero, Improves::damage);
}

int missile_enchantment(const Creature& hero, const Item& missile) {
  return known_enchantment(&missile) + known_enchantment(launcher_for(hero, missile));
}

int apparent_armour_class(const World& world, const Creature& monster) {
  int armour_class = monster.apparent_species().armour_class;
  if (monster.disguise<const Species*>() != nullptr) return armour_class;
  for (const Item& item : monster.pack) {
    if (item.in_use && is_known(world, *item.kind)) armour_class -= item.kind->armour;
  }
  return armour_class;
}

}  // namespace

HitChances chances_against(const World& world, const Creature& monster, int level,
                           const Creature& hero) {
  const int to_hit = strength_bonus(strength_of(hero)).to_hit +
                     known_bonus(hero, Improves::accuracy) +
                     bonus_from_conditions(hero, monster).to_hit;
  const int faces = faces_that_hit(hero.stats.level, to_hit, apparent_armour_class(world, monster));
  const int melee_faces = faces + known_enchantment(in_use(hero, Slot::weapon)) +
                          backstab_bonus(hero, monster).value_or(Bonus{}).to_hit;
  HitChances chances{percent_per_face * melee_faces, percent_per_face * faces,
                     can_dodge(monster) ? chance_to_save(level) : 0};
  if (monster.apparent_species().traits.contains(Trait::displaced)) {
    chances.melee = std::min(100, chances.melee) / 2;
    chances.missile = std::min(100, chances.missile) / 2;
  }
  return chances;
}

Targeting throwing_of(const Creature& hero, const Item& item) {
  Targeting targeting{AreaShape::bolt, missile_range(hero, item)};
  if (item.kind->family == Family::potion) return targeting;
  targeting.roll = HitRoll::missile;
  // An appraised ring of an unknown kind must not show its enchantment here.
  if (item.kind->family == Family::weapon)
    targeting.accuracy = percent_per_face * missile_enchantment(hero, item);
  return targeting;
}

int twice_blow_damage(const Creature& hero) {
  const int bonus = known_damage_bonus(hero) + known_enchantment(in_use(hero, Slot::weapon));
  int total = 0;
  for (const Attack& attack : attacks_of(hero))
    total += std::max(0, attack.damage.twice_the_mean() + 2 * bonus);
  return total;
}

int twice_missile_damage(const Creature& hero, const Item& missile) {
  const int bonus = known_damage_bonus(hero) + missile_enchantment(hero, missile);
  return std::max(0, missile_damage(hero, missile).twice_the_mean() + 2 * bonus);
}

}  // namespace warren::game
