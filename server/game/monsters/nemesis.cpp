#include "game/monsters/nemesis.hpp"

#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

bool covets(const World& world, const Creature& monster, const Item& item) {
  if (monster.is_party_member() || !monster.species().covets || item.tag || item.bound_to)
    return false;
  const std::optional<Family> family = monster.species().covets->family;
  if (item.kind == world.content->relic) return !family;
  return item.kind->family == family;
}

bool can_double(const Level& level, const Creature& monster) {
  return std::ranges::none_of(level.chain, [&](CreatureId id) {
    const Creature& other = level.creature(id);
    return id != monster.id && !other.is_dead() && &other.species() == &monster.species();
  });
}

void create_double(const RuleContext& context, Creature& monster) {
  if (monster.is_hero() || !can_double(context.level, monster)) return;
  Creature* twin = clone(context, monster);
  if (twin == nullptr) return;
  context.emit_fact(Fact::doubled, monster);
  if (const Species* shape = choose_species(*context.world.content, context.level.danger(),
                                            SpawnKind::borrowed_shape, context.rng())) {
    twin->as_monster().disguise = shape;
  }
}

void start_harassment(const RuleContext& context, const Creature& nemesis) {
  if (context.level.heroes.empty() || has_a_nemesis(context.level)) return;
  std::optional<Harassment>& harassment = context.world.hounding;
  if (!harassment) harassment = Harassment{.turns_left = context.rng().between(50, 299)};
  harassment->slayer = nearest_hero(context.level, nemesis.position);
  ++harassment->deaths;
}

bool has_a_nemesis(const Level& level) {
  return std::ranges::any_of(level.chain, [&](CreatureId id) {
    return !level.creature(id).is_dead() && level.creature(id).has(Trait::nemesis);
  });
}

}  // namespace warren::game
