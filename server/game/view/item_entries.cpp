#include "game/view/item_entries.hpp"

#include "game/combat/item_effects.hpp"
#include "game/combat/missiles.hpp"
#include "game/heroes/altars.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/reach.hpp"
#include "game/society/shops.hpp"
#include "game/view/character_entries.hpp"
#include "game/view/ending.hpp"
#include "game/view/estimates.hpp"
#include "game/view/gear_notes.hpp"
#include "game/view/status_entries.hpp"

namespace warren::game {
namespace {

std::string usage_suffix(const Item& item) {
  std::string words = item.bound_to ? " (bound)" : "";
  if (item.in_use) words += item.kind->slot == Slot::weapon ? " (wielded)" : " (worn)";
  return words;
}

void add_known_properties(const Item& item, std::vector<std::string>& properties) {
  const ItemKind& kind = *item.kind;
  for (const Effect& effect : item.blessing_known ? effects_of(item) : kind.use.effects) {
    properties.emplace_back(effect.rule->key);
  }
  for (const Trait trait : kind.traits.list()) {
    properties.emplace_back(trait_names.at(static_cast<std::size_t>(trait)));
  }
  if (kind.improves != Improves::nothing) {
    properties.emplace_back(improves_names.at(static_cast<std::size_t>(kind.improves)));
  }
  if (!kind.abilities.empty()) properties.emplace_back("gives_abilities");
  if (kind.scares) properties.emplace_back("scares");
}

std::vector<std::string> properties_of(const World& world, const Item& item) {
  const ItemKind& kind = *item.kind;
  const Discovery* discovery = discovery_of(world, kind);
  const bool is_unknown = discovery != nullptr && !discovery->known;
  std::vector<std::string> properties;
  const auto add_if = [&](bool applies, const char* property) {
    if (applies) properties.emplace_back(property);
  };
  add_if(is_unknown, "unknown");
  add_if(is_unknown && discovery->tried, "tried");
  add_if(!item.appraised, "unappraised");
  add_if(item.blessing_known && item.is_cursed(), "cursed");
  add_if(item.appraised && kind.charges && item.charges == 0, "empty");
  add_if(item.remains && item.remains->is_rotten(), "rotten");
  add_if(item.bound_to.has_value(), "bound");
  add_if(kind.family == Family::weapon && kind.stack, "missile");
  add_if(item.tag && item.tag->debtor, "unpaid");
  add_if(item.tag && !item.tag->debtor, "for_sale");
  add_if(item.coating.has_value(), "coated");
  add_if(is_fit_offering(world, item), "offering");
  add_if(kind.is_treat, "treat");
  add_if(kind.two_handed, "two_handed");
  add_if(&kind == world.content->relic, "relic");
  add_if(&kind == world.content->corpse, "corpse");
  if (!is_unknown) add_known_properties(item, properties);
  return properties;
}

ItemEntry item_entry(const World& world, const Creature& hero, const Item& item) {
  const Effects& effects = item.blessing_known ? effects_of(item) : item.kind->use.effects;
  const bool is_known_weapon = item.kind->family == Family::weapon && is_known(world, *item.kind);
  return {.description = describe(world, item) + usage_suffix(item),
          .name = name_of_one(world, item),
          .family = item.kind->family,
          .slot = item.kind->slot,
          .needs = argument_needed_for(world, item),
          .count = item.count,
          .weight = weight_of(item),
          .rating = is_known(world, *item.kind) ? rating_of(item) : 0,
          .in_use = item.in_use,
          .properties = properties_of(world, item),
          .price = item.price(),
          .weapon_key = is_known_weapon ? item.kind->key : "",
          .impacts = is_known(world, *item.kind) ? impacts_of(effects) : EnumSet<Impact>{},
          .summary = summary_of(world, item),
          .comparison = comparison_of(world, hero, item),
          .icon = apparent_kind(world, *item.kind).icon};
}

ItemEntry revealed_item_entry(const World& world, const Creature& hero, const Item& item) {
  ItemEntry entry = item_entry(world, hero, item);
  entry.description = describe_identified(item) + usage_suffix(item);
  return entry;
}

}  // namespace

// A dead hero's pack is identified only once the whole game has ended, since friends who play on
// may yet find those items.
ItemList pack_of(const World& world, const Creature& hero) {
  const bool is_revealed = is_finished(standing_of(world, hero)) && ending_of(world, hero).is_last;
  const Item* quiver = best_missile(hero);
  ItemList pack;
  for (const Item& item : hero.is_dead() ? hero.as_hero().last_pack : hero.pack) {
    ItemEntry& entry = pack[item.letter];
    entry = is_revealed ? revealed_item_entry(world, hero, item) : item_entry(world, hero, item);
    entry.targeting = targeting_of(world, item);
    entry.throwing = throwing_of(hero, item);
    if (!entry.weapon_key.empty()) entry.thrown_damage = twice_missile_damage(hero, item) / 2;
    if (&item == quiver) entry.properties.emplace_back("quivered");
    entry.sale_price = sale_price_of(world, item);
  }
  return pack;
}

ItemList floor_under(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  ItemList floor;
  if (world.is_absent(hero.id) || !level.piles.contains(hero.position) ||
      !senses_floor(level, hero))
    return floor;
  for (const Item& item : pile_at(level, hero.position)) {
    if (floor.size() == pack_letters) break;
    floor.emplace('a' + floor.size(), item_entry(world, hero, item));
  }
  return floor;
}

}  // namespace warren::game
