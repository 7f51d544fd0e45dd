#include "game/terrain/exposure.hpp"

#include "game/effects/apply.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/changes.hpp"

namespace warren::game {
namespace {

// The dice of terrain and hazards gain one for each 6 points of the level's danger.
Effects grown_with_danger(Effects effects, const Level& level) {
  constexpr int danger_per_die = 6;
  for (Effect& effect : effects) {
    if (effect.amount.count > 0 && effect.rule->purpose == Purpose::damage)
      effect.amount.count += level.danger() / danger_per_die;
  }
  return effects;
}

bool is_sure_footed(const Level& level, const Creature& hero) {
  return is_able_to(level, hero, Capability::climb) && !hero.has(Trait::confused) &&
         !hero.has(Trait::stunned);
}

bool is_in_own_time(const RuleContext& context, const Creature& creature) {
  const std::optional<CreatureId> hero = creature.side();
  return !hero || std::ranges::find(context.at_risk, *hero) != context.at_risk.end();
}

// Returns the hero who gets the credit for what a hazard does to a foe, or null.
Creature* hero_behind(const RuleContext& context, const Hazard& hazard, const Creature& victim) {
  const std::optional<CreatureId> id = hazard.origin.started_by;
  if (!id || std::ranges::find(context.at_risk, *id) == context.at_risk.end()) return nullptr;
  Creature& hero = context.level.creature(*id);
  return !context.is_gone(hero) && victim.is_hostile_to(hero) ? &hero : nullptr;
}

}  // namespace

std::vector<Point> safe_steps(const Level& level, const Creature& hero) {
  if (!is_sure_footed(level, hero)) return {};
  // An unknown trap or an unseen monster must not count, since the view shows the result.
  std::vector<Point> steps;
  for (const Direction way : all_directions) {
    const Point square = hero.position + way;
    const auto trap = level.traps.find(square);
    if (is_dependable(level, square) && is_ground(level.apparent_terrain(square)) &&
        known_occupant(level, square) == nullptr &&
        (trap == level.traps.end() || !trap->second.known))
      steps.push_back(square);
  }
  std::erase_if(steps, [&](Point square) {
    return has_harmful_hazard(level, hero, square) ||
           cuts_door_corner(level.terrain(hero.position), nearest_direction(hero.position, square),
                            level.terrain(square));
  });
  return steps;
}

bool is_a_foes_blow(const Hazard* hazard) {
  return hazard != nullptr && hazard->kind->is_announced && !hazard->origin.started_by;
}

bool has_no_answer(const Level& level, const Creature& hero) {
  return is_a_foes_blow(level.hazard_at(hero.position)) && safe_steps(level, hero).empty();
}

HazardsInView::HazardsInView(const Level& level, const Creature& hero)
    : sight_(hero.as_hero().sight),
      newest_id_(level.last_hazard_id),
      had_no_answer_(has_no_answer(level, hero)) {}

void HazardsInView::record(const Level& level, Creature& hero) const {
  const Hazard* hazard = level.hazard_at(hero.position);
  const bool was_in_view = hazard != nullptr && hazard->id <= newest_id_ &&
                           !(had_no_answer_ && is_a_foes_blow(hazard)) &&
                           sight_[index_of(hero.position)];
  hero.as_hero().faced_hazard = was_in_view ? hazard->id : 0;
}

void expose_to(const RuleContext& context, Creature& creature, const Hazard& hazard) {
  if (context.is_gone(creature) || !would_harm(hazard, creature) ||
      !is_in_own_time(context, creature))
    return;
  if (creature.is_hero() && (creature.as_hero().faced_hazard != hazard.id ||
                             swallower_of(context.level, creature) != nullptr))
    return;
  apply_effects(grown_with_danger(hazard.kind->effects, context.level),
                {.context = context,
                 .user = hero_behind(context, hazard, creature),
                 .target = creature,
                 .cause = hazard.kind->appearance.name});
}

void expose_to_surroundings(const RuleContext& context, Creature& creature) {
  const Hazard* hazard = context.level.hazard_at(creature.position);
  if (hazard != nullptr && !hazard->kind->is_announced)
    expose_to(context, creature, Hazard(*hazard));
}

void tread_on_ground(const RuleContext& context, Creature& creature) {
  const Point square = creature.position;
  const TerrainKind* ground = special_kind_at(context.level, square);
  if (ground == nullptr || context.is_gone(creature) || is_airborne(creature)) return;
  change_terrain(context, square, TerrainCause::step, origin_of(context, &creature));
  if (ground->is_wet) {
    creature.conditions.turns_left.erase(Trait::burning);
    creature.conditions.given_by.erase(Trait::burning);
  }
  if (affects(*ground, creature)) {
    apply_effects(grown_with_danger(ground->effects, context.level),
                  {.context = context, .target = creature, .cause = ground->appearance.name});
  }
}

}  // namespace warren::game
