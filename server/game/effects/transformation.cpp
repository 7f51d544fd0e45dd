// Effects that make and unmake: monsters, tunnels and traps.
#include "core/text.hpp"
#include "game/creatures/conditions.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/placement.hpp"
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

namespace warren::effects {
namespace {

bool is_doomed(const World& world, const Creature& monster) {
  return !monster.is_pet() && world.extinct.contains(true_species(monster).key);
}

void cull(const Stage& stage, const std::string& cause) {
  for (const CreatureId id : std::vector(stage.level.chain)) {
    Creature& monster = stage.level.creature(id);
    if (stage.is_gone(monster)) continue;
    if (is_doomed(stage.world, monster) || stage.world.extinct.contains(monster.species().key)) {
      revert(stage, monster);
    }
    if (is_doomed(stage.world, monster)) strike_dead(stage, {.cause = cause}, monster);
  }
}

// The hole stays for others to use, unless it would cut the level in two.
void dig_down(const Cast& cast) {
  Level& level = cast.stage.level;
  const Point square = cast.target.position;
  const Terrain ground = level.terrain(square);
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (!is_able_to(level, cast.target, Ability::touch_floor)) return;
  if (!level.is_bottom && cast.item != nullptr && cast.item->lays != nullptr &&
      can_be_passed_by(level, square)) {
    set_trap(level, square, {cast.item->lays, true});
  }
  fall(cast);
}

}  // namespace

// Around the user if there is one, since it is the user who calls.
void summon(const Cast& cast) {
  const Creature& caller = cast.user != nullptr ? *cast.user : cast.target;
  for (int left = std::min(cast.amount(), 8); left > 0; --left) warren::summon(cast.stage, caller);
}

void split(const Cast& cast) {
  if (cast.user != nullptr && clone(cast.stage, *cast.user) != nullptr)
    cast.stage.note(Fact::split, *cast.user);
}

void make_double(const Cast& cast) {
  if (cast.user != nullptr) conjure_double(cast.stage, *cast.user);
}

// Those with an office keep the shape that goes with it.
void polymorph(const Cast& cast) {
  Creature& monster = cast.target;
  if (monster.is_hero() || !is_tameable(monster)) return cast.stage.note(Fact::shuddered, monster);
  const int depth = cast.stage.rng().between(1, deepest_level);
  const Species* species =
      choose_species(*cast.stage.world.content, depth, Origin::any, cast.stage.rng());
  if (species == nullptr || !can_be_born(cast.stage.world, cast.stage.level, *species)) return;
  monster.as_monster().true_form = is_shapeshifter(*species) ? species : nullptr;
  change_shape(cast.stage, monster, *species);
}

// Every wild monster that is drawn with the chosen glyph, everywhere and for ever.
void genocide(const Cast& cast) {
  World& world = cast.stage.world;
  std::vector<std::string> names;
  for (const auto& [key, species] : world.content->species) {
    if (species.glyph == cast.choice && species.share > 0 && world.extinct.insert(key).second) {
      names.push_back(species.name);
    }
  }
  if (names.empty()) return;
  cast.stage.note(Fact::exterminated, cast.target, listed(names));
  for (auto& [depth, level] : world.levels) cull({world, level, cast.stage.events}, cast.cause);
  std::erase_if(world.migrants, [&](const Migrant& migrant) {
    if (!is_doomed(world, migrant.monster)) return false;
    for (const Item& item : migrant.monster.pack) use_up(cast.stage, item);
    return true;
  });
}

// Along a line, the undead are hurt and flee, and corpses rise.
void turn_undead(const Cast& cast) {
  const Stage& stage = cast.stage;
  if (!cast.direction) return;
  for (const Point square : path_of_shot(stage.level, cast.target, *cast.direction, 8)) {
    Creature* met = stage.level.creature_at(square);
    if (met == nullptr) {
      raise_the_dead(stage, square);
    } else if (met->has(Trait::undead) && !met->is_of_party() &&
               !spares(stage, cast.target, *met) && !stage.is_gone(*met)) {
      come_to_blows(stage, cast.target, *met);
      start_condition(stage, *met, Trait::fleeing, stage.rng().between(10, 19));
      wound(stage, cast.blame(), *met, cast.amount());
    }
  }
}

void dig(const Cast& cast) {
  if (!cast.direction) return dig_down(cast);
  Level& level = cast.stage.level;
  if (!is_able_to(level, cast.target, Ability::reach_out)) return;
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
  cast.stage.note(Fact::dug, cast.target);
}

// Under the user, who springs it only by stepping on it again.
void lay_trap(const Cast& cast) {
  Level& level = cast.stage.level;
  const Point square = cast.target.position;
  const Terrain ground = level.terrain(square);
  if (cast.item == nullptr || cast.item->lays == nullptr || level.traps.contains(square)) return;
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (!is_able_to(level, cast.target, Ability::touch_floor)) return;
  if (!cast.item->lays->once && !can_be_passed_by(level, square)) return;
  set_trap(level, square, {cast.item->lays, true});
  cast.stage.note(Fact::laid_trap, cast.target, with_article(cast.item->lays->name));
}

}  // namespace warren::effects
