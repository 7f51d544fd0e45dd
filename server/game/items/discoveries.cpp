#include "game/items/discoveries.hpp"

#include "game/primitives/naming.hpp"
#include "game/text/narration.hpp"

namespace warren {
namespace {

constexpr int turns_to_learn_gear = 150;

}  // namespace

const Discovery* discovery_of(const World& world, const ItemKind& kind) {
  return kind.look.one.empty() ? nullptr : &world.discoveries.at(kind.key);
}

bool is_known(const World& world, const ItemKind& kind) {
  const Discovery* discovery = discovery_of(world, kind);
  return discovery == nullptr || discovery->known;
}

bool is_fully_known(const World& world, const Item& item) {
  return item.appraised && is_known(world, *item.kind);
}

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

void mark_tried(World& world, const ItemKind& kind) {
  if (!is_known(world, kind)) world.discoveries.at(kind.key).tried = true;
}

void identify(World& world, Item& item) {
  if (!is_known(world, *item.kind)) world.discoveries.at(item.kind->key).known = true;
  item.appraised = item.blessing_known = true;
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
