#include "game/monsters/pets.hpp"

#include <utility>

#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/stepping.hpp"
#include "game/creatures/tails.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game {
namespace {

constexpr int max_tameness = 20;
constexpr int starting_pet_food = 1'000;
constexpr int max_pet_food = 5'000;
constexpr int turns_to_waste = 500;
constexpr int turns_to_starve = 750;

Pet& pet_state_of(Creature& pet) { return pet.as_monster().pet.value(); }

void make_tame(const Creature& owner, Creature& monster) {
  MonsterPart& self = monster.as_monster();
  self.pet = Pet{.owner = owner.id,
                 .tameness = monster.has(Trait::domestic) ? 10 : 5,
                 .food = starting_pet_food};
  self.attitude = {.is_peaceful = true, .began_peaceful = true};
  self.strategy = {.has_announced = true};
  self.feuds.clear();
  self.target.reset();
  self.has_fought_here = false;
  monster.conditions.asleep = false;
  monster.conditions.turns_left.erase(Trait::fleeing);
}

void go_wild(const RuleContext& context, Creature& pet, bool is_peaceful) {
  pet.stats.max_hp += pet_state_of(pet).wasted_hp;
  pet.as_monster().pet.reset();
  pet.as_monster().attitude.is_peaceful = is_peaceful;
  context.emit_fact(Fact::went_wild, pet);
}

void waste_away(const RuleContext& context, Creature& pet) {
  Stats& stats = pet.stats;
  context.emit_fact(Fact::pet_starving, pet);
  start_condition(context, pet, Trait::confused, permanent);
  const int third = std::max(1, stats.max_hp / 3);
  pet_state_of(pet).wasted_hp = stats.max_hp - third;
  stats.max_hp = third;
  stats.hp = std::min(stats.hp, third);
}

}  // namespace

bool is_tameable(const Creature& monster) {
  return !monster.as_monster().office && !monster.has(Trait::nemesis) && !monster.has(Trait::boss);
}

void make_pet(const RuleContext& context, const Creature& owner, Creature& monster) {
  unmask(context, monster);
  break_grips(context, monster);
  context.emit_fact(Fact::tamed, monster, owner);
  make_tame(owner, monster);
}

void give_first_pet(const RuleContext& context, const Creature& hero) {
  World& world = context.world;
  if (rules_on(world, context.level).forbids_pets) return;
  const auto* chosen = world.rng.pick_by_share(world.content->species, [&](const Species& species) {
    return species.traits.contains(Trait::faithful) && can_spawn(world, context.level, species) ? 1
                                                                                                : 0;
  });
  if (chosen == nullptr) return;
  const Species& species = chosen->second;
  Creature pet = make_monster(world.new_creature_id(), species, species.level, world.rng);
  make_tame(hero,
            context.level.add(std::move(pet), nearest_free_square(context.level, hero.position)));
}

bool needs_food(const Creature& monster) {
  return !monster.has(Trait::fasts) && !monster.as_monster().service;
}

bool is_hungry_pet(const Creature& monster) {
  return monster.is_pet() && monster.as_monster().pet->food <= 0;
}

void feed_pet(const RuleContext& context, Creature& pet, int turns_of_food) {
  Pet& state = pet_state_of(pet);
  state.food = std::min(max_pet_food, std::max(0, state.food) + turns_of_food);
  state.tameness = std::min(max_tameness, state.tameness + 1);
  pet.stats.max_hp += std::exchange(state.wasted_hp, 0);
  end_condition(context, pet, Trait::confused);
}

void tick_pet_hunger(const RuleContext& context, Creature& pet) {
  if (!needs_food(pet)) return;
  Pet& state = pet_state_of(pet);
  if (--state.food == 0) context.emit_fact(Fact::pet_hungry, pet);
  if (state.food < -turns_to_starve) return kill_outright(context, {}, pet);
  if (state.food < -turns_to_waste && state.wasted_hp == 0 && pet.stats.max_hp > 1)
    waste_away(context, pet);
}

void neglect(const RuleContext& context, Creature& pet, int turns) {
  Pet& state = pet_state_of(pet);
  const int wildness = (turns + 75) / 150;
  if (state.tameness <= wildness)
    return go_wild(context, pet, state.tameness > context.rng().below(wildness));
  state.tameness -= wildness;
  if (!needs_food(pet)) return;
  state.food -= turns;
  if (state.food < -turns_to_starve || (state.food < -turns_to_waste && pet.stats.hp < 3))
    go_wild(context, pet, false);
}

void mistreat(const RuleContext& context, const Creature& owner, Creature& pet) {
  context.emit_fact(Fact::pet_hurt, pet, owner);
  const int tameness = pet_state_of(pet).tameness;
  const bool is_irritating = owner.has(Trait::conflict) || owner.has(Trait::aggravates);
  lose_tameness(context, pet, is_irritating ? tameness - tameness / 2 : 1);
}

void lose_tameness(const RuleContext& context, Creature& pet, int points) {
  pet_state_of(pet).tameness -= points;
  if (pet_state_of(pet).tameness <= 0) go_wild(context, pet, true);
}

void orphan_pets(const RuleContext& context, const Creature& hero) {
  for (auto& [level_id, level] : context.world.levels.unpack_all()) {
    for (const CreatureId id : level.chain) {
      Creature& pet = level.creature(id);
      if (pet.side() == hero.id && !pet.is_dead())
        go_wild({context.world, level, context.events}, pet, true);
    }
  }
}

void dismiss_pets(World& world, CreatureId owner, Events& events) {
  for (auto& [level_id, level] : world.levels.unpack_all())
    remove_pets_from_map(world, level, owner);
  for (AbsentPet& absent : world.absent_pets) {
    if (absent.pet.side() == owner)
      drop_everything({world, world.level_of(absent.pet), events}, absent.pet);
  }
  std::erase_if(world.absent_pets,
                [&](const AbsentPet& absent) { return absent.pet.side() == owner; });
}

void remove_pets_from_map(World& world, Level& level, CreatureId owner) {
  const std::vector<CreatureId> chain = level.chain;
  for (std::size_t place = 0; place < chain.size(); ++place) {
    const Creature& pet = level.creature(chain[place]);
    if (pet.side() == owner && !pet.is_dead()) {
      const bool had_footing = can_stand_on(level, pet, pet.position);
      world.absent_pets.push_back({level.remove(chain[place]), place, had_footing});
    }
  }
}

void return_pets_to_map(World& world, Level& level, CreatureId owner) {
  for (AbsentPet& absent : std::exchange(world.absent_pets, {})) {
    if (absent.pet.side() != owner) {
      world.absent_pets.push_back(std::move(absent));
      continue;
    }
    const Point square = square_to_return_to(level, absent.pet, absent.had_footing);
    if (square != absent.pet.position || is_tail_obstructed(level, absent.pet)) coil_up(absent.pet);
    level.add(std::move(absent.pet), square);
    const auto place = std::min(absent.place_in_chain + 1, level.chain.size());
    std::rotate(level.chain.begin(), level.chain.begin() + 1,
                level.chain.begin() + static_cast<std::ptrdiff_t>(place));
  }
}

}  // namespace warren::game
