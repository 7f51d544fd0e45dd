#include "game/society/minions.hpp"

#include "game/primitives/placement.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/pets.hpp"

namespace warren {
namespace {

// Null if none can come.
Creature* send_minion(const Stage& stage, const Creature& hero, Service service) {
  const Species* species = species_with(*stage.world.content, Trait::minion, hero.depth);
  if (species == nullptr || !can_be_born(stage.world, stage.level, *species)) return nullptr;
  const Point square = nearest_free_square(stage.level, hero.position);
  Creature& minion = give_birth(stage.world, stage.level, *species, square, stage.rng());
  minion.as_monster().service = service;
  stage.note(Fact::minion_sent, minion, hero);
  return &minion;
}

}  // namespace

void send_avenger(const Stage& stage, const Creature& hero, Alignment god) {
  if (Creature* minion = send_minion(stage, hero, {god})) {
    minion->as_monster().attitude = {.is_peaceful = true, .grudges = {hero.id}};
    minion->as_monster().target = hero.id;
  }
}

bool send_guardian(const Stage& stage, const Creature& hero) {
  Creature* minion = send_minion(stage, hero, {hero.as_hero().role->alignment});
  if (minion != nullptr) adopt(stage, hero, *minion);
  return minion != nullptr;
}

}  // namespace warren
