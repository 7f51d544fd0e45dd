#include "game/items/discoveries.hpp"

#include "game/events/noticing.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game {
namespace {

constexpr int turns_to_identify_gear = 150;

}  // namespace

void discover(const RuleContext& context, const Creature& hero, const ItemKind& kind) {
  if (is_known(context.world, kind)) return;
  Discovery& discovery = context.world.discoveries.at(kind.key);
  discovery.known = true;
  context.emit_fact(Fact::learnt, hero,
                    "the " + discovery.look->look.one + " is " + with_article(kind.name.one));
}

bool discover_if_noticed(const RuleContext& context, const Creature& hero, const ItemKind& kind,
                         std::size_t first_event) {
  const auto is_noticed = [&](const Event& event) { return notices(hero, event); };
  if (std::ranges::none_of(std::span(context.events).subspan(first_event), is_noticed))
    return false;
  discover(context, hero, kind);
  return true;
}

void tick_gear_identification(const RuleContext& context, Creature& hero) {
  for (Item& item : hero.pack) {
    if (!item.in_use || item.turns_in_use == turns_to_identify_gear) continue;
    if (++item.turns_in_use == turns_to_identify_gear && !is_fully_known(context.world, item)) {
      identify_and_announce(context, hero, item);
    }
  }
}

void identify_and_announce(const RuleContext& context, const Creature& hero, Item& item) {
  const std::string before = short_name(context.world, item);
  const std::string described = describe(context.world, item);
  identify(context.world, item);
  if (describe(context.world, item) == described && item.turns_in_use == turns_to_identify_gear)
    return;
  context.emit_fact(
      Fact::learnt, hero,
      "the " + before + (item.count > 1 ? " are " : " is ") + describe(context.world, item));
}

}  // namespace warren::game
