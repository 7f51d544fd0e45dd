#include "bot/spending.hpp"

#include "bot/inventory.hpp"

namespace warren::bot {

Plan settle_up(const Situation& now, bool may_pay) {
  if (now.status.bill == 0 || now.status.place != "shop") return std::nullopt;
  const bool can_afford = now.status.bill <= now.status.gold;
  if (can_afford && may_pay) return Pay{};
  for (const auto& [letter, entry] : now.view.pack) {
    if (entry.is("unpaid")) return Drop{letter};
  }
  // What is still owed is for something that cannot be put back, and the door is barred until then.
  if (can_afford || !may_pay) return std::nullopt;
  const auto spare = now.find([](const ItemEntry& entry) {
    return !entry.in_use && !entry.is("relic") && !entry.is("bound");
  });
  return spare ? Plan(Sell{*spare}) : std::nullopt;
}

Plan buy(const Situation& now) {
  if (now.status.is("Floating")) return std::nullopt;
  for (const auto& [letter, entry] : now.view.floor) {
    const bool can_afford = entry.price <= now.status.gold - now.status.bill;
    if (entry.is("for_sale") && can_afford && is_worth_buying(now, entry)) return PickUp{letter};
  }
  return std::nullopt;
}

Plan donate(const Situation& now) {
  const auto priest = now.nearest(MapObjectKind::peaceful, "priest");
  if (!priest || now.status.gold < donation_per_level * now.status.level) return std::nullopt;
  if (adjacent(now.here, *priest)) return Pay{};
  return now.walk_to([&](Point square) { return adjacent(square, *priest); });
}

}  // namespace warren::bot
