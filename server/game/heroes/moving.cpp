// A hero's steps, melee attacks and use of stairs.
#include "game/combat/damage.hpp"
#include "game/combat/melee.hpp"
#include "game/combat/reactions.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/stepping.hpp"
#include "game/heroes/handlers.hpp"
#include "game/heroes/obstacles.hpp"
#include "game/items/bills.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/worms.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/changes.hpp"

namespace warren::game::actions {
namespace {

// A shopkeeper who is watching keeps debtors in, and heroes with digging tools out.
CheckResult check_shop_door(const Level& level, const Creature& hero, Point square) {
  const Creature* keeper = keeper_of_shop(level);
  if (keeper == nullptr || keeper->is_hostile_to(hero) || keeper->conditions.asleep ||
      keeper->is_helpless() || keeper->has(Trait::held) || !can_see_clearly(*keeper, hero) ||
      !party_perceives(level, *keeper)) {
    return {};
  }
  const Shopkeeper& shop = *keeper->office<Shopkeeper>();
  if (step_distance(keeper->position, shop.post.square) > 1) return {};
  if (hero.position == shop.door && square == shop.post.square && digging_tool_of(hero) != nullptr)
    return Refusal::no_picks;
  const bool is_leaving = hero.position == shop.post.square && square == shop.door;
  return is_leaving && is_stopped_at_door(*keeper, hero) ? Refusal::unpaid : CheckResult();
}

CheckResult check_swap(const World& world, const Creature& hero, const Creature& other) {
  const Level& level = world.level_of(hero);
  const bool has_a_tail = !other.is_hero() && other.as_monster().tail;
  if (other.has(Trait::trapped) || has_a_tail || holder_of(level, other) != nullptr ||
      !can_stand_on(level, other, hero.position)) {
    return Refusal::cannot_swap;
  }
  // A swap must not make a thief of the other hero.
  if (other.is_hero() && would_make_a_thief(world, other, hero.position))
    return Refusal::cannot_swap;
  if (other.is_party_member()) return {};
  if (is_stopped_at_door(other, hero)) return Refusal::unpaid;
  const bool refuses_to_move = other.office<Priest>() != nullptr ||
                               other.office<VaultGuard>() != nullptr || other.conditions.asleep ||
                               other.has(Trait::stationary);
  return refuses_to_move ? Refusal::in_the_way : CheckResult();
}

bool is_a_jump(const Level& level, const Creature& hero, Point square) {
  return level.terrain(square) == Terrain::chasm && !can_stand_on(level, hero, square);
}

CheckResult check_step(const World& world, const Creature& hero, Direction direction) {
  const Level& level = world.level_of(hero);
  const Point square = hero.position + direction;
  const Creature* occupant = known_occupant(level, square);
  if (!is_able_to(level, hero, Capability::reach_out) ||
      (occupant != nullptr && occupant->is_hostile_to(hero)))
    return {};
  const Terrain terrain = level.apparent_terrain(square);
  if (terrain == Terrain::obstacle) {
    const CheckResult refusal = check_obstacle(level, hero, square);
    if (refusal || !level.squares[square].kind->is_pushable) return refusal;
  } else if (is_solid(terrain)) {
    return Refusal::blocked;
  }
  if (is_a_jump(level, hero, square)) {
    if (const CheckResult refusal =
            occupant != nullptr ? Refusal::cannot_swap : check_jump(world, hero))
      return refusal;
  }
  if (is_liquid(terrain) && !can_stand_on(level, hero, square)) {
    return terrain == Terrain::lava ? Refusal::lava : Refusal::deep_water;
  }
  if (cuts_door_corner(level.terrain(hero.position), direction, terrain))
    return Refusal::diagonal_door;
  if (const CheckResult refusal = check_shop_door(level, hero, square)) return refusal;
  if (const CheckResult refusal =
          occupant != nullptr ? check_swap(world, hero, *occupant) : CheckResult())
    return refusal;
  return check_capability(level, hero, Capability::walk);
}

void attack(const RuleContext& context, Creature& hero, Creature& monster, Point square) {
  // An attack that discovers a hidden monster only reveals it.
  if (monster.is_concealed() && !party_perceives(context.level, monster)) {
    unmask(context, monster);
    monster.as_monster().has_fought_here = monster.is_hostile_to(hero);
    return;
  }
  if (!melee(context, hero, monster) || context.is_gone(monster)) return;
  cut_tail(context, hero, monster, square);
  if (monster.is_pet()) mistreat(context, hero, monster);
}

bool is_off_limits(const Creature& hero, const Creature& other) {
  return other.is_party_member() && other.side() != hero.id;
}

bool staggers(const Creature& hero, Rng& rng) {
  return hero.has(Trait::stunned) || (hero.has(Trait::confused) && !rng.one_in(5));
}

// A heavy load takes a hit point now and then, and at the last one the hero passes out.
void apply_load_strain(const RuleContext& context, Creature& hero) {
  const Encumbrance load = encumbrance_of(hero);
  if (load < Encumbrance::strained ||
      hero.as_hero().turn % (load == Encumbrance::strained ? 30 : 10) != 0)
    return;
  if (hero.stats.hp == 1) return make_helpless(context, hero, 10, Helplessness::fainted);
  context.emit_fact(Fact::strained, hero);
  deal_damage(context, {}, hero, 1);
}

void walk(const RuleContext& context, Creature& hero, Point square) {
  const Point from = hero.position;
  // Out of a fight a step is only a step, so that exploring never starts one.
  const bool may_react =
      !abilities_of(hero, Trigger::step).empty() && is_in_a_fight(context.level, hero);
  if (Creature* moved = context.level.creature_at(square)) {
    if (is_shut(context.level.terrain(square)) || check_swap(context.world, hero, *moved))
      return context.emit_fact(Fact::bumped, hero);
    if (moved->side() != hero.id) context.emit_fact(Fact::swapped, hero, *moved);
    displace(context, *moved, from);
  }
  step_to(context, hero, square);
  if (context.is_gone(hero) || hero.position == from) return;
  handle_items_underfoot(context, hero);
  apply_load_strain(context, hero);
  // A reaction to a step is aimed at the next square in the same direction.
  if (may_react && hero.position == square)
    react(context, hero, Trigger::step, square + nearest_direction(from, square));
}

}  // namespace

CheckResult check(const ActionContext& context, Move move) {
  return check_step(context.world, context.hero, move.direction);
}

CheckResult check(const ActionContext& context, Fight fight) {
  const Point square = square_towards(context.level, context.hero, fight.direction);
  const Creature* occupant = known_occupant(context.level, square);
  return occupant != nullptr && is_off_limits(context.hero, *occupant) ? Refusal::friend_there
                                                                       : CheckResult();
}

CheckResult check(const ActionContext& context, GoUp /*up*/) {
  const auto& [world, level, hero] = context;
  if (level.terrain(hero.position) != Terrain::stairs_up) return Refusal::no_stairs_up;
  return level.id.depth == 1 && !has_relic(world, hero) ? Refusal::way_out_shut : CheckResult();
}

CheckResult check(const ActionContext& context, GoDown /*down*/) {
  const auto& [world, level, hero] = context;
  const std::optional<LevelId> to = destination_of_stairs(level, hero.position);
  if (!to || to->depth < level.id.depth) return Refusal::no_stairs_down;
  return to->branch == level.id.branch && boss_of(level) != nullptr ? Refusal::sealed
                                                                    : CheckResult();
}

void perform(const RuleContext& context, Creature& hero, Move move) {
  if (staggers(hero, context.rng())) {
    move.direction = all_directions.at(context.rng().below(all_directions.size()));
    // Nobody staggers over an edge, or gives up a key by accident.
    const Terrain ahead = context.level.terrain(hero.position + move.direction);
    if (check_step(context.world, hero, move.direction) || ahead == Terrain::chasm ||
        ahead == Terrain::obstacle)
      return context.emit_fact(Fact::staggered, hero);
  }
  const Point square = square_towards(context.level, hero, move.direction);
  Creature* occupant = context.level.creature_at(square);
  if (occupant != nullptr && (occupant->is_hostile_to(hero) || occupant->is_concealed())) {
    if (occupant->is_hostile_to(hero)) return attack(context, hero, *occupant, square);
    return unmask(context, *occupant);
  }
  if (hero.has(Trait::trapped)) return context.emit_fact(Fact::struggled, hero);
  if (holder_of(context.level, hero) != nullptr) return struggle(context, hero);
  if (is_a_jump(context.level, hero, square)) return jump_into_chasm(context, hero);
  if (context.level.terrain(square) == Terrain::obstacle &&
      !move_into_obstacle(context, hero, square))
    return;
  walk(context, hero, square);
}

void perform(const RuleContext& context, Creature& hero, Fight fight) {
  const Point square = square_towards(context.level, hero, fight.direction);
  Creature* occupant = context.level.creature_at(square);
  if (occupant == nullptr &&
      change_terrain(context, square, TerrainCause::blow, origin_of(context, &hero)))
    return;
  if (occupant == nullptr || is_off_limits(hero, *occupant))
    return context.emit_fact(Fact::struck_nothing, hero);
  attack(context, hero, *occupant, square);
}

void perform(const RuleContext& context, Creature& hero, GoUp /*up*/) {
  const LevelId to = destination_of_stairs(context.level, hero.position).value();
  context.level.flag_to_leave({hero.id, to.depth == 0 ? Exit::escaped : Exit::stairs_up, to});
}

void perform(const RuleContext& context, Creature& hero, GoDown /*down*/) {
  context.level.flag_to_leave(
      {hero.id, Exit::stairs_down, destination_of_stairs(context.level, hero.position).value()});
}

}  // namespace warren::game::actions
