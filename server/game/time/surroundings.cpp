#include "game/time/surroundings.hpp"

#include "game/primitives/placement.hpp"
#include "game/terrain/changes.hpp"
#include "game/terrain/circuits.hpp"
#include "game/terrain/exposure.hpp"
#include "game/terrain/hazards.hpp"

namespace warren::game {
namespace {

// A region's event comes only to a hero who has stood still, so that it does not break up a walk.
void try_region_event(const RuleContext& context, const Creature& hero) {
  const Region* region = context.level.region;
  const std::vector<Point>& trail = hero.as_hero().trail;
  if (region == nullptr || region->event == nullptr || context.is_gone(hero) || trail.empty() ||
      trail.front() != hero.position || context.level.squares[hero.position].secluded ||
      !context.rng().one_in(region->turns_per_event))
    return;
  std::vector<Point> squares{hero.position};
  for (const Direction way : all_directions) {
    const Creature* beside = context.level.creature_at(hero.position + way);
    if ((beside == nullptr || !beside->is_party_member()) && context.rng().one_in(2))
      squares.push_back(hero.position + way);
  }
  announce_blow(context, squares, *region->event, {.paced_by = hero.id});
}

}  // namespace

void tick_surroundings(World& world, const Clock& clock, Events& events) {
  Level& level = world.levels.at(clock.level_id);
  const RuleContext context{world, level, events, clock.heroes};
  // The event comes first, so that this turn's tick leaves it exactly one move of warning.
  for (const CreatureId id : clock.heroes) try_region_event(context, level.creature(id));
  if (!level.hazards.empty()) {
    for (const CreatureId id : clock.heroes) expose_to_surroundings(context, level.creature(id));
    for (const CreatureId id : std::vector(level.chain)) {
      if (clock.paces(id)) expose_to_surroundings(context, level.creature(id));
    }
    tick_hazards(context);
  }
  tick_terrain(context);
  update_circuits(context, nullptr);
}

}  // namespace warren::game
