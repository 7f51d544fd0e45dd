#include "game/combat/delivery.hpp"

#include <algorithm>
#include <set>

#include "game/combat/damage.hpp"
#include "game/combat/melee.hpp"
#include "game/combat/missiles.hpp"
#include "game/combat/targeting.hpp"
#include "game/combat/terrain_effects.hpp"
#include "game/effects/apply.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

void apply_list(const RuleContext& context, const AbilityUse& use, const Effects& effects,
                Creature& target) {
  const bool names_item = use.item != nullptr && use.user.is_hero();
  apply_effects(effects, {.context = context,
                          .user = &use.user,
                          .target = target,
                          .cause = names_item ? with_article(use.item->name.one) : "",
                          .item = use.item,
                          .ability = &use.ability,
                          .blessing = use.blessing,
                          .aim = use.aim,
                          .choice = use.choice});
}

// What is cast straight on a creature is resisted, even in sleep. Anything else is dodged, which
// takes an alert target.
bool is_saved_against(const RuleContext& context, const AbilityUse& use, Creature& met) {
  const bool flies = use.ability.shape != AreaShape::creature;
  const bool may_save = !flies || (can_dodge(met) && swallower_of(context.level, use.user) != &met);
  start_attack(context, use.user, met);
  if (!does_harm(use.ability.effects) || !may_save || !saves_against_magic(met, context.rng()))
    return false;
  context.emit_fact(flies ? Fact::dodged : Fact::unharmed, met);
  return true;
}

// Returns false if the ability has an attack, and it missed.
bool attack_lands(const RuleContext& context, const AbilityUse& use, Creature& met) {
  const AttackStyle style{use.ability.damage_percent, use.ability.accuracy, true};
  if (use.ability.attack == AttackKind::weapon) return melee(context, use.user, met, style);
  if (use.ability.attack == AttackKind::none) return true;
  const Item* missile = best_missile(use.user);
  return missile != nullptr && strike_with_missile(context, use.user, met, Item(*missile), style);
}

// Returns true if the ray was reflected.
bool hit_with_ray(const RuleContext& context, const AbilityUse& use, Creature& met) {
  const bool may_dodge = can_dodge(met);
  start_attack(context, use.user, met);
  if (met.has(Trait::reflects)) {
    context.emit_fact(Fact::reflected, met);
    return true;
  }
  if (may_dodge && saves_against_magic(met, context.rng())) {
    context.emit_fact(Fact::dodged, met);
  } else {
    if (met.is_hero() && !use.user.is_hero()) context.emit_fact(Fact::struck_by_ray, met);
    land_on(context, use, met);
  }
  return false;
}

// A ray allows a saving throw to any creature that can dodge, and can hit its own user. A bounce
// uses up one step of its range.
void shoot_ray(const RuleContext& context, const AbilityUse& use, Point through) {
  const IsOpen is_open = open_squares_of(context.level);
  Course course(use.user.position, through);
  std::set<CreatureId> met_heroes;
  Flight flight{.is_ray = true};
  for (int left = use.ability.range; left > 0; --left) {
    if (!course.advance(is_open)) course.bounce(is_open);
    flight.squares.push_back(course.square());
    Creature* met = context.level.creature_at(course.square());
    if (met == nullptr || !acts_on(context, use, *met)) continue;
    // A monster's ray hits each hero only once, so a lucky bounce cannot kill a hero outright.
    if (met->is_hero() && !use.user.is_hero() && !met_heroes.insert(met->id).second) continue;
    if (hit_with_ray(context, use, *met)) course.reverse();
  }
  context.emit_flight(std::move(flight));
}

// An item's bolt is drawn like a ray. Otherwise its look would tell one unknown wand from another.
void show_flight(const RuleContext& context, const AbilityUse& use,
                 const std::vector<Creature*>& reached) {
  const Ability& ability = use.ability;
  if (!is_aimed(ability.shape) || ability.shape == AreaShape::direction) return;
  if (ability.radius == 0 && ability.shape == AreaShape::creature) return;
  if (ability.leaves.hazard != nullptr && ability.leaves.hazard->is_announced) return;
  Flight flight{area_of(context.level, use), "*", ability.shape != AreaShape::bolt};
  if (ability.shape == AreaShape::bolt && !reached.empty()) {
    const auto last = std::ranges::find_if(
        flight.squares, [&](Point square) { return reached.front()->covers(square); });
    flight.squares.erase(last + 1, flight.squares.end());
  }
  if (use.item != nullptr || ability.attack == AttackKind::missile) flight.glyph.clear();
  flight.is_ray = flight.is_ray || use.item != nullptr;
  context.emit_flight(std::move(flight));
}

void reach_targets(const RuleContext& context, const AbilityUse& use) {
  const Point from = use.user.position;
  const Point through = aimed_square(from, use.aim.value_or(from));
  const AreaShape shape = use.ability.shape;
  if (use.item != nullptr && is_aimed(shape) && through == from)
    return land_on(context, use, use.user);
  const bool is_ray = shape == AreaShape::ray && through != from;
  if (is_ray && is_able_to(context.level, use.user, Capability::reach_out))
    return shoot_ray(context, use, through);

  const std::vector<Creature*> reached = creatures_reached(context, use);
  show_flight(context, use, reached);
  for (Creature* met : reached) {
    // A ray from inside a monster always hits it, exactly once.
    if (is_ray) start_attack(context, use.user, *met);
    land_on(context, use, *met);
  }
}

}  // namespace

void deliver(const RuleContext& context, const AbilityUse& use) {
  // The aim is fixed before the user moves, so that a direction keeps its meaning.
  AbilityUse fixed = use;
  if (use.aim && !use.ability.before.empty()) fixed.aim = aimed_square(use.user.position, *use.aim);
  apply_list(context, fixed, use.ability.before, use.user);
  const bool fell_short =
      fixed.aim && purposes_of(use.ability).contains(Purpose::approach) &&
      step_distance(use.user.position, aimed_square(use.user.position, *fixed.aim)) > 1;
  if (fell_short) {
    context.emit_fact(Fact::blocked, use.user);
  } else {
    const TerrainEffects terrain_effects(context, fixed);
    reach_targets(context, fixed);
    terrain_effects.apply();
  }
  apply_list(context, fixed, use.ability.after, use.user);
}

void land_on(const RuleContext& context, const AbilityUse& use, Creature& met) {
  const Ability& ability = use.ability;
  if (context.is_gone(met)) return;
  if (is_aided(context, use, met)) {
    if (ability.shape == AreaShape::none) apply_list(context, use, ability.effects, met);
    return apply_list(context, use, ability.aid, met);
  }
  if (&met != &use.user) {
    // A user who has died, as one that explodes has, still has effects, but can strike no blow.
    if (ability.attack != AttackKind::none && context.is_gone(use.user)) return;
    if (ability.allows_save && is_saved_against(context, use, met)) return;
    if (!attack_lands(context, use, met)) return;
  }
  apply_list(context, use, ability.effects, met);
}

void perform_ability(const RuleContext& context, const AbilityUse& use) {
  Creature& user = use.user;
  const Ability ability = with_talents(user, use.ability);
  const auto start_cooldown = [&] {
    if (ability.cooldown > 0) user.cooldowns[ability.key] = ability.cooldown;
  };
  if (!ability.key.empty())
    context.emit(AbilityUsed{snapshot_of(context.level, user), &use.ability});
  if (!user.is_dead()) user.stats.hp = std::max(1, user.stats.hp - hp_cost_of(user, ability));
  start_cooldown();
  deliver(context, {ability, user, use.aim, use.target});
  start_cooldown();  // An ability that shortens cooldowns does not shorten its own.
}

}  // namespace warren::game
