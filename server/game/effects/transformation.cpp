// Effects that create, change or destroy monsters, tunnels and traps.
#include "core/text.hpp"
#include "game/creatures/conditions.hpp"
#include "game/dungeon/traps.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/revival.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::effects {
namespace {

// The natives of a region have no share, since they appear nowhere else.
bool is_common(const Species& species) {
  return species.share > 0 ||
         (species.traits.contains(Trait::adapts) && !species.traits.contains(Trait::boss));
}

bool is_of_extinct_species(const World& world, const Creature& monster) {
  return !monster.is_pet() && world.extinct.contains(true_species(monster).key);
}

void kill_extinct_monsters(const RuleContext& context, const std::string& cause) {
  for (const CreatureId id : std::vector(context.level.chain)) {
    Creature& monster = context.level.creature(id);
    if (context.is_gone(monster)) continue;
    if (is_of_extinct_species(context.world, monster) ||
        context.world.extinct.contains(monster.species().key)) {
      revert_shape(context, monster);
    }
    if (is_of_extinct_species(context.world, monster))
      kill_outright(context, {.cause = cause}, monster);
  }
}

// The digger falls through the floor. The hole stays for others to use, unless it would cut the
// level in two.
void dig_down(const EffectContext& effect) {
  Level& level = effect.context.level;
  const Point square = effect.target.position;
  const Terrain ground = level.terrain(square);
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (!is_able_to(level, effect.target, Capability::touch_floor)) return;
  const bool leads_down =
      level_towards(effect.context.world, level, level.id.depth + 1).has_value();
  if (leads_down && special_kind_at(level, square) == nullptr && effect.trap_to_lay() != nullptr &&
      can_be_bypassed(level, square)) {
    set_trap(level, square, {effect.trap_to_lay(), true});
  }
  fall(effect);
}

}  // namespace

// The monsters appear around the user, or around the target if there is no user.
void summon(const EffectContext& effect) {
  const Creature& caller = effect.user != nullptr ? *effect.user : effect.target;
  for (int left = std::min(effect.amount(), 8); left > 0; --left)
    game::summon(effect.context, caller);
}

void split(const EffectContext& effect) {
  if (effect.user != nullptr && clone(effect.context, *effect.user) != nullptr)
    effect.context.emit_fact(Fact::split, *effect.user);
}

void make_double(const EffectContext& effect) {
  if (effect.user != nullptr) create_double(effect.context, *effect.user);
}

// Heroes and untameable monsters are immune, so an official keeps the shape that goes with the job.
void polymorph(const EffectContext& effect) {
  Creature& monster = effect.target;
  if (monster.is_hero() || !is_tameable(monster))
    return effect.context.emit_fact(Fact::shuddered, monster);
  const int depth = effect.context.rng().between(1, max_rank);
  const Species* species =
      choose_species(*effect.context.world.content, depth, SpawnKind::any, effect.context.rng());
  if (species == nullptr || !can_spawn(effect.context.world, effect.context.level, *species))
    return;
  monster.as_monster().true_form = is_shapeshifter(*species) ? species : nullptr;
  change_shape(effect.context, monster, *species);
}

// Kills every wild monster that is drawn with the chosen glyph, on all levels, and makes those
// species extinct.
void genocide(const EffectContext& effect) {
  World& world = effect.context.world;
  std::vector<std::string> names;
  for (const auto& [key, species] : world.content->species) {
    if (species.glyph == effect.choice && is_common(species) && world.extinct.insert(key).second) {
      names.push_back(species.name);
    }
  }
  if (names.empty()) return;
  effect.context.emit_fact(Fact::exterminated, effect.target, join_with_and(names));
  for (auto& [level_id, level] : world.levels.unpack_all())
    kill_extinct_monsters({world, level, effect.context.events}, effect.cause);
  std::erase_if(world.migrants, [&](const Migrant& migrant) {
    if (!is_of_extinct_species(world, migrant.monster)) return false;
    for (const Item& item : migrant.monster.pack) use_up(effect.context, item);
    return true;
  });
}

// Along a line, the undead are hurt and flee, and corpses rise.
void turn_undead(const EffectContext& effect) {
  const RuleContext& context = effect.context;
  const std::optional<Direction> direction = effect.direction();
  if (!direction) return;
  for (const Point square : path_of_shot(context.level, effect.target, *direction, 8)) {
    Creature* met = context.level.creature_at(square);
    if (met == nullptr) {
      revive_corpse(context, square);
    } else if (met->has(Trait::undead) && !met->is_party_member() &&
               !shot_passes_by(context, effect.target, *met) && !context.is_gone(*met)) {
      start_attack(context, effect.target, *met);
      start_condition(context, *met, Trait::fleeing, context.rng().between(10, 19));
      deal_damage(context, effect.damage_source(), *met, effect.amount());
    }
  }
}

void dig(const EffectContext& effect) {
  const std::optional<Direction> direction = effect.direction();
  if (!direction) return dig_down(effect);
  Level& level = effect.context.level;
  if (!is_able_to(level, effect.target, Capability::reach_out)) return;
  Point square = effect.target.position;
  bool has_dug = false;
  for (int left = effect.amount(); left > 0; --left) {
    square = square + *direction;
    if (!is_diggable(square)) break;
    const Terrain terrain = level.terrain(square);
    if (is_clear(terrain)) continue;
    // A lever or a gate stops the beam, and a boulder in the open crumbles.
    if (terrain == Terrain::obstacle && level.squares[square].secluded) break;
    const Terrain dug = terrain == Terrain::obstacle ? Terrain::floor : Terrain::corridor;
    level.set_square(square, {.terrain = is_shut(terrain) ? Terrain::doorway : dug});
    remember(level, square);
    has_dug = true;
  }
  if (!has_dug) return;
  effect.context.emit_fact(Fact::dug, effect.target);
}

// Lays a trap on the square aimed at, or else under the user.
void lay_trap(const EffectContext& effect) {
  Level& level = effect.context.level;
  const Creature& layer = effect.target;
  const TrapKind* kind = effect.trap_to_lay();
  if (kind == nullptr || !is_able_to(level, layer, Capability::touch_floor)) return;
  const bool is_thrown = effect.aim && effect.ability->shape == AreaShape::square;
  const Point square = is_thrown ? aimed_square(layer.position, *effect.aim) : layer.position;
  if (step_distance(layer.position, square) > effect.ability->range ||
      !has_clear_line(level, layer.position, square))
    return;
  if (!can_hold_a_trap(level.terrain(square)) || level.traps.contains(square) ||
      level.stairs.contains(square))
    return;
  if (!kind->once && !can_be_bypassed(level, square)) return;
  set_trap(level, square,
           {.kind = kind,
            .known = true,
            .laid_by = layer.is_hero() ? std::optional(layer.id) : std::nullopt});
  effect.context.emit_fact(Fact::laid_trap, layer, with_article(kind->name));
}

}  // namespace warren::game::effects
