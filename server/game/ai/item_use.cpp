// Potions, scrolls and wands, chosen by what their effects would do.
#include <span>

#include "game/ai/behaviours.hpp"
#include "game/combat/targeting.hpp"
#include "game/creatures/disguises.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game::ai {
namespace {

using Keys = std::span<const std::string_view>;

constexpr auto cures = std::to_array<std::string_view>({"heal"});
constexpr auto escapes =
    std::to_array<std::string_view>({"teleport", "level_teleport", "rise", "dig"});
constexpr auto boons = std::to_array<std::string_view>(
    {"quicken", "haste", "turn_invisible", "raise_level", "rise", "summon"});
constexpr auto weapons = std::to_array<std::string_view>(
    {"hurt", "burn", "chill", "shock", "sleep", "freeze", "blind", "confuse", "weaken"});

// The first that it can use whose main effect is one of those wanted.
const Item* item_for(const DecisionContext& now, Keys wanted, bool must_be_aimed = false) {
  constexpr int mastery_a_level = 8;  // So that a kobold does not get to aim a wand of fire.
  const Creature& monster = now.monster;
  if (!monster.has(Trait::uses_magic)) return nullptr;
  const bool can_read = !must_be_aimed && !monster.has(Trait::blind);
  for (const Item& item : monster.pack) {
    const Family family = item.kind->family;
    const bool is_usable = family == Family::potion ||
                           (family == Family::wand && item.charges > 0) ||
                           (family == Family::scroll && can_read);
    if (!is_usable || effects_of(item).empty()) continue;
    const Effect& effect = effects_of(item).front();
    const bool is_beyond_it = family == Family::wand &&
                              effect.amount.most() > mastery_a_level * (monster.stats.level + 1);
    if (std::ranges::find(wanted, effect.rule->key) != wanted.end() && !is_beyond_it &&
        !is_pointless(now, effect))
      return &item;
  }
  return nullptr;
}

Plan use_on_itself(const Item* item) {
  return item != nullptr ? Plan(intent::UseItem{item->letter}) : std::nullopt;
}

bool is_threatened(const DecisionContext& now) {
  return now.target != nullptr &&
         step_distance(now.monster.position, now.guess) <= engagement_range &&
         has_clear_line(now.level, now.monster.position, now.guess);
}

}  // namespace

bool is_pointless(const DecisionContext& now, const Effect& effect) {
  const Creature& monster = now.monster;
  const std::string_view key = effect.rule->key;
  if (key == "heal") return monster.stats.hp > monster.stats.max_hp / 2;
  if (key == "quicken" || key == "haste")
    return monster.has(Trait::fast) || monster.has(Trait::very_fast);
  if (key == "turn_invisible") return monster.has(Trait::invisible);
  if (key == "double") return !can_double(now.level, monster);
  // A hole is no use to a flier.
  return key == "dig" && (monster.has(Trait::flies) || now.level.is_bottom);
}

// Below a third of its hit points it heals, or failing that gets away.
Plan use_item_to_survive(const DecisionContext& now) {
  if (!now.monster.stats.is_below_thirds(1)) return std::nullopt;
  if (Plan cure = use_on_itself(item_for(now, cures))) return cure;
  return is_threatened(now) && !now.monster.as_monster().office
             ? use_on_itself(item_for(now, escapes))
             : std::nullopt;
}

Plan use_item_to_prepare(const DecisionContext& now) {
  const Item* boon = item_for(now, boons);
  return boon != nullptr && is_threatened(now) ? use_on_itself(boon) : std::nullopt;
}

// A wand is zapped, and a potion thrown.
Plan zap(const DecisionContext& now) {
  const Item* item = item_for(now, weapons, true);
  const std::optional<Direction> way = item != nullptr ? line_of_fire(now) : std::nullopt;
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
    return apply_item(context, monster, Item(held), {use.direction});
  }
  const Item item = take_from_pack(context.world, monster, use.letter, 1);
  use_up(context, item);
  context.emit_fact(item.kind->family == Family::potion ? Fact::drank : Fact::read, monster,
                    with_article(short_name(context.world, item)));
  apply_item(context, monster, item, {});
}

}  // namespace warren::game::ai
