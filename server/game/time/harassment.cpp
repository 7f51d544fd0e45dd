#include "game/time/harassment.hpp"

#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

bool is_harassed(const World& world, const Creature& hero) {
  const auto carries_relic = [&](const Creature* one) { return has_relic(world, *one); };
  return carries_relic(&hero) || (hero.id == world.hounding->slayer &&
                                  std::ranges::none_of(world.living_heroes(), carries_relic));
}

void revive_nemesis(const RuleContext& context, const Creature& hero) {
  World& world = context.world;
  const Species* species = species_with(*world.content, Trait::nemesis, max_rank);
  if (species == nullptr || has_a_nemesis(context.level) ||
      !can_spawn(world, context.level, *species))
    return;
  const int level = std::min(species->level + world.hounding->deaths, max_monster_level);
  Creature nemesis = make_monster(world.new_creature_id(), *species, level, world.rng);
  nemesis.as_monster().birth = BirthKind::revived;
  nemesis.as_monster().strategy = {.has_announced = true, .has_just_arrived = true};
  context.emit_fact(Fact::nemesis_returned, hero);
  context.emit_fact(
      Fact::appeared,
      context.level.add(std::move(nemesis), nearest_free_square(context.level, hero.position)));
}

}  // namespace

void tick_harassment(const RuleContext& context, Creature& hero) {
  std::optional<Harassment>& harassment = context.world.hounding;
  if (!harassment || !is_harassed(context.world, hero) || --harassment->turns_left > 0) return;
  harassment->turns_left = context.rng().between(50, 249);
  context.emit_fact(Fact::haunted, hero);
  const EffectContext effect{.context = context, .target = hero, .definition = {.amount = {1, 3}}};
  switch (context.rng().below(6)) {
    case 0: return effects::curse(effect);
    case 1: return effects::aggravate(effect);
    case 2: return effects::summon(effect);
    case 3: return revive_nemesis(context, hero);
    default: return;
  }
}

}  // namespace warren::game
