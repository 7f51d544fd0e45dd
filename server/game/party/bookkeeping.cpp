#include "game/party/bookkeeping.hpp"

#include "game/items/bills.hpp"
#include "game/items/merging.hpp"

namespace warren::game {

void finish_command(World& world, Events& events) {
  for (auto& [level_id, level] : world.levels) {
    const RuleContext context{world, level, events};
    for (const CreatureId id : level.heroes)
      bill_for_goods_carried_out(context, level.creature(id));
  }
  // Billing may take the tags off goods anywhere, so it is finished before any merging.
  for (auto& [level_id, level] : world.levels) {
    if (!level.heroes.empty()) merge_stacks({world, level, events});
  }
  for (auto& [id, hero] : world.absent) {
    if (!hero.is_dead()) merge_stacks({world, world.level_of(hero), events}, hero);
  }
}

}  // namespace warren::game
