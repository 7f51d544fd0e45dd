#include "game/society/minions.hpp"

#include "game/monsters/birth.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

// Returns null if no minion can be spawned.
Creature* send_minion(const RuleContext& context, const Creature& hero, DivineService service) {
  const Species* species =
      species_with(*context.world.content, Trait::minion, context.level.danger());
  if (species == nullptr || !can_spawn(context.world, context.level, *species)) return nullptr;
  const Point square = nearest_free_square(context.level, hero.position);
  Creature& minion = spawn_monster(context.world, context.level, *species, square, context.rng());
  minion.as_monster().service = service;
  context.emit_fact(Fact::minion_sent, minion, hero);
  return &minion;
}

}  // namespace

void send_avenger(const RuleContext& context, const Creature& hero, Alignment god) {
  if (Creature* minion = send_minion(context, hero, {god})) {
    minion->as_monster().attitude = {.is_peaceful = true, .grudges = {hero.id}};
    minion->as_monster().target = hero.id;
  }
}

bool send_guardian(const RuleContext& context, const Creature& hero) {
  Creature* minion = send_minion(context, hero, {hero.as_hero().role->alignment});
  if (minion != nullptr) make_pet(context, hero, *minion);
  return minion != nullptr;
}

}  // namespace warren::game
