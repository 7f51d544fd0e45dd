// Steps, blows and stairs.
#include "game/combat/damage.hpp"
#include "game/combat/melee.hpp"
#include "game/primitives/odds.hpp"
#include "game/creatures/conditions.hpp"
#include "game/primitives/reach.hpp"
#include "game/creatures/stepping.hpp"
#include "game/heroes/handlers.hpp"
#include "game/primitives/equipment.hpp"
#include "game/items/pack.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/worms.hpp"
#include "game/primitives/sight.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/items/bills.hpp"

namespace warren::deeds {
namespace {

// Null for a monster that the party does not know to be there, or a free refusal would tell.
const Creature* known_occupant(const Level& level, Point square) {
  const Creature* occupant = level.creature_at(square);
  if (occupant == nullptr || party_perceives_at(level, *occupant, square)) return occupant;
  return occupant->as_monster().has_fought_here && occupant->position == square ? occupant
                                                                                : nullptr;
}

// A keeper who is watching keeps debtors in and diggers out.
Verdict check_shop_door(const Level& level, const Creature& hero, Point square) {
  const Creature* keeper = keeper_of_shop(level);
  if (keeper == nullptr || keeper->is_hostile_to(hero) || keeper->conditions.asleep ||
      keeper->is_helpless() || keeper->has(Trait::held) || !can_make_out(*keeper, hero) ||
      !party_perceives(level, *keeper)) {
    return {};
  }
  const Shopkeeper& books = *keeper->office<Shopkeeper>();
  if (kings_moves(keeper->position, books.post.square) > 1) return {};
  if (hero.position == books.door && square == books.post.square && pick_of(hero) != nullptr)
    return Refusal::no_picks;
  const bool is_leaving = hero.position == books.post.square && square == books.door;
  return is_leaving && is_barred(*keeper, hero) ? Refusal::unpaid : Verdict();
}

Verdict check_swap(const World& world, const Creature& hero, const Creature& other) {
  const Level& level = world.level_of(hero);
  const bool has_a_tail = !other.is_hero() && other.as_monster().tail;
  if (other.has(Trait::trapped) || has_a_tail || holder_of(level, other) != nullptr ||
      !can_stand_on(level, other, hero.position)) {
    return Refusal::cannot_swap;
  }
  // Nobody is made a thief by a friend.
  if (other.is_hero() && would_make_a_thief(world, other, hero.position))
    return Refusal::cannot_swap;
  if (other.is_of_party()) return {};
  if (is_barred(other, hero)) return Refusal::unpaid;
  const bool stands_fast = other.office<Priest>() != nullptr ||
                           other.office<VaultGuard>() != nullptr || other.conditions.asleep ||
                           other.has(Trait::stationary);
  return stands_fast ? Refusal::in_the_way : Verdict();
}

Verdict check_step(const World& world, const Creature& hero, Direction direction) {
  const Level& level = world.level_of(hero);
  const Point square = hero.position + direction;
  const Creature* occupant = known_occupant(level, square);
  if (!is_able_to(level, hero, Ability::reach_out) ||
      (occupant != nullptr && occupant->is_hostile_to(hero)))
    return {};
  const Terrain terrain = level.seeming_terrain(square);
  if (is_solid(terrain)) return Refusal::blocked;
  if (is_liquid(terrain) && !can_stand_on(level, hero, square)) {
    return terrain == Terrain::lava ? Refusal::lava : Refusal::deep_water;
  }
  if (cuts_door_corner(level.terrain(hero.position), direction, terrain))
    return Refusal::diagonal_door;
  if (const Verdict refusal = check_shop_door(level, hero, square)) return refusal;
  if (const Verdict refusal = occupant != nullptr ? check_swap(world, hero, *occupant) : Verdict())
    return refusal;
  return check_ability(level, hero, Ability::walk);
}

void attack(const Stage& stage, Creature& hero, Creature& monster, Point square) {
  // The blow that finds a hidden monster out is lost.
  if (monster.is_concealed() && !party_perceives(stage.level, monster)) {
    unmask(stage, monster);
    monster.as_monster().has_fought_here = monster.is_hostile_to(hero);
    return;
  }
  if (!melee(stage, hero, monster) || stage.is_gone(monster)) return;
  cut_tail(stage, hero, monster, square);
  if (monster.is_pet()) mistreat(stage, hero, monster);
}

bool is_off_limits(const Creature& hero, const Creature& other) {
  return other.is_of_party() && other.side() != hero.id;
}

bool staggers(const Creature& hero, Rng& rng) {
  return hero.has(Trait::stunned) || (hero.has(Trait::confused) && !rng.one_in(5));
}

// A heavy load takes a hit point now and then, and at the last one the hero passes out.
void exert(const Stage& stage, Creature& hero) {
  const Load load = load_of(hero);
  if (load < Load::strained || hero.as_hero().turn % (load == Load::strained ? 30 : 10) != 0)
    return;
  if (hero.stats.hp == 1) return make_helpless(stage, hero, 10, Helplessness::fainted);
  stage.note(Fact::strained, hero);
  wound(stage, {}, hero, 1);
}

void walk(const Stage& stage, Creature& hero, Point square) {
  const Point from = hero.position;
  if (Creature* moved = stage.level.creature_at(square)) {
    if (is_shut(stage.level.terrain(square)) || check_swap(stage.world, hero, *moved))
      return stage.note(Fact::bumped, hero);
    if (moved->side() != hero.id) stage.note(Fact::swapped, hero, *moved);
    displace(stage, *moved, from);
  }
  step_to(stage, hero, square);
  if (stage.is_gone(hero) || hero.position == from) return;
  look_underfoot(stage, hero);
  exert(stage, hero);
}

}  // namespace

Verdict check(const Asker& asker, Move move) {
  return check_step(asker.world, asker.hero, move.direction);
}

Verdict check(const Asker& asker, Fight fight) {
  const Point square = square_towards(asker.level, asker.hero, fight.direction);
  const Creature* occupant = known_occupant(asker.level, square);
  return occupant != nullptr && is_off_limits(asker.hero, *occupant) ? Refusal::friend_there
                                                                     : Verdict();
}

Verdict check(const Asker& asker, GoUp /*up*/) {
  const auto& [world, level, hero] = asker;
  if (level.terrain(hero.position) != Terrain::stairs_up) return Refusal::no_stairs_up;
  return level.depth == 1 && !has_relic(world, hero) ? Refusal::way_out_shut : Verdict();
}

Verdict check(const Asker& asker, GoDown /*down*/) {
  const Terrain terrain = asker.level.terrain(asker.hero.position);
  return terrain == Terrain::stairs_down ? Verdict() : Refusal::no_stairs_down;
}

void perform(const Stage& stage, Creature& hero, Move move) {
  if (staggers(hero, stage.rng())) {
    move.direction = all_directions.at(stage.rng().below(all_directions.size()));
    if (check_step(stage.world, hero, move.direction)) return stage.note(Fact::staggered, hero);
  }
  const Point square = square_towards(stage.level, hero, move.direction);
  Creature* occupant = stage.level.creature_at(square);
  if (occupant != nullptr && (occupant->is_hostile_to(hero) || occupant->is_concealed())) {
    if (occupant->is_hostile_to(hero)) return attack(stage, hero, *occupant, square);
    return unmask(stage, *occupant);
  }
  if (hero.has(Trait::trapped)) return stage.note(Fact::struggled, hero);
  if (holder_of(stage.level, hero) != nullptr) return struggle(stage, hero);
  walk(stage, hero, square);
}

void perform(const Stage& stage, Creature& hero, Fight fight) {
  const Point square = square_towards(stage.level, hero, fight.direction);
  Creature* occupant = stage.level.creature_at(square);
  if (occupant == nullptr || is_off_limits(hero, *occupant))
    return stage.note(Fact::struck_nothing, hero);
  attack(stage, hero, *occupant, square);
}

void perform(const Stage& stage, Creature& hero, GoUp /*up*/) {
  const Exit exit = hero.depth == 1 ? Exit::escaped : Exit::stairs_up;
  stage.level.flag_to_leave({hero.id, exit, hero.depth - 1});
}

void perform(const Stage& stage, Creature& hero, GoDown /*down*/) {
  stage.level.flag_to_leave({hero.id, Exit::stairs_down, hero.depth + 1});
}

}  // namespace warren::deeds
