#include "game/items/creation.hpp"

#include "game/primitives/item_knowledge.hpp"

namespace warren::game {
namespace {

constexpr int turns_for_a_corpse_to_rot = 150;

// Rolls an item's blessing and enchantment. Blessed gear is better, and cursed gear is worse.
void roll_blessing_and_enchantment(Item& item, const FamilyRules& family, Rng& rng) {
  const int cursed_percent = item.kind->cursed_percent;
  const int percentile = rng.below(100);
  if (percentile < cursed_percent) {
    item.blessing = Blessing::cursed;
  } else if (percentile < cursed_percent + family.blessed_percent) {
    item.blessing = Blessing::blessed;
  }
  if (item.kind->improves != Improves::nothing) {
    item.enchantment = item.is_cursed() ? -1 : rng.between(1, 2);
  } else if (item.kind->is_enchantable() && item.blessing != Blessing::plain) {
    item.enchantment = rng.between(1, 3) * (item.is_cursed() ? -1 : 1);
  }
}

}  // namespace

Item make_item(World& world, const ItemKind& kind, Rng& rng) {
  const bool starts_appraised = kind.stack || (kind.slot == Slot::none && !kind.charges);
  return {.id = world.new_item_id(),
          .kind = &kind,
          .charges = kind.charges ? roll(*kind.charges, rng) : 0,
          .appraised = starts_appraised,
          .blessing_known = starts_appraised};
}

Item make_kit_item(World& world, const KitItem& kit_item, Rng& rng) {
  Item item = make_item(world, *kit_item.kind, rng);
  item.count = std::max(1, roll(kit_item.count, rng));
  item.enchantment = kit_item.enchantment;
  item.blessing = kit_item.blessing;
  if (kit_item.known) identify(world, item);
  return item;
}

std::optional<Item> make_loot(World& world, Rng& rng, std::optional<Family> family) {
  const Content& content = *world.content;
  if (!family) {
    const auto* chosen =
        rng.pick_by_share(content.families, [](const FamilyRules& rules) { return rules.share; });
    if (chosen == nullptr) return std::nullopt;
    family = chosen->first;
  }
  const auto* chosen = rng.pick_by_share(
      content.items, [&](const ItemKind& kind) { return kind.family == family ? kind.share : 0; });
  if (chosen == nullptr) return std::nullopt;

  const ItemKind& kind = chosen->second;
  Item item = make_item(world, kind, rng);
  if (kind.stack) item.count = std::max(1, roll(*kind.stack, rng));
  roll_blessing_and_enchantment(item, content.families.at(kind.family), rng);
  return item;
}

std::optional<Item> make_rare_item(World& world, Rng& rng) {
  const auto* chosen = rng.pick_by_share(world.content->items,
                                         [](const ItemKind& kind) { return kind.is_rare ? 1 : 0; });
  if (chosen == nullptr) return make_loot(world, rng);
  Item item = make_item(world, chosen->second, rng);
  item.enchantment = item.kind->is_enchantable() ? 1 : 0;
  return item;
}

Item make_gold(World& world, int pieces) {
  return {.id = world.new_item_id(), .kind = world.content->gold, .count = pieces};
}

int roll_gold(int depth, Rng& rng) { return 2 + rng.below(50 + 10 * depth); }

Item make_corpse(World& world, const Species& species) {
  return {.id = world.new_item_id(),
          .kind = world.content->corpse,
          .appraised = true,
          .blessing_known = true,
          .remains = CorpseInfo{&species, turns_for_a_corpse_to_rot}};
}

}  // namespace warren::game
