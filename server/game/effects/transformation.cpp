// Effects that make and unmake: monsters, tunnels and traps.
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
#include "game/primitives/map_memory.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::effects {
namespace {

bool is_doomed(const World& world, const Creature& monster) {
  return !monster.is_pet() && world.extinct.contains(true_species(monster).key);
}

void cull(const RuleContext& context, const std::string& cause) {
  for (const CreatureId id : std::vector(context.level.chain)) {
    Creature& monster = context.level.creature(id);
    if (context.is_gone(monster)) continue;
    if (is_doomed(context.world, monster) ||
        context.world.extinct.contains(monster.species().key)) {
      revert(context, monster);
    }
    if (is_doomed(context.world, monster)) kill_outright(context, {.cause = cause}, monster);
  }
}

// The hole stays for others to use, unless it would cut the level in two.
void dig_down(const EffectContext& cast) {
  Level& level = cast.context.level;
  const Point square = cast.target.position;
  const Terrain ground = level.terrain(square);
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (!is_able_to(level, cast.target, Capability::touch_floor)) return;
  if (!level.is_bottom && cast.item != nullptr && cast.item->lays != nullptr &&
      can_be_passed_by(level, square)) {
    set_trap(level, square, {cast.item->lays, true});
  }
  fall(cast);
}

}  // namespace

// Around the user if there is one, since it is the user who calls.
void summon(const EffectContext& cast) {
  const Creature& caller = cast.user != nullptr ? *cast.user : cast.target;
  for (int left = std::min(cast.amount(), 8); left > 0; --left) game::summon(cast.context, caller);
}

void split(const EffectContext& cast) {
  if (cast.user != nullptr && clone(cast.context, *cast.user) != nullptr)
    cast.context.emit_fact(Fact::split, *cast.user);
}

void make_double(const EffectContext& cast) {
  if (cast.user != nullptr) create_double(cast.context, *cast.user);
}

// Those with an office keep the shape that goes with it.
void polymorph(const EffectContext& cast) {
  Creature& monster = cast.target;
  if (monster.is_hero() || !is_tameable(monster))
    return cast.context.emit_fact(Fact::shuddered, monster);
  const int depth = cast.context.rng().between(1, deepest_level);
  const Species* species =
      choose_species(*cast.context.world.content, depth, SpawnKind::any, cast.context.rng());
  if (species == nullptr || !can_spawn(cast.context.world, cast.context.level, *species)) return;
  monster.as_monster().true_form = is_shapeshifter(*species) ? species : nullptr;
  change_shape(cast.context, monster, *species);
}

// Every wild monster that is drawn with the chosen glyph, everywhere and for ever.
void genocide(const EffectContext& cast) {
  World& world = cast.context.world;
  std::vector<std::string> names;
  for (const auto& [key, species] : world.content->species) {
    if (species.glyph == cast.choice && species.share > 0 && world.extinct.insert(key).second) {
      names.push_back(species.name);
    }
  }
  if (names.empty()) return;
  cast.context.emit_fact(Fact::exterminated, cast.target, join_with_and(names));
  for (auto& [depth, level] : world.levels) cull({world, level, cast.context.events}, cast.cause);
  std::erase_if(world.migrants, [&](const Migrant& migrant) {
    if (!is_doomed(world, migrant.monster)) return false;
    for (const Item& item : migrant.monster.pack) use_up(cast.context, item);
    return true;
  });
}

// Along a line, the undead are hurt and flee, and corpses rise.
void turn_undead(const EffectContext& cast) {
  const RuleContext& context = cast.context;
  if (!cast.direction) return;
  for (const Point square : path_of_shot(context.level, cast.target, *cast.direction, 8)) {
    Creature* met = context.level.creature_at(square);
    if (met == nullptr) {
      revive_corpse(context, square);
    } else if (met->has(Trait::undead) && !met->is_of_party() &&
               !shot_passes_by(context, cast.target, *met) && !context.is_gone(*met)) {
      start_attack(context, cast.target, *met);
      start_condition(context, *met, Trait::fleeing, context.rng().between(10, 19));
      deal_damage(context, cast.damage_source(), *met, cast.amount());
    }
  }
}

void dig(const EffectContext& cast) {
  if (!cast.direction) return dig_down(cast);
  Level& level = cast.context.level;
  if (!is_able_to(level, cast.target, Capability::reach_out)) return;
  Point square = cast.target.position;
  bool has_dug = false;
  for (int left = cast.amount(); left > 0; --left) {
    square = square + *cast.direction;
    if (!is_diggable(square)) break;
    const Terrain terrain = level.terrain(square);
    if (is_clear(terrain)) continue;
    level.squares[square] = {.terrain = is_shut(terrain) ? Terrain::doorway : Terrain::corridor};
    remember(level, square);
    has_dug = true;
  }
  if (!has_dug) return;
  level.sight_is_stale = true;
  cast.context.emit_fact(Fact::dug, cast.target);
}

// Under the user, who springs it only by stepping on it again.
void lay_trap(const EffectContext& cast) {
  Level& level = cast.context.level;
  const Point square = cast.target.position;
  const Terrain ground = level.terrain(square);
  if (cast.item == nullptr || cast.item->lays == nullptr || level.traps.contains(square)) return;
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (!is_able_to(level, cast.target, Capability::touch_floor)) return;
  if (!cast.item->lays->once && !can_be_passed_by(level, square)) return;
  set_trap(level, square, {cast.item->lays, true});
  cast.context.emit_fact(Fact::laid_trap, cast.target, with_article(cast.item->lays->name));
}

}  // namespace warren::game::effects
