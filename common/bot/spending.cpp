#include "bot/spending.hpp"

#include "bot/inventory.hpp"

namespace warren::bot {

Plan settle_up(const Situation& situation, bool may_pay) {
  if (situation.status.bill == 0 || situation.status.room != SpecialRoom::shop) return std::nullopt;
  const bool can_afford = situation.status.bill <= situation.status.gold;
  if (can_afford && may_pay) return Pay{};
  for (const auto& [letter, entry] : situation.view.pack) {
    if (entry.is("unpaid")) return Drop{letter};
  }
  // What is still owed is for something that cannot be put back, and the door is barred until then.
  if (can_afford || !may_pay) return std::nullopt;
  const auto spare = situation.find([](const ItemEntry& entry) {
    return !entry.in_use && !entry.is("relic") && !entry.is("bound");
  });
  return spare ? Plan(Sell{*spare}) : std::nullopt;
}

Plan buy(const Situation& situation) {
  if (situation.status.is(Condition::floating)) return std::nullopt;
  for (const auto& [letter, entry] : situation.view.floor) {
    const bool can_afford = entry.price <= situation.status.gold - situation.status.bill;
    if (entry.is("for_sale") && can_afford && is_worth_buying(situation, entry))
      return PickUp{letter};
  }
  return std::nullopt;
}

Plan donate(const Situation& situation) {
  const auto priest = situation.nearest(MapObjectKind::peaceful, Mark::priest);
  if (!priest || situation.status.gold < donation_per_level * situation.status.level)
    return std::nullopt;
  if (adjacent(situation.here, *priest)) return Pay{};
  return situation.walk_to([&](Point square) { return adjacent(square, *priest); });
}

}  // namespace warren::bot
