#include "game/monsters/pets.hpp"

#include <utility>

#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/primitives/placement.hpp"
#include "game/creatures/stepping.hpp"
#include "game/monsters/birth.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/tails.hpp"

namespace warren {
namespace {

constexpr int most_tameness = 20;
constexpr int first_food = 1'000;
constexpr int most_food = 5'000;
constexpr int turns_to_waste = 500;
constexpr int turns_to_starve = 750;

Pet& tie_of(Creature& pet) { return pet.as_monster().pet.value(); }

void make_tame(const Creature& owner, Creature& monster) {
  MonsterPart& self = monster.as_monster();
  self.pet =
      Pet{.owner = owner.id, .tameness = monster.has(Trait::domestic) ? 10 : 5, .food = first_food};
  self.attitude = {.is_peaceful = true, .began_peaceful = true};
  self.strategy = {.has_announced = true};
  self.feuds.clear();
  self.target.reset();
  self.has_fought_here = false;
  monster.conditions.asleep = false;
  monster.conditions.turns_left.erase(Trait::fleeing);
}

void go_wild(const Stage& stage, Creature& pet, bool is_peaceful) {
  pet.stats.max_hp += tie_of(pet).wasted_hp;
  pet.as_monster().pet.reset();
  pet.as_monster().attitude.is_peaceful = is_peaceful;
  stage.note(Fact::went_wild, pet);
}

void waste_away(const Stage& stage, Creature& pet) {
  Stats& stats = pet.stats;
  stage.note(Fact::pet_starving, pet);
  start_condition(stage, pet, Trait::confused, for_good);
  const int third = std::max(1, stats.max_hp / 3);
  tie_of(pet).wasted_hp = stats.max_hp - third;
  stats.max_hp = third;
  stats.hp = std::min(stats.hp, third);
}

}  // namespace

bool is_tameable(const Creature& monster) {
  return !monster.as_monster().office && !monster.has(Trait::nemesis);
}

void adopt(const Stage& stage, const Creature& owner, Creature& monster) {
  unmask(stage, monster);
  break_grips(stage, monster);
  stage.note(Fact::tamed, monster, owner);
  make_tame(owner, monster);
}

void give_first_pet(const Stage& stage, const Creature& hero) {
  World& world = stage.world;
  const auto* chosen = world.rng.pick_by_share(world.content->species, [&](const Species& species) {
    return species.traits.contains(Trait::faithful) && can_be_born(world, stage.level, species) ? 1
                                                                                                : 0;
  });
  if (chosen == nullptr) return;
  const Species& species = chosen->second;
  Creature pet = make_monster(world.new_creature_id(), species, species.level, world.rng);
  make_tame(hero, stage.level.add(std::move(pet), nearest_free_square(stage.level, hero.position)));
}

bool needs_food(const Creature& monster) {
  return !monster.has(Trait::fasts) && !monster.as_monster().service;
}

bool is_hungry_pet(const Creature& monster) {
  return monster.is_pet() && monster.as_monster().pet->food <= 0;
}

void feed_pet(const Stage& stage, Creature& pet, int turns_of_food) {
  Pet& tie = tie_of(pet);
  tie.food = std::min(most_food, std::max(0, tie.food) + turns_of_food);
  tie.tameness = std::min(most_tameness, tie.tameness + 1);
  pet.stats.max_hp += std::exchange(tie.wasted_hp, 0);
  end_condition(stage, pet, Trait::confused);
}

void grow_hungrier(const Stage& stage, Creature& pet) {
  if (!needs_food(pet)) return;
  Pet& tie = tie_of(pet);
  if (--tie.food == 0) stage.note(Fact::pet_hungry, pet);
  if (tie.food < -turns_to_starve) return strike_dead(stage, {}, pet);
  if (tie.food < -turns_to_waste && tie.wasted_hp == 0 && pet.stats.max_hp > 1)
    waste_away(stage, pet);
}

void neglect(const Stage& stage, Creature& pet, int turns) {
  Pet& tie = tie_of(pet);
  const int wildness = (turns + 75) / 150;
  if (tie.tameness <= wildness)
    return go_wild(stage, pet, tie.tameness > stage.rng().below(wildness));
  tie.tameness -= wildness;
  if (!needs_food(pet)) return;
  tie.food -= turns;
  if (tie.food < -turns_to_starve || (tie.food < -turns_to_waste && pet.stats.hp < 3))
    go_wild(stage, pet, false);
}

void mistreat(const Stage& stage, const Creature& owner, Creature& pet) {
  stage.note(Fact::pet_hurt, pet, owner);
  const int tameness = tie_of(pet).tameness;
  const bool is_grating = owner.has(Trait::conflict) || owner.has(Trait::aggravates);
  lose_tameness(stage, pet, is_grating ? tameness - tameness / 2 : 1);
}

void lose_tameness(const Stage& stage, Creature& pet, int points) {
  tie_of(pet).tameness -= points;
  if (tie_of(pet).tameness <= 0) go_wild(stage, pet, true);
}

void orphan_pets(const Stage& stage, const Creature& hero) {
  for (auto& [depth, level] : stage.world.levels) {
    for (const CreatureId id : level.chain) {
      Creature& pet = level.creature(id);
      if (pet.side() == hero.id && !pet.is_dead())
        go_wild({stage.world, level, stage.events}, pet, true);
    }
  }
}

void put_pets_aside(World& world, Level& level, CreatureId owner) {
  const std::vector<CreatureId> chain = level.chain;
  for (std::size_t place = 0; place < chain.size(); ++place) {
    const Creature& pet = level.creature(chain[place]);
    if (pet.side() == owner && !pet.is_dead()) {
      world.absent_pets.push_back({level.remove(chain[place]), place});
    }
  }
}

void bring_pets_back(World& world, Level& level, CreatureId owner) {
  for (AbsentPet& absent : std::exchange(world.absent_pets, {})) {
    if (absent.pet.side() != owner) {
      world.absent_pets.push_back(std::move(absent));
      continue;
    }
    const Point square = square_to_return_to(level, absent.pet);
    if (square != absent.pet.position || is_tail_obstructed(level, absent.pet)) coil_up(absent.pet);
    level.add(std::move(absent.pet), square);
    const auto place = std::min(absent.place_in_chain + 1, level.chain.size());
    std::rotate(level.chain.begin(), level.chain.begin() + 1,
                level.chain.begin() + static_cast<std::ptrdiff_t>(place));
  }
}

}  // namespace warren
