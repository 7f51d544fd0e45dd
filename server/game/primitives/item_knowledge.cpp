#include "game/primitives/item_knowledge.hpp"

namespace warren::game {

const Discovery* discovery_of(const World& world, const ItemKind& kind) {
  if (kind.look.one.empty()) return nullptr;
  // A new or opened world has one discovery for each kind with a look. It may also have some of
  // retired kinds, which have no number and would shift the rest.
  if (world.content->retired.items.empty() && kind.look_number < world.discoveries.size())
    return &world.discoveries.nth(kind.look_number)->second;
  return &world.discoveries.at(kind.key);
}

bool is_known(const World& world, const ItemKind& kind) {
  const Discovery* discovery = discovery_of(world, kind);
  return discovery == nullptr || discovery->known;
}

bool is_fully_known(const World& world, const Item& item) {
  return item.appraised && is_known(world, *item.kind);
}

void mark_tried(World& world, const ItemKind& kind) {
  if (!is_known(world, kind)) world.discoveries.at(kind.key).tried = true;
}

void identify(World& world, Item& item) {
  if (!is_known(world, *item.kind)) world.discoveries.at(item.kind->key).known = true;
  item.appraised = item.blessing_known = true;
}

}  // namespace warren::game
