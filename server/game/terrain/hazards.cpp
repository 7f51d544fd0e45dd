#include "game/terrain/hazards.hpp"

#include <algorithm>

#include "game/primitives/ground.hpp"
#include "game/terrain/changes.hpp"
#include "game/terrain/exposure.hpp"

namespace warren::game {
namespace {

void place(const RuleContext& context, Point square, const Hazard& hazard) {
  Level& level = context.level;
  level.set_hazard(square, hazard);
  for (const CreatureId id : level.heroes) {
    const Creature& hero = level.creature(id);
    if (step_distance(hero.position, square) <= 1 && does_harm(hazard.kind->effects) &&
        !is_spared_by_origin(hazard, hero))
      context.emit_alarm(hero, Alarm::ailing);
  }
}

// A cloud takes only empty squares, and nothing hides the mark of a blow.
bool gives_way(const HazardKind& old, const HazardKind& next) {
  return &old != &next && !old.is_announced && (next.is_announced || next.drift == 0);
}

void drift(const RuleContext& context, Point square, Hazard cloud) {
  --cloud.drift_left;
  for (const Direction way : straight_directions) {
    const Point next = square + way;
    if (is_clear(context.level.apparent_terrain(next)) && context.level.hazard_at(next) == nullptr)
      place(context, next, cloud);
  }
}

void spread(const RuleContext& context, Point square, const Hazard& hazard) {
  const EnumSet<Impact> impacts = impacts_in(hazard.kind->effects);
  hit_square(context, square, impacts, hazard.origin);
  for (const Direction way : all_directions) {
    if (reacts_to(context.world, context.level, square + way, impacts) &&
        context.rng().percent(hazard.kind->spread_percent))
      hit_square(context, square + way, impacts, hazard.origin);
  }
}

void finish(const RuleContext& context, Point square, const Hazard& hazard) {
  const HazardKind& kind = *hazard.kind;
  context.level.remove_hazard(square);
  if (kind.is_announced) {
    context.emit_change(kind.says, square);
    if (Creature* victim = context.level.creature_at(square)) expose_to(context, *victim, hazard);
    hit_square(context, square, impacts_in(kind.effects), hazard.origin);
  }
  if (kind.spread_percent > 0) spread(context, square, hazard);
  spill(context, square, kind.leaves, hazard.origin);
}

}  // namespace

void add_hazard(const RuleContext& context, Point square, const HazardKind& kind,
                const Origin& origin) {
  const Level& level = context.level;
  if (!is_clear(level.apparent_terrain(square))) return;
  const TerrainKind* ground = kind_at(*context.world.content, level, square);
  if (kind.is_doused && ground != nullptr && ground->is_wet) return;
  if (const Hazard* old = level.hazard_at(square); old != nullptr && !gives_way(*old->kind, kind))
    return;
  // The turn in which a blow is announced has yet to end, and does not count as a warning.
  const int turns = roll(kind.turns, context.rng()) + (kind.is_announced ? 1 : 0);
  place(context, square,
        {.kind = &kind, .turns_left = turns, .drift_left = kind.drift, .origin = origin});
}

void announce_blow(const RuleContext& context, std::vector<Point> squares, const HazardKind& kind,
                   const Origin& origin) {
  const auto is_marked = [&](Point square) {
    return std::ranges::find(squares, square) != squares.end();
  };
  for (const CreatureId id : context.level.heroes) {
    const Creature& hero = context.level.creature(id);
    if (!is_marked(hero.position)) continue;
    const std::vector<Point> steps = safe_steps(context.level, hero);
    if (std::ranges::all_of(steps, is_marked))
      std::erase(squares, steps.empty() ? hero.position : context.rng().pick(steps));
  }
  for (const Point square : squares) add_hazard(context, square, kind, origin);
}

void tick_hazards(const RuleContext& context) {
  Level& level = context.level;
  std::vector<std::pair<Point, Hazard>> paced;
  paced.reserve(level.hazards.size());
  for (auto& [square, hazard] : level.hazards) {
    // A cloud that no hero started must not hang in one hero's way while another thinks.
    if (hazard.kind->drift > 0 && !hazard.origin.started_by) hazard.origin.paced_by.reset();
    if (!is_paced_now(context, square, hazard.origin)) continue;
    --hazard.turns_left;
    paced.emplace_back(square, hazard);
    hazard.drift_left = 0;
  }
  for (const auto& [square, hazard] : paced) {
    if (const Hazard* now = level.hazard_at(square); now == nullptr || now->id != hazard.id)
      continue;
    if (hazard.turns_left <= 0) {
      finish(context, square, hazard);
    } else if (hazard.drift_left > 0) {
      drift(context, square, hazard);
    } else if (hazard.kind->spread_percent > 0 && !hazard.kind->is_announced) {
      spread(context, square, hazard);
    }
  }
}

void catch_up_hazards(Level& level, int turns) {
  std::vector<Point> ended;
  for (auto& [square, hazard] : level.hazards) {
    hazard.turns_left -= std::max(0, turns);
    if (hazard.turns_left <= 0) ended.push_back(square);
  }
  for (const Point square : ended) level.remove_hazard(square);
}

}  // namespace warren::game
