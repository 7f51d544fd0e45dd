#include "game/bookkeeping.hpp"

#include "game/society/shops.hpp"

namespace warren {

void do_bookkeeping(World& world, Events& events) {
  for (auto& [depth, level] : world.levels) {
    const Stage stage{world, level, events};
    for (const CreatureId id : level.heroes) bill_for_goods_carried_out(stage, level.creature(id));
  }
}

}  // namespace warren
