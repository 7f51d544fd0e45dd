#include "game/items/discoveries.hpp"

#include "game/primitives/naming.hpp"
#include "game/text/narration.hpp"
#include "game/primitives/item_knowledge.hpp"

namespace warren {
namespace {

constexpr int turns_to_learn_gear = 150;

}  // namespace

void discover(const Stage& stage, const Creature& hero, const ItemKind& kind) {
  if (is_known(stage.world, kind)) return;
  Discovery& discovery = stage.world.discoveries.at(kind.key);
  discovery.known = true;
  stage.note(Fact::learnt, hero,
             "the " + discovery.look->look.one + " is " + with_article(kind.name.one));
}

bool discover_if_noticed(const Stage& stage, const Creature& hero, const ItemKind& kind,
                         std::size_t first_event) {
  if (narrate(std::span(stage.events).subspan(first_event), hero).empty()) return false;
  discover(stage, hero, kind);
  return true;
}

void grow_familiar(const Stage& stage, Creature& hero) {
  for (Item& item : hero.pack) {
    if (!item.in_use || item.turns_in_use == turns_to_learn_gear) continue;
    if (++item.turns_in_use == turns_to_learn_gear && !is_fully_known(stage.world, item)) {
      learn_all_about(stage, hero, item);
    }
  }
}

void learn_all_about(const Stage& stage, const Creature& hero, Item& item) {
  const std::string before = short_name(stage.world, item);
  identify(stage.world, item);
  stage.note(Fact::learnt, hero,
             "the " + before + (item.count > 1 ? " are " : " is ") + describe(stage.world, item));
}

}  // namespace warren
