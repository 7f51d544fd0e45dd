#include "game/combat/terrain_effects.hpp"

#include <algorithm>

#include "core/trajectory.hpp"
#include "game/combat/damage.hpp"
#include "game/combat/targeting.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/openings.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sides.hpp"
#include "game/terrain/changes.hpp"
#include "game/terrain/hazards.hpp"

namespace warren::game {
namespace {

constexpr int conduction_range = 4;

bool contains(const std::vector<Point>& squares, Point square) {
  return std::ranges::find(squares, square) != squares.end();
}

bool is_wet(const RuleContext& context, Point square) {
  const TerrainKind* kind = kind_at(*context.world.content, context.level, square);
  return kind != nullptr && kind->is_wet;
}

// A bolt gets no further than the first creature that it hits.
std::vector<Point> squares_hit(const RuleContext& context, const AbilityUse& use) {
  if (use.ability.shape == AreaShape::none || use.ability.shape == AreaShape::direction)
    return {use.user.position};
  std::vector<Point> squares = area_of(context.level, use);
  const auto stop = std::ranges::find_if(squares, [&](Point square) {
    const Creature* met = context.level.creature_at(square);
    return use.ability.shape == AreaShape::bolt && met != nullptr && acts_on(context, use, *met);
  });
  if (stop != squares.end()) squares.erase(stop + 1, squares.end());
  return squares;
}

// Against a party, a boss marks the area around every hero in its fight.
std::vector<Point> squares_left_on(const RuleContext& context, const AbilityUse& use,
                                   std::vector<Point> squares) {
  const Ability& ability = use.ability;
  if (ability.at != nullptr) return squares_named_by(context.world, use.user, ability);
  if (!use.user.has(Trait::boss) || !is_aimed(ability.shape)) return squares;
  for (const CreatureId id : context.at_risk) {
    for (const Point square :
         area_of(context.level, {ability, use.user, context.level.creature(id).position})) {
      if (!contains(squares, square)) squares.push_back(square);
    }
  }
  return squares;
}

void leave(const RuleContext& context, const AbilityUse& use, const std::vector<Point>& squares) {
  const Spill& what = use.ability.leaves;
  const Origin origin = origin_of(context, &use.user);
  if (what.hazard != nullptr && what.hazard->is_announced && !origin.started_by && what.radius == 0)
    return announce_blow(context, squares, *what.hazard, origin);
  for (const Point square : squares) spill(context, square, what, origin);
}

// Each hero in the fight after the first brings one more.
void call_for_help(const RuleContext& context, const AbilityUse& use) {
  const Ability& ability = use.ability;
  Level& level = context.level;
  std::vector<Point> places = ability.at != nullptr
                                  ? squares_named_by(context.world, use.user, ability)
                                  : std::vector<Point>{};
  if (places.empty()) places = {use.user.position};
  const int count = ability.call_count + std::max(0, static_cast<int>(context.at_risk.size()) - 1);
  for (int left = count; left > 0 && can_spawn(context.world, level, *ability.calls); --left) {
    const Point square = nearest_free_square(level, context.rng().pick(places));
    Creature& helper = spawn_monster(context.world, level, *ability.calls, square, context.rng());
    helper.as_monster().attitude = {};
    helper.stats.experience = 0;  // They never run out, so they could otherwise be farmed.
    context.emit_fact(Fact::called_up, use.user, with_article(helper.name()));
  }
}

}  // namespace

TerrainEffects::TerrainEffects(const RuleContext& context, const AbilityUse& use)
    : context_(context), use_(use), impacts_(impacts_in(use.ability.effects)) {
  const bool is_at_user =
      use.ability.shape == AreaShape::none || (is_aimed(use.ability.shape) && !use.aim);
  if (is_at_user || !is_able_to(context.level, use.user, Capability::reach_out)) impacts_ = {};
  if (impacts_ == EnumSet<Impact>{} && use.ability.leaves.is_empty()) return;
  squares_ = squares_hit(context, use);
  if (impacts_.contains(Impact::shock)) find_waders();
}

void TerrainEffects::find_waders() {
  std::vector<Point> water;
  std::ranges::copy_if(squares_, std::back_inserter(water),
                       [&](Point square) { return is_wet(context_, square); });
  std::size_t next = 0;
  for (int step = 0; step < conduction_range; ++step) {
    for (const std::size_t end = water.size(); next < end; ++next) {
      for (const Direction way : all_directions) {
        const Point square = water[next] + way;
        if (is_wet(context_, square) && !contains(water, square)) water.push_back(square);
      }
    }
  }
  for (const Point square : water) {
    Creature* met = context_.level.creature_at(square);
    if (met != nullptr && met->position == square && !contains(squares_, square) &&
        !is_airborne(*met) && are_enemies(use_.user, *met) &&
        !shot_passes_by(context_, use_.user, *met) && !resists(*met, Impact::shock))
      waders_.push_back({met, met->stats.hp});
  }
}

void TerrainEffects::shock_waders() const {
  const auto shock = std::ranges::find_if(
      use_.ability.effects, [](const Effect& one) { return one.rule->impact == Impact::shock; });
  for (const auto& [creature, hp] : waders_) {
    // One that has been hurt since was reached by a combination.
    if (context_.is_gone(*creature) || creature->stats.hp < hp) continue;
    start_attack(context_, use_.user, *creature);
    context_.emit_fact(Fact::conducted, *creature);
    deal_damage(context_, {&use_.user}, *creature,
                roll(grown(shock->amount, use_.user, use_.ability), context_.rng()));
  }
}

void TerrainEffects::apply() const {
  const Ability& ability = use_.ability;
  shock_waders();
  if (impacts_ != EnumSet<Impact>{}) {
    const Origin origin = origin_of(context_, &use_.user);
    std::vector<Point> squares = squares_;
    const bool is_an_area =
        ability.radius > 0 || ability.shape == AreaShape::burst || ability.shape == AreaShape::cone;
    for (const Point square : is_an_area ? squares_ : std::vector<Point>{}) {
      for (const Direction way : all_directions) {
        if (context_.level.terrain(square + way) == Terrain::obstacle)
          squares.push_back(square + way);
      }
    }
    if (!is_an_area && use_.aim && ability.shape != AreaShape::square)
      hit_end_of_path(context_, use_.user, squares_, *use_.aim, ability.range, impacts_);
    std::ranges::sort(squares);
    squares.erase(std::ranges::unique(squares).begin(), squares.end());
    for (const Point square : squares) hit_square(context_, square, impacts_, origin);
  }
  if (!ability.leaves.is_empty()) leave(context_, use_, squares_left_on(context_, use_, squares_));
  if (ability.calls != nullptr) call_for_help(context_, use_);
}

std::vector<Point> squares_named_by(const World& world, const Creature& user,
                                    const Ability& ability) {
  const Level& level = world.level_of(user);
  std::vector<Point> squares;
  const Point centre = user.position;
  for (int y = centre.y - ability.range; y <= centre.y + ability.range; ++y) {
    for (Point square{centre.x - ability.range, y}; square.x <= centre.x + ability.range;
         ++square.x) {
      if (kind_at(*world.content, level, square) == ability.at &&
          level.squares[square].secluded == level.squares[centre].secluded)
        squares.push_back(square);
    }
  }
  return squares;
}

void hit_end_of_path(const RuleContext& context, const Creature& shooter,
                     const std::vector<Point>& path, const Aim& aim, int range,
                     EnumSet<Impact> impacts) {
  // The same shot, with nothing in its way, shows which square would have come next.
  const std::vector<Point> whole =
      path_of(shooter.position, aim, range, [](Point square) { return on_map(square); });
  const auto stop = std::ranges::find_if(
      whole, [&](Point square) { return !is_clear(context.level.terrain(square)); });
  if (stop != whole.end() && std::ssize(path) >= stop - whole.begin())
    hit_square(context, *stop, impacts, origin_of(context, &shooter));
}

}  // namespace warren::game
