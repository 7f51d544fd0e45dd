#include "game/monsters/nemesis.hpp"

#include "game/primitives/placement.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "game/primitives/clocks.hpp"

namespace warren {
namespace {

bool has_a_nemesis(const Level& level) {
  return std::ranges::any_of(level.chain, [&](CreatureId id) {
    return !level.creature(id).is_dead() && level.creature(id).has(Trait::nemesis);
  });
}

bool is_hounded(const World& world, const Creature& hero) {
  const auto bears_it = [&](const Creature* one) { return has_relic(world, *one); };
  return bears_it(&hero) || (hero.id == world.hounding->slayer &&
                             std::ranges::none_of(world.living_heroes(), bears_it));
}

void return_from_the_dead(const Stage& stage, const Creature& hero) {
  World& world = stage.world;
  const Species* species = species_with(*world.content, Trait::nemesis, deepest_level);
  if (species == nullptr || has_a_nemesis(stage.level) ||
      !can_be_born(world, stage.level, *species))
    return;
  const int level = std::min(species->level + world.hounding->deaths, highest_monster_level);
  Creature nemesis = make_monster(world.new_creature_id(), *species, level, world.rng);
  nemesis.as_monster().birth = Birth::revived;
  nemesis.as_monster().strategy = {.has_announced = true, .has_just_arrived = true};
  stage.note(Fact::nemesis_returned, hero);
  stage.note(Fact::appeared,
             stage.level.add(std::move(nemesis), nearest_free_square(stage.level, hero.position)));
}

}  // namespace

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

void hound(const Stage& stage, Creature& hero) {
  std::optional<Hounding>& hounding = stage.world.hounding;
  if (!hounding || !is_hounded(stage.world, hero) || --hounding->turns_left > 0) return;
  hounding->turns_left = stage.rng().between(50, 249);
  stage.note(Fact::haunted, hero);
  const Cast malice{.stage = stage, .target = hero, .effect = {.amount = {1, 3}}};
  switch (stage.rng().below(6)) {
    case 0: return effects::curse(malice);
    case 1: return effects::aggravate(malice);
    case 2: return effects::summon(malice);
    case 3: return return_from_the_dead(stage, hero);
    default: return;
  }
}

}  // namespace warren
