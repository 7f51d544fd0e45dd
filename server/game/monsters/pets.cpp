#include "game/monsters/pets.hpp"

#include <utility>

#include "game/combat/harm.hpp"
#include "game/combat/melee.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/effects/delivery.hpp"
#include "game/monsters/deciding.hpp"
#include "game/monsters/walking.hpp"

namespace warren {
namespace {

constexpr int most_leashed = 2;
constexpr int taut_leash = 3;
constexpr int longest_leash = 5;
constexpr int hunting_range = 5;

int leashes_of(const Creature& hero) {
  const auto carried = std::ranges::count_if(
      hero.pack, [](const Item& item) { return item.kind->traits.contains(Trait::leads); });
  return std::min(static_cast<int>(carried), most_leashed);
}

std::vector<Creature*> leashed_pets(Level& level, const Creature& hero) {
  std::vector<Creature*> pets;
  for (const CreatureId id : level.chain) {
    Creature& pet = level.creature(id);
    if (pet.as_monster().leashed && pet.as_monster().owner == hero.id && !pet.is_dead()) {
      pets.push_back(&pet);
    }
  }
  return pets;
}

// An awake foe near its owner. A pet on a leash goes after none.
const Creature* quarry_of(Level& level, const Creature& pet, const Creature& owner) {
  if (pet.as_monster().leashed) return nullptr;
  for (const Creature* foe : foes_around(level, owner, hunting_range)) {
    if (!foe->conditions.asleep) return foe;
  }
  return nullptr;
}

}  // namespace

void adopt(const Stage& stage, const Creature& owner, Creature& monster) {
  stage.note(Fact::tamed, monster, owner);
  monster.as_monster() = {.species = monster.as_monster().species, .owner = owner.id};
  monster.conditions.turns_left.erase(Trait::fleeing);
}

// A pet does the first of these that applies.
void pet_acts(const Stage& stage, Creature& pet) {
  Level& level = stage.level;
  if (Creature* foe = adjacent_rival(stage, pet)) return melee(stage, pet, *foe);
  if (pet.has(Trait::trapped)) return wander(stage, pet);
  const CreatureId owner_id = pet.as_monster().owner.value_or(pet.id);
  if (!level.holds(owner_id)) return;

  const Creature& owner = level.creature(owner_id);
  if (const Creature* quarry = quarry_of(level, pet, owner)) {
    walk(stage, pet, step_towards(level, pet, quarry->position, stage.rng()));
  } else if (!adjacent(pet.position, owner.position)) {
    walk(stage, pet,
         step_towards(level, pet, way_to(level, pet, owner, owner.position), stage.rng()));
  }
}

Creature* adjacent_rival(const Stage& stage, const Creature& monster) {
  for (auto& [id, other] : stage.level.creatures) {
    if (adjacent(other.position, monster.position) && !other.is_hero() &&
        !are_allies(other, monster) && !other.conditions.asleep && !stage.is_gone(other)) {
      return &other;
    }
  }
  return nullptr;
}

void tie_or_untie(const Stage& stage, const Creature& hero, Creature& pet) {
  if (pet.is_hero() || pet.as_monster().owner != hero.id) return;
  bool& leashed = pet.as_monster().leashed;
  if (!leashed && std::ssize(leashed_pets(stage.level, hero)) >= leashes_of(hero)) return;
  leashed = !leashed;
  stage.note(leashed ? Fact::leashed : Fact::unleashed, hero, pet);
}

void mind_leashes(const Stage& stage, const Creature& hero) {
  if (stage.is_gone(hero)) return;
  int in_hand = leashes_of(hero);
  for (Creature* pet : leashed_pets(stage.level, hero)) {
    const int length = kings_moves(pet->position, hero.position);
    if (--in_hand < 0 || length > longest_leash) {
      pet->as_monster().leashed = false;
      stage.note(Fact::leash_slipped, hero, *pet);
    } else if (length > taut_leash && !stage.is_gone(*pet)) {
      displace_near(stage, *pet, hero.position);
      stage.note(Fact::leash_tugged, hero, *pet);
    }
  }
}

void put_pets_aside(World& world, Level& level, CreatureId owner) {
  const std::vector<CreatureId> chain = level.chain;
  for (std::size_t place = 0; place < chain.size(); ++place) {
    const Creature& pet = level.creature(chain[place]);
    if (pet.as_monster().owner == owner && !pet.is_dead()) {
      world.absent_pets.push_back({level.remove(chain[place]), place});
    }
  }
}

void bring_pets_back(World& world, Level& level, CreatureId owner) {
  for (AbsentPet& absent : std::exchange(world.absent_pets, {})) {
    if (absent.pet.as_monster().owner != owner) {
      world.absent_pets.push_back(std::move(absent));
      continue;
    }
    const Point square = square_to_return_to(level, absent.pet);
    level.add(std::move(absent.pet), square);
    const auto place = std::min(absent.place_in_chain + 1, level.chain.size());
    std::rotate(level.chain.begin(), level.chain.begin() + 1,
                level.chain.begin() + static_cast<std::ptrdiff_t>(place));
  }
}

}  // namespace warren
