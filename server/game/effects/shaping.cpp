// Effects that make and unmake: monsters, tunnels and traps.
#include "core/text.hpp"
#include "game/creatures/conditions.hpp"
#include "game/dungeon/placement.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/dungeon/traps.hpp"
#include "game/effects/delivery.hpp"
#include "game/effects/rules.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/perception/memory.hpp"
#include "game/perception/naming.hpp"
#include "game/perception/sight.hpp"

namespace warren::effects {
namespace {

bool is_doomed(const World& world, const Creature& monster) {
  return monster.is_hostile() && world.extinct.contains(monster.as_monster().species->key);
}

void raise_corpse(const Cast& cast, Point square) {
  const Stage& stage = cast.stage;
  const std::span<const Item> pile = pile_at(stage.level, square);
  const auto corpse = std::ranges::find_if(pile, [&](const Item& item) {
    return item.remains && !stage.world.extinct.contains(item.remains->species->key);
  });
  if (corpse == pile.end() || !is_free(stage.level, square) || !has_room(stage.level)) return;
  const Item raised = take_from_pile(stage.level, square, corpse - pile.begin());
  use_up(stage, raised);

  const Species& species = *raised.remains->species;
  Creature risen = make_monster(stage.world.new_creature_id(), species, species.level, stage.rng());
  stage.note(Fact::revived, stage.level.add(std::move(risen), square));
}

// The hole stays for others to use, unless it would cut the level in two.
void dig_down(const Cast& cast) {
  Level& level = cast.stage.level;
  const Point square = cast.target.position;
  const Terrain ground = level.terrain(square);
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (cast.target.has(Trait::flies)) return;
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

void polymorph(const Cast& cast) {
  Creature& monster = cast.target;
  if (monster.is_hero()) return cast.stage.note(Fact::shuddered, monster);
  const int depth = cast.stage.rng().between(1, deepest_level);
  const Species* species =
      choose_species(*cast.stage.world.content, depth, Origin::resident, cast.stage.rng());
  if (species == nullptr || cast.stage.world.extinct.contains(species->key)) return;
  cast.stage.note(
      Fact::transformed, monster,
      species->traits.contains(Trait::invisible) ? "thin air" : with_article(species->name));
  monster.stats = make_monster(monster.id, *species, species->level, cast.stage.rng()).stats;
  monster.as_monster().species = species;
  find_footing(cast.stage, monster);
}

// Every hostile monster that is drawn with the chosen glyph, everywhere and for ever.
void genocide(const Cast& cast) {
  World& world = cast.stage.world;
  std::vector<std::string> names;
  for (const auto& [key, species] : world.content->species) {
    if (species.glyph == cast.choice && world.extinct.insert(key).second) {
      names.push_back(species.name);
    }
  }
  if (names.empty()) return;
  cast.stage.note(Fact::exterminated, cast.target, listed(names));
  for (auto& [depth, level] : world.levels) {
    const Stage there{world, level, cast.stage.events};
    for (const CreatureId id : level.chain) {
      Creature& monster = level.creature(id);
      if (!there.is_gone(monster) && is_doomed(world, monster)) {
        wound(there, {.cause = cast.cause}, monster, monster.stats.hp);
      }
    }
  }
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
  for (const Point square : path_from(stage.level, cast.target.position, *cast.direction, 8)) {
    Creature* met = stage.level.creature_at(square);
    if (met == nullptr) {
      raise_corpse(cast, square);
    } else if (met->has(Trait::undead) && met->is_hostile() && !stage.is_gone(*met)) {
      come_to_blows(stage, cast.target, *met);
      start_condition(stage, *met, Trait::fleeing, stage.rng().between(10, 19));
      wound(stage, cast.blame(), *met, cast.amount());
    }
  }
}

void dig(const Cast& cast) {
  if (!cast.direction) return dig_down(cast);
  Level& level = cast.stage.level;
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
  everybody_looks_around(level);
  cast.stage.note(Fact::dug, cast.target);
}

// Under the user, who springs it only by stepping on it again.
void lay_trap(const Cast& cast) {
  Level& level = cast.stage.level;
  const Point square = cast.target.position;
  const Terrain ground = level.terrain(square);
  if (cast.item == nullptr || cast.item->lays == nullptr || level.traps.contains(square)) return;
  if (ground != Terrain::floor && ground != Terrain::corridor) return;
  if (!cast.item->lays->once && !can_be_passed_by(level, square)) return;
  set_trap(level, square, {cast.item->lays, true});
  cast.stage.note(Fact::laid_trap, cast.target, with_article(cast.item->lays->name));
}

}  // namespace warren::effects
