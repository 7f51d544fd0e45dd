#include "game/monsters/growth.hpp"

#include "game/creatures/tails.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game {
namespace {

constexpr int hit_points_per_level = 8;

const Species* grown_form(const RuleContext& context, const Creature& monster) {
  if (&true_species(monster) != &monster.species()) return nullptr;
  for (const Species* form : monster.species().grows_into) {
    const Sex sex = monster.as_monster().sex;
    const bool fits = monster.as_monster().tail || has_room_for_tail(context.level, *form);
    if (form->level <= monster.stats.level && form->sex.value_or(sex) == sex && fits &&
        !context.world.extinct.contains(form->key)) {
      return form;
    }
  }
  return nullptr;
}

void grow_up(const RuleContext& context, Creature& monster, const Species& form) {
  context.emit_fact(Fact::grew_up, monster, with_article(form.name));
  MonsterPart& self = monster.as_monster();
  self.species = &form;
  self.true_form = is_shapeshifter(form) ? &form : nullptr;
  if (!self.tail) self.tail = first_tail(form, context.rng());
  monster.stats.experience = form.experience;
  monster.stats.armour_class = form.armour_class;
  monster.stats.speed = form.speed;
  monster.stats.attacks = form.attacks;
}

// Returns the highest level that a monster of a species can reach: half as much again as the
// species' level and at least 5, or the level that it needs to grow up if that is higher.
int max_level_of(const Species& species) {
  int highest = std::max(5, 3 * species.level / 2);
  for (const Species* form : species.grows_into) highest = std::max(highest, form->level);
  return std::min(highest, max_monster_level);
}

}  // namespace

void grow_by_killing(const RuleContext& context, Creature& killer, const Creature& victim) {
  Stats& stats = killer.stats;
  if (stats.level >= max_level_of(killer.species())) return;
  const int threshold = hit_points_per_level * stats.level;
  const int gain =
      std::clamp(threshold + 1 - stats.max_hp, 0, context.rng().between(1, victim.stats.level + 1));
  stats.max_hp += gain;
  stats.hp += gain;
  if (stats.max_hp <= threshold) return;
  ++stats.level;
  if (const Species* form = grown_form(context, killer)) grow_up(context, killer, *form);
}

}  // namespace warren::game
