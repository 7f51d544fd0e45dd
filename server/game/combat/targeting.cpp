#include "game/combat/targeting.hpp"

#include <set>

#include "core/trajectory.hpp"
#include "game/effects/apply.hpp"
#include "game/items/discoveries.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sides.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

constexpr int bolt_range = 8;
constexpr int ray_range = 8;

// The state of one use of an item.
struct ItemUse {
  const RuleContext& context;
  Creature& user;
  const Item& item;
  const Aim& aim;
  bool is_seen = party_perceives(context.level, user);  // Read now: the user may vanish.
  std::size_t first_departure = context.level.departures.size();

  // A departure emits no event until the scheduler carries it out, which is after the use, so this
  // looks at the level's list of departures instead.
  [[nodiscard]] bool visibly_sent_somebody_away() const {
    const Level& level = context.level;
    return std::ranges::any_of(std::span(level.departures).subspan(first_departure),
                               [&](const Departure& departure) {
                                 return party_perceives(level, level.creature(departure.who));
                               });
  }

  // Effects written specially for a blessed or cursed item are not also scaled by the blessing.
  void land_on(Creature& target) const {
    const Effects& effects = effects_of(item);
    const bool is_usual = &effects == &item.kind->effects;
    apply_effects(effects, {.context = context,
                            .user = &user,
                            .target = target,
                            .cause = user.is_hero() ? with_article(item.kind->name.one) : "",
                            .item = item.kind,
                            .blessing = is_usual ? item.blessing : Blessing::plain,
                            .direction = aim.direction,
                            .choice = aim.choice});
  }
};

bool passes_by(const RuleContext& context, const Creature& user, const Creature& met,
               bool for_friends) {
  const bool is_meant_for_ally =
      for_friends && are_allies(user, met) && can_affect(context.level, user, met);
  return context.is_gone(met) || (shot_passes_by(context, user, met) && !is_meant_for_ally);
}

void deliver_effects(const ItemUse& use) {
  const ItemKind& kind = *use.item.kind;
  const std::optional<Direction> way = use.aim.direction;
  const bool for_friends = is_known_helpful(use.context.world, use.item);
  if (kind.reach == EffectDelivery::burst) {
    for (Creature* met : caught_in_burst(use.context, use.user, kind.radius)) use.land_on(*met);
  } else if (kind.reach == EffectDelivery::bolt && way) {
    // A bolt is drawn like a ray. Otherwise its look would tell one unknown wand from another.
    if (Creature* met = shoot_bolt(use.context, use.user, *way, {.is_ray = true}, for_friends))
      use.land_on(*met);
  } else if (kind.reach == EffectDelivery::ray && way) {
    shoot_ray(use.context, use.user, *way, for_friends, [&](Creature& met) { use.land_on(met); });
  } else {
    use.land_on(use.user);
  }
}

// The party can also identify an item by watching a monster use it.
void identify_from_use(const ItemUse& use, std::size_t first_event) {
  const RuleContext& context = use.context;
  const ItemKind& kind = *use.item.kind;
  if (!use.is_seen) return;
  const Creature& witness =
      use.user.is_hero() ? use.user
                         : context.level.creature(nearest_hero(context.level, use.user.position));
  if (use.visibly_sent_somebody_away()) return discover(context, witness, kind);
  if (discover_if_noticed(context, witness, kind, first_event) || !use.user.is_hero()) return;
  mark_tried(context.world, kind);
  if (kind.if_nothing.empty() || !is_known(context.world, kind)) {
    context.emit_fact(Fact::nothing_happened, use.user);
  } else {
    context.emit_phrase(kind.if_nothing, use.user);
  }
}

}  // namespace

const Effects& effects_of(const Item& item) {
  const ItemKind& kind = *item.kind;
  if (item.blessing == Blessing::blessed && !kind.if_blessed.empty()) return kind.if_blessed;
  if (item.blessing == Blessing::cursed && !kind.if_cursed.empty()) return kind.if_cursed;
  return kind.effects;
}

bool is_known_helpful(const World& world, const Item& item) {
  return is_known(world, *item.kind) && !item.bound_to &&
         std::ranges::all_of(effects_of(item), [](const Effect& effect) {
           return effect.rule->disposition == Disposition::helps;
         });
}

UseArgument argument_needed_for(const World& world, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (!is_known(world, kind))
    return kind.family == Family::wand ? UseArgument::direction : UseArgument::nothing;
  if (kind.reach != EffectDelivery::user && kind.reach != EffectDelivery::burst)
    return UseArgument::direction;
  for (const Effect& effect : effects_of(item)) {
    if (effect.rule->needs != UseArgument::nothing) return effect.rule->needs;
  }
  return UseArgument::nothing;
}

Targeting targeting_of(const World& world, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (!is_known(world, kind))
    return kind.family == Family::wand ? Targeting{AreaShape::ray, ray_range} : Targeting{};
  const auto does_harm = [](const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) {
      return effect.rule->disposition == Disposition::harms;
    });
  };
  const bool may_harm =
      item.blessing_known
          ? does_harm(effects_of(item))
          : does_harm(kind.effects) || does_harm(kind.if_cursed) || does_harm(kind.if_blessed);
  // A ray angers whomever it meets, whatever it does to them.
  if (kind.reach == EffectDelivery::ray) return {AreaShape::ray, ray_range};
  if (kind.reach == EffectDelivery::bolt) return {AreaShape::bolt, bolt_range, !may_harm};
  return kind.reach == EffectDelivery::burst ? Targeting{AreaShape::burst, kind.radius, !may_harm}
                                             : Targeting{};
}

void apply_item(const RuleContext& context, Creature& user, const Item& item, const Aim& aim) {
  const std::size_t first_event = context.events.size();
  const ItemUse use{context, user, item, aim};
  context.emit_phrase(item.kind->says, user);
  deliver_effects(use);
  identify_from_use(use, first_event);
}

void splash_potion(const RuleContext& context, Creature& thrower, Creature& target,
                   const Item& potion) {
  const std::size_t first_event = context.events.size();
  const Aim aim;
  const ItemUse use{context, thrower, potion, aim};
  start_attack(context, thrower, target);
  use.land_on(target);
  identify_from_use(use, first_event);
}

Creature* shoot_bolt(const RuleContext& context, const Creature& user, Direction direction,
                     Flight look, bool for_friends) {
  Creature* struck = nullptr;
  for (const Point square : path_of_shot(context.level, user, direction, bolt_range)) {
    look.squares.push_back(square);
    Creature* met = context.level.creature_at(square);
    if (met == nullptr || met == &user || passes_by(context, user, *met, for_friends)) continue;
    struck = met;
    break;
  }
  context.emit_flight(std::move(look));
  return struck;
}

// A bounce uses up one step of the ray's range.
void shoot_ray(const RuleContext& context, Creature& user, Direction direction, bool for_friends,
               const std::function<void(Creature&)>& land_on) {
  if (!is_able_to(context.level, user, Capability::reach_out)) {
    if (Creature* swallower = shoot_bolt(context, user, direction, {.is_ray = true})) {
      start_attack(context, user, *swallower);
      land_on(*swallower);
    }
    return;
  }
  const auto is_open = [&](Point there) { return is_clear(context.level.terrain(there)); };
  Point square = user.position;
  std::set<CreatureId> met_heroes;
  Flight flight{.is_ray = true};
  for (int left = ray_range; left > 0; --left) {
    if (is_open(square + direction)) {
      square = square + direction;
    } else {
      direction = bounced(square, direction, is_open);
    }
    flight.squares.push_back(square);
    Creature* met = context.level.creature_at(square);
    if (met == nullptr || passes_by(context, user, *met, for_friends)) continue;
    // A monster's ray hits each hero only once, so a lucky bounce cannot kill a hero outright.
    const bool is_hero_under_fire = met->is_hero() && !user.is_hero();
    if (is_hero_under_fire && !met_heroes.insert(met->id).second) continue;
    const bool may_dodge = can_dodge(*met);
    start_attack(context, user, *met);
    if (met->has(Trait::reflects)) {
      context.emit_fact(Fact::reflected, *met);
      direction = turned(direction, 4);
    } else if (may_dodge && saves_against_magic(*met, context.rng())) {
      context.emit_fact(Fact::dodged, *met);
    } else {
      if (is_hero_under_fire) context.emit_fact(Fact::struck_by_ray, *met);
      land_on(*met);
    }
  }
  context.emit_flight(std::move(flight));
}

std::vector<Creature*> caught_in_burst(const RuleContext& context, const Creature& centre,
                                       int radius) {
  std::vector<Creature*> caught;
  for (auto& [id, other] : context.level.creatures) {
    if (id != centre.id && step_distance(centre.position, other.position) <= radius &&
        !passes_by(context, centre, other, false) &&
        has_clear_line(context.level, centre.position, other.position)) {
      caught.push_back(&other);
    }
  }
  return caught;
}

}  // namespace warren::game
