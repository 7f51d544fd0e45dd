#include "game/monsters/shapes.hpp"

#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/stepping.hpp"
#include "game/creatures/tails.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/gear.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

bool is_shifted(const Creature& monster) { return &monster.species() != &true_species(monster); }

bool true_form_has(const Creature& monster, Trait trait) {
  const Species* true_form = monster.as_monster().true_form;
  return true_form != nullptr && true_form->traits.contains(trait);
}

void assume_shape(const Level& level, Creature& monster, const Species& shape, Rng& rng) {
  const Stats old = monster.stats;
  Stats& stats = monster.stats = roll_stats(shape, level_at_birth(shape, level.danger()), rng);
  stats.hp =
      static_cast<int>(std::max<std::int64_t>(1, std::int64_t{stats.max_hp} * old.hp / old.max_hp));
  if (stats.speed < old.speed)
    monster.movement = static_cast<int>(std::int64_t{monster.movement} * stats.speed / old.speed);

  MonsterPart& self = monster.as_monster();
  self.species = &shape;
  self.tail = first_tail(shape, rng);
  if (self.true_form == nullptr) self.sex = shape.sex.value_or(self.sex);
  if (self.pet) self.pet->wasted_hp = 0;
  unequip_unusable_gear(monster);
}

void transform_into(const RuleContext& context, Creature& monster, const Species& shape, Fact how) {
  unmask(context, monster);
  context.emit_fact(
      how, monster,
      shape.traits.contains(Trait::invisible) ? "thin air" : with_article(shape.name));
  break_grips(context, monster);
  context.level.sight_is_stale |= glows(monster) || shape.traits.contains(Trait::lights);
  assume_shape(context.level, monster, shape, context.rng());
  move_to_safe_ground(context, monster);
}

void try_shape(const RuleContext& context, Creature& monster, const Species* shape) {
  if (shape == nullptr || shape == &monster.species() || context.world.extinct.contains(shape->key))
    return;
  if (has_room_for_tail(context.level, *shape)) change_shape(context, monster, *shape);
}

void try_a_listed_shape(const RuleContext& context, Creature& monster) {
  const std::vector<const Species*>& shapes = true_species(monster).shapes;
  if (!shapes.empty()) try_shape(context, monster, context.rng().pick(shapes));
}

bool is_watched(const Level& level, const Creature& monster) {
  constexpr int near_squared_distance = 64;
  return party_perceives(level, monster) && std::ranges::any_of(level.heroes, [&](CreatureId hero) {
           return squared_distance(level.creature(hero).position, monster.position) <=
                  near_squared_distance;
         });
}

// A vampire changes shape when it is healthy and unwatched, and changes back when nearly beaten.
void shift_as_vampire(const RuleContext& context, Creature& monster) {
  Rng& rng = context.rng();
  const std::int64_t hp = monster.stats.hp;
  const std::int64_t max_hp = monster.stats.max_hp;
  if (is_shut(context.level.terrain(monster.position))) return;
  if (is_shifted(monster) && hp <= (max_hp + 5) / 6) {
    if (rng.chance(3, 4)) revert_shape(context, monster);
    return;
  }
  if (is_watched(context.level, monster)) return;
  const bool changes = is_shifted(monster) ? monster.has(Trait::flows) && rng.one_in(4)
                                           : hp >= 9 * max_hp / 10 && rng.one_in(6);
  if (changes) try_a_listed_shape(context, monster);
}

void shift_as_were(const RuleContext& context, Creature& monster) {
  if (!is_shifted(monster)) {
    if (context.rng().one_in(50)) try_a_listed_shape(context, monster);
  } else if (context.rng().one_in(30)) {
    revert_shape(context, monster);
  }
}

}  // namespace

bool is_shapeshifter(const Species& species) {
  const Traits& traits = species.traits;
  return traits.contains(Trait::shifts_shape) || traits.contains(Trait::vampiric) ||
         traits.contains(Trait::were);
}

const Species& true_species(const Creature& monster) {
  const Species* true_form = monster.as_monster().true_form;
  return true_form != nullptr ? *true_form : monster.species();
}

void change_shape(const RuleContext& context, Creature& monster, const Species& shape) {
  transform_into(context, monster, shape, Fact::transformed);
}

void assume_first_shape(const World& world, const Level& level, Creature& monster, Rng& rng) {
  if (const Species* shape =
          choose_species(*world.content, level.danger(), SpawnKind::borrowed_shape, rng)) {
    assume_shape(level, monster, *shape, rng);
  }
}

void revert_shape(const RuleContext& context, Creature& monster) {
  if (is_shifted(monster)) change_shape(context, monster, true_species(monster));
}

void fix_shape(const RuleContext& context, Creature& monster) {
  revert_shape(context, monster);
  monster.as_monster().true_form = nullptr;
}

void tick_shapeshifting(const RuleContext& context, Creature& monster) {
  if (monster.as_monster().true_form == nullptr || monster.is_helpless()) return;
  const Level& level = context.level;
  const auto fixes_shapes = [&](CreatureId hero) {
    return level.creature(hero).has(Trait::fixes_shapes);
  };
  if (std::ranges::any_of(level.heroes, fixes_shapes)) return fix_shape(context, monster);
  if (true_form_has(monster, Trait::vampiric)) return shift_as_vampire(context, monster);
  if (true_form_has(monster, Trait::were)) return shift_as_were(context, monster);
  if (!context.rng().one_in(6)) return;
  try_shape(context, monster,
            choose_species(*context.world.content, level.danger(), SpawnKind::borrowed_shape,
                           context.rng()));
}

bool rise_in_true_form(const RuleContext& context, Creature& monster) {
  if (!true_form_has(monster, Trait::vampiric) || !is_shifted(monster)) return false;
  transform_into(context, monster, true_species(monster), Fact::rose_again);
  monster.stats.hp = monster.stats.max_hp;
  return true;
}

const Species* flowing_shape(const Creature& monster) {
  if (!true_form_has(monster, Trait::vampiric)) return nullptr;
  for (const Species* shape : true_species(monster).shapes) {
    if (shape->traits.contains(Trait::flows)) return shape;
  }
  return nullptr;
}

}  // namespace warren::game
