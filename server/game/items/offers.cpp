#include "game/items/offers.hpp"

#include <algorithm>

namespace warren::game {
namespace {

const Item* offered_item(const Creature& giver, const StandingOffer& offer) {
  const auto item = std::ranges::find(giver.pack, offer.item, &Item::id);
  return item == giver.pack.end() || item->in_use ? nullptr : &*item;
}

}  // namespace

std::vector<OpenOffer> open_offers(const World& world, const Creature& giver, CreatureId taker) {
  std::vector<OpenOffer> open;
  for (const StandingOffer& offer : giver.as_hero().offers) {
    const Item gold{.kind = world.content->gold, .count = giver.gold, .letter = gold_letter};
    const Item* item = offer.item ? offered_item(giver, offer) : &gold;
    if (offer.to != taker || item == nullptr || item->count == 0) continue;
    open.push_back({item->letter, *item});
    if (offer.count > 0) open.back().item.count = std::min(offer.count, item->count);
  }
  return open;
}

void drop_lapsed_offers(Creature& hero) {
  std::erase_if(hero.as_hero().offers, [&](const StandingOffer& offer) {
    return offer.item ? offered_item(hero, offer) == nullptr : hero.gold == 0;
  });
}

}  // namespace warren::game
