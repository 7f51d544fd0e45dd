#include "game/terrain/changes.hpp"

#include <array>
#include <utility>

#include "game/dungeon/traps.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/hazards.hpp"

namespace warren::game {
namespace {

constexpr auto causes_of_impacts =
    std::to_array<std::pair<Impact, TerrainCause>>({{Impact::fire, TerrainCause::fire},
                                                    {Impact::cold, TerrainCause::cold},
                                                    {Impact::water, TerrainCause::water},
                                                    {Impact::shock, TerrainCause::shock},
                                                    {Impact::blow, TerrainCause::blow},
                                                    {Impact::missile, TerrainCause::blow}});

bool may_become(const RuleContext& context, Point square, const TerrainKind& kind) {
  if (context.level.squares[square].facade) return false;
  const Creature* occupant = context.level.creature_at(square);
  if (occupant == nullptr || is_ground(kind.acts_as)) return true;
  return is_clear(kind.acts_as) && (context.is_gone(*occupant) || !occupant->is_party_member());
}

void become(const RuleContext& context, Point square, const TerrainKind& kind,
            const Origin& origin) {
  Level& level = context.level;
  level.set_terrain(square, kind, origin);
  if (const Hazard* hazard = level.hazard_at(square);
      hazard != nullptr && hazard->kind->is_doused && kind.is_wet)
    level.remove_hazard(square);
  if (kind.is_dependable) return;
  // A step that was typed before the ground fell must not be played as a jump.
  for (const CreatureId id : level.heroes) {
    if (has_no_footing(kind.acts_as) && adjacent(level.creature(id).position, square))
      context.emit_alarm(level.creature(id), Alarm::ailing);
  }
  level.traps.erase(square);
  if (!is_ground(kind.acts_as)) level.engravings.erase(square);
  if (auto pile = level.piles.extract(square)) {
    for (Item& item : pile.mapped()) put_down(level, square, std::move(item));
  }
}

bool may_be_covered(const RuleContext& context, Point square, const TerrainKind& ground) {
  const Level& level = context.level;
  const TerrainKind* old = special_kind_at(level, square);
  if (!is_ordinary_floor(level, square) || (old != nullptr && old->is_wet) ||
      level.traps.contains(square) || level.place_at(square) != SpecialRoom::none ||
      !may_become(context, square, ground))
    return false;
  return ground.is_dependable ||
         (level.creature_at(square) == nullptr && can_be_bypassed(level, square));
}

// A shop's goods and a hero's bound kit are accounted for elsewhere, so they are left alone.
void burn_items(const RuleContext& context, Point square) {
  Level& level = context.level;
  const auto pile = level.piles.find(square);
  if (pile == level.piles.end()) return;
  const auto burns = [&](const Item& item) {
    return (item.remains || item.kind->family == Family::scroll) && !item.tag && !item.bound_to &&
           item.kind != context.world.content->relic;
  };
  for (const Item& item : pile->second) {
    if (!burns(item)) continue;
    use_up(context, item);
    for (const CreatureId id : level.heroes) {
      if (sees(level.creature(id), square))
        context.emit_fact(Fact::items_burnt, level.creature(id), describe(context.world, item));
    }
  }
  std::erase_if(pile->second, burns);
  if (pile->second.empty()) level.piles.erase(pile);
}

}  // namespace

Origin origin_of(const RuleContext& context, const Creature* creature) {
  if (const auto hero = creature != nullptr ? creature->side() : std::nullopt)
    return {creature->id, hero};
  return {.paced_by =
              context.at_risk.empty() ? std::nullopt : std::optional(context.at_risk.front())};
}

bool change_terrain(const RuleContext& context, Point square, TerrainCause cause,
                    const Origin& origin) {
  const TerrainKind* kind = kind_at(*context.world.content, context.level, square);
  if (kind == nullptr || !kind->changes_by(cause)) return false;
  const TerrainChange& change = kind->change_by(cause);
  if (!may_become(context, square, *change.into)) return false;
  context.emit_change(kind->says, square);
  become(context, square, *change.into, origin);
  spill(context, square, change.spill, origin);
  return true;
}

void spill(const RuleContext& context, Point centre, const Spill& what, const Origin& origin) {
  if (what.is_empty()) return;
  for (int y = centre.y - what.radius; y <= centre.y + what.radius; ++y) {
    for (Point square{centre.x - what.radius, y}; square.x <= centre.x + what.radius; ++square.x) {
      if (!is_clear(context.level.terrain(square)) ||
          !has_clear_line(context.level, centre, square))
        continue;
      if (what.hazard != nullptr) add_hazard(context, square, *what.hazard, origin);
      if (what.ground != nullptr && may_be_covered(context, square, *what.ground))
        become(context, square, *what.ground, origin);
    }
  }
}

void hit_square(const RuleContext& context, Point square, EnumSet<Impact> impacts,
                const Origin& origin) {
  if (const Hazard* hazard = context.level.hazard_at(square)) {
    const HazardKind& kind = *hazard->kind;
    if (kind.burns_into != nullptr && impacts.contains(Impact::fire)) {
      context.level.remove_hazard(square);
      add_hazard(context, square, *kind.burns_into, origin);
    } else if (kind.is_doused && impacts.overlaps({Impact::water, Impact::cold})) {
      context.level.remove_hazard(square);
    }
  }
  for (const auto& [impact, cause] : causes_of_impacts) {
    if (impacts.contains(impact) && change_terrain(context, square, cause, origin)) break;
  }
  const Hazard* left = context.level.hazard_at(square);
  if (left != nullptr && left->kind->spread_percent > 0 && impacts.contains(Impact::fire))
    burn_items(context, square);
}

bool reacts_to(const World& world, const Level& level, Point square, EnumSet<Impact> impacts) {
  if (const Hazard* hazard = level.hazard_at(square);
      hazard != nullptr && hazard->kind->burns_into != nullptr && impacts.contains(Impact::fire))
    return true;
  const TerrainKind* kind = kind_at(*world.content, level, square);
  return kind != nullptr && std::ranges::any_of(causes_of_impacts, [&](const auto& pair) {
           return impacts.contains(pair.first) && kind->changes_by(pair.second);
         });
}

bool is_paced_now(const RuleContext& context, Point square, Origin& origin) {
  if (!origin.paced_by || !std::ranges::binary_search(context.level.heroes, *origin.paced_by))
    origin.paced_by = nearest_hero(context.level, square);
  return std::ranges::find(context.at_risk, *origin.paced_by) != context.at_risk.end();
}

void tick_terrain(const RuleContext& context) {
  std::vector<std::pair<Point, Origin>> due;
  for (auto& [square, timer] : context.level.timers) {
    if (!is_paced_now(context, square, timer.origin)) continue;
    timer.turns_left = std::max(0, timer.turns_left - 1);
    if (timer.turns_left == 0) due.emplace_back(square, timer.origin);
  }
  for (auto& [square, origin] : due) {
    // What nobody started, such as a vent, keeps passing to whoever is nearest.
    if (!origin.started_by) origin.paced_by.reset();
    change_terrain(context, square, TerrainCause::time, origin);
  }
}

}  // namespace warren::game
