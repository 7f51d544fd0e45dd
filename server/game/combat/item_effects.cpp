#include "game/combat/item_effects.hpp"

#include <algorithm>

#include "game/combat/damage.hpp"
#include "game/combat/delivery.hpp"
#include "game/items/discoveries.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

// The state of one use of an item.
struct ItemUse {
  const RuleContext& context;
  Creature& user;
  const Item& item;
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
};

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

// Returns the item's ability as its blessing and the party's knowledge make it. A bolt or ray that
// is known to help does not pass allies by.
Ability ability_of(const World& world, const Item& item) {
  Ability ability = item.kind->use;
  ability.effects = effects_of(item);
  const bool flies = ability.shape == AreaShape::bolt || ability.shape == AreaShape::ray;
  if (flies && ability.aid.empty() && is_known_helpful(world, item)) ability.aid = ability.effects;
  return ability;
}

// Effects written specially for a blessed or cursed item are not also scaled by the blessing.
Blessing blessing_of_effects(const Item& item) {
  return &effects_of(item) == &item.kind->use.effects ? item.blessing : Blessing::plain;
}

}  // namespace

const Effects& effects_of(const Item& item) {
  const ItemKind& kind = *item.kind;
  if (item.blessing == Blessing::blessed && !kind.if_blessed.empty()) return kind.if_blessed;
  if (item.blessing == Blessing::cursed && !kind.if_cursed.empty()) return kind.if_cursed;
  return kind.use.effects;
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
  if (is_aimed(kind.use.shape)) return UseArgument::direction;
  for (const Effect& effect : effects_of(item)) {
    if (effect.rule->needs != UseArgument::nothing) return effect.rule->needs;
  }
  return UseArgument::nothing;
}

Targeting targeting_of(const World& world, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (!is_known(world, kind))
    return kind.family == Family::wand ? Targeting{AreaShape::ray, classic_range} : Targeting{};
  Targeting targeting = kind.use.targeting();
  if (targeting.shape == AreaShape::none || targeting.shape == AreaShape::direction)
    return targeting;
  const bool may_harm =
      item.blessing_known
          ? does_harm(effects_of(item))
          : does_harm(kind.use.effects) || does_harm(kind.if_cursed) || does_harm(kind.if_blessed);
  // A ray angers whomever it meets, whatever it does to them.
  const bool is_ray = targeting.shape == AreaShape::ray;
  targeting.is_harmless = !may_harm && !is_ray && kind.use.attack == AttackKind::none;
  if (is_ray) targeting.roll = HitRoll::dodge;
  return targeting;
}

void apply_item(const RuleContext& context, Creature& user, const Item& item,
                const std::optional<Aim>& aim, const std::string& choice) {
  const std::size_t first_event = context.events.size();
  const ItemUse use{context, user, item};
  const Ability ability = ability_of(context.world, item);
  context.emit_phrase(ability.says, user);
  const bool is_at_a_square = aim && aimed_square(user.position, *aim) != user.position;
  deliver(context, {.ability = ability,
                    .user = user,
                    .aim = is_at_a_square ? aim : std::nullopt,
                    .item = item.kind,
                    .blessing = blessing_of_effects(item),
                    .choice = choice});
  identify_from_use(use, first_event);
}

void splash_potion(const RuleContext& context, Creature& thrower, Creature& target,
                   const Item& potion) {
  const std::size_t first_event = context.events.size();
  const ItemUse use{context, thrower, potion};
  const Ability ability{.effects = effects_of(potion)};
  start_attack(context, thrower, target);
  land_on(context,
          {.ability = ability,
           .user = thrower,
           .item = potion.kind,
           .blessing = blessing_of_effects(potion)},
          target);
  identify_from_use(use, first_event);
}

}  // namespace warren::game
