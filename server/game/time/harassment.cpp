#include "game/time/harassment.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/placement.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/birth.hpp"

namespace warren {
namespace {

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
