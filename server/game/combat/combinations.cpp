#include "game/combat/combinations.hpp"

#include <algorithm>

#include "game/combat/reactions.hpp"
#include "game/creatures/conditions.hpp"
#include "game/effects/apply.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/openings.hpp"

namespace warren::game {
namespace {

// A combination's own effects may finish another, but not without end.
constexpr int max_nesting = 2;

Combined event_for(const Level& level, const Combination& combination, const Creature& hero,
                   const Creature& target) {
  Combined event{&combination, snapshot_of(level, hero), snapshot_of(level, target)};
  const Creature* giver = giver_of(level, target, combination.condition);
  if (giver != nullptr && giver != &hero) event.preparer = snapshot_of(level, *giver);
  return event;
}

// Returns the other foes that a combination jumps to, each from the first or from one before it.
std::vector<Creature*> chain_from(const RuleContext& context, const Combination& combination,
                                  const Creature& hero, Creature& first) {
  std::vector<Creature*> chain{&first};
  for (std::size_t next = 0; next < chain.size() && combination.spread > 0; ++next) {
    const Point from = chain[next]->position;
    for (auto& [id, other] : context.level.creatures) {
      if (step_distance(from, other.position) <= combination.spread && !context.is_gone(other) &&
          is_open_to(context.level, other, hero, combination) &&
          !resists(other, combination.impact) && !shot_passes_by(context, hero, other) &&
          std::ranges::find(chain, &other) == chain.end() &&
          has_clear_line(context.level, from, other.position))
        chain.push_back(&other);
    }
  }
  chain.erase(chain.begin());
  return chain;
}

}  // namespace

FinishingHit::FinishingHit(const RuleContext& context, Creature* user, Creature& target,
                           Impact impact)
    : context_(context), user_(user), target_(target) {
  if (user == nullptr || !user->is_hero() || context.nesting > max_nesting) return;
  for (const auto& [key, combination] : context.world.content->combinations) {
    if (combination.impact != impact || !is_open_to(context.level, target, *user, combination))
      continue;
    context.emit(event_for(context.level, combination, *user, target));
    taken_.push_back(&combination);
  }
  for (const Combination* combination : taken_) {
    // The ice breaks without a message, which would read as if the foe got free before the hit.
    if (combination->condition == Trait::frozen) target.conditions.helpless_turns = 0;
    end_condition(context, target, combination->condition);
  }
}

// Bonuses add up and do not multiply, so that three openings at once make no absurd blow.
int FinishingHit::increase(int damage) const {
  int percent = 100;
  for (const Combination* combination : taken_) percent += combination->damage_percent - 100;
  return scaled(damage, percent);
}

void FinishingHit::follow_through(int damage) const {
  if (taken_.empty()) return;
  const RuleContext context = context_.nested();
  for (const Combination* combination : taken_) {
    const std::vector<Creature*> chain = chain_from(context, *combination, *user_, target_);
    apply_effects(combination->effects, {.context = context, .user = user_, .target = target_});
    for (Creature* other : chain) {
      if (context.is_gone(*other)) continue;
      start_attack(context, *user_, *other);
      context.emit_fact(Fact::spread_to, *other);
      end_condition(context, *other, combination->condition);
      deal_damage(context, {user_}, *other, scaled(damage, combination->damage_percent));
      apply_effects(combination->effects, {.context = context, .user = user_, .target = *other});
    }
  }
  react(context_, *user_, Trigger::opening, target_);
}

void deal_impact(const RuleContext& context, Creature* user, Creature& victim, Impact impact,
                 int damage, const std::string& cause) {
  const FinishingHit hit(context, user, victim, impact);
  deal_damage(context, {user, cause}, victim, hit.increase(damage));
  hit.follow_through(damage);
}

}  // namespace warren::game
