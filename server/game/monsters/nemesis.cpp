#include "game/monsters/nemesis.hpp"

#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "game/primitives/clocks.hpp"

namespace warren {

bool covets(const World& world, const Creature& monster, const Item& item) {
  if (monster.is_of_party() || !monster.species().covets || item.tag || item.bound_to) return false;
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

void conjure_double(const Stage& stage, Creature& monster) {
  if (monster.is_hero() || !can_double(stage.level, monster)) return;
  Creature* twin = clone(stage, monster);
  if (twin == nullptr) return;
  stage.note(Fact::doubled, monster);
  if (const Species* shape = choose_species(*stage.world.content, monster.depth,
                                            Origin::borrowed_shape, stage.rng())) {
    twin->as_monster().disguise = shape;
  }
}

void start_hounding(const Stage& stage, const Creature& nemesis) {
  if (stage.level.heroes.empty() || has_a_nemesis(stage.level)) return;
  std::optional<Hounding>& hounding = stage.world.hounding;
  if (!hounding) hounding = Hounding{.turns_left = stage.rng().between(50, 299)};
  hounding->slayer = nearest_hero(stage.level, nemesis.position);
  ++hounding->deaths;
}

bool has_a_nemesis(const Level& level) {
  return std::ranges::any_of(level.chain, [&](CreatureId id) {
    return !level.creature(id).is_dead() && level.creature(id).has(Trait::nemesis);
  });
}

}  // namespace warren
