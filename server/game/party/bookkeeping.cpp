#include "game/party/bookkeeping.hpp"

#include "game/items/bills.hpp"
#include "game/items/merging.hpp"
#include "game/items/offers.hpp"

namespace warren::game {

void finish_command(World& world, Events& events) {
  for (auto& [level_id, level] : world.levels.unpacked()) {
    const RuleContext context{world, level, events};
    for (const CreatureId id : level.heroes)
      bill_for_goods_carried_out(context, level.creature(id));
  }
  // Billing may take the tags off goods anywhere, so it is finished before any merging.
  for (auto& [level_id, level] : world.levels.unpacked()) {
    if (!level.heroes.empty()) merge_stacks({world, level, events});
  }
  for (auto& [level_id, level] : world.levels.unpacked()) {
    for (const CreatureId id : level.heroes) drop_lapsed_offers(level.creature(id));
  }
  for (const Event& event : events) {
    const auto* combined = std::get_if<Combined>(&event);
    if (combined != nullptr && combined->preparer)
      ++world.hero(combined->preparer->id).as_hero().deeds.openings_made;
  }
  for (auto& [id, hero] : world.absent) {
    if (!hero.is_dead()) merge_stacks({world, world.level_of(hero), events}, hero);
  }
}

}  // namespace warren::game
