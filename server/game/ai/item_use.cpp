// How monsters use potions, scrolls and wands, which they choose by their effects.
#include <span>

#include "game/ai/behaviours.hpp"
#include "game/combat/item_effects.hpp"
#include "game/creatures/disguises.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game::ai {
namespace {

using EffectKeys = std::span<const std::string_view>;

constexpr auto healing_effects = std::to_array<std::string_view>({"heal"});
constexpr auto escape_effects =
    std::to_array<std::string_view>({"teleport", "level_teleport", "rise", "dig"});
constexpr auto buff_effects = std::to_array<std::string_view>(
    {"quicken", "haste", "turn_invisible", "raise_level", "rise", "summon"});
constexpr auto attack_effects = std::to_array<std::string_view>(
    {"hurt", "burn", "chill", "shock", "sleep", "freeze", "blind", "confuse", "weaken"});

// Returns the first usable item in the monster's pack whose first effect is in `wanted`, or null.
const Item* item_for(const DecisionContext& context, EffectKeys wanted,
                     bool must_be_aimed = false) {
  constexpr int max_wand_amount_per_level = 8;  // Keeps a kobold from aiming a wand of fire.
  const Creature& monster = context.monster;
  if (!monster.has(Trait::uses_magic)) return nullptr;
  const bool can_read = !must_be_aimed && !monster.has(Trait::blind);
  for (const Item& item : monster.pack) {
    const Family family = item.kind->family;
    const bool is_usable = family == Family::potion ||
                           (family == Family::wand && item.charges > 0) ||
                           (family == Family::scroll && can_read);
    if (!is_usable || effects_of(item).empty()) continue;
    const Effect& effect = effects_of(item).front();
    const bool is_too_powerful =
        family == Family::wand &&
        effect.amount.max_roll() > max_wand_amount_per_level * (monster.stats.level + 1);
    if (std::ranges::find(wanted, effect.rule->key) != wanted.end() && !is_too_powerful &&
        !is_pointless(context, effect))
      return &item;
  }
  return nullptr;
}

Plan use_on_itself(const Item* item) {
  return item != nullptr ? Plan(intent::UseItem{item->letter}) : std::nullopt;
}

bool is_threatened(const DecisionContext& context) {
  return context.target != nullptr &&
         step_distance(context.monster.position, context.guess) <= engagement_range &&
         has_clear_line(context.level, context.monster.position, context.guess);
}

}  // namespace

bool is_pointless(const DecisionContext& context, const Effect& effect) {
  const Creature& monster = context.monster;
  const std::string_view key = effect.rule->key;
  if (effect.rule->purpose == Purpose::heal) return monster.stats.hp > monster.stats.max_hp / 2;
  if (key == "quicken" || key == "haste")
    return monster.has(Trait::fast) || monster.has(Trait::very_fast);
  if (key == "turn_invisible") return monster.has(Trait::invisible);
  if (key == "double") return !can_double(context.level, monster);
  // A hole is no use to a flier.
  return key == "dig" && (monster.has(Trait::flies) || context.level.is_bottom ||
                          boss_of(context.level) != nullptr);
}

// Below a third of its hit points, a monster uses an item to heal, or failing that to escape.
Plan use_item_to_survive(const DecisionContext& context) {
  if (!context.monster.stats.is_hp_below_thirds(1)) return std::nullopt;
  if (Plan cure = use_on_itself(item_for(context, healing_effects))) return cure;
  return is_threatened(context) && !context.monster.as_monster().office
             ? use_on_itself(item_for(context, escape_effects))
             : std::nullopt;
}

Plan use_item_to_prepare(const DecisionContext& context) {
  const Item* buff = item_for(context, buff_effects);
  return buff != nullptr && is_threatened(context) ? use_on_itself(buff) : std::nullopt;
}

// A monster zaps a harmful wand at its target, or throws a harmful potion.
Plan attack_with_item(const DecisionContext& context) {
  const Item* item = item_for(context, attack_effects, true);
  const std::optional<Direction> way = item != nullptr ? line_of_fire(context) : std::nullopt;
  if (!way) return std::nullopt;
  if (item->kind->family == Family::potion) return intent::Throw{item->letter, *way};
  return intent::UseItem{item->letter, way};
}

void carry_out(const RuleContext& context, Creature& monster, intent::UseItem use) {
  if (monster.is_concealed()) unmask(context, monster);
  Item& held = item_at(monster, use.letter);
  if (held.kind->family == Family::wand) {
    --held.charges;
    context.emit_fact(Fact::zapped, monster, short_name(context.world, held));
    return apply_item(context, monster, Item(held), use.direction);
  }
  const Item item = take_from_pack(context.world, monster, use.letter, 1);
  use_up(context, item);
  context.emit_fact(item.kind->family == Family::potion ? Fact::drank : Fact::read, monster,
                    with_article(short_name(context.world, item)));
  apply_item(context, monster, item);
}

}  // namespace warren::game::ai
