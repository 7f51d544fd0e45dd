#include "game/state/hot_memory.hpp"

namespace warren::game {
namespace {

template <class Kind>
void list_pointers(const std::vector<const Kind*>& pointers, PrefetchList& list) {
  list.add(static_cast<const void*>(pointers.data()), pointers.size() * sizeof(void*));
}

void list_creature(const Creature& creature, PrefetchList& list) {
  list.add_object(creature);
  list.add_elements(creature.pack);
  list.add_nodes(creature.conditions.turns_left);
  if (creature.is_hero()) {
    list.add_elements(creature.as_hero().trail);
    list_pointers(creature.as_hero().talents, list);
    list.add_elements(creature.as_hero().foes_in_sight);
  } else {
    list.add_elements(creature.as_monster().track);
    list.add_nodes(creature.as_monster().feuds);
  }
}

void list_level(const Level& level, PrefetchList& list) {
  list.add_object(level);
  list.add_elements(level.squares.palette());
  list.add_elements(level.heroes);
  list.add_elements(level.chain);
  list_pointers(level.seen_kinds, list);
  list.add_elements(level.notices);
  list.add_elements(level.circuits);
  level.creatures.list_tables(list);
  for (const auto& [id, creature] : level.creatures) list_creature(creature, list);
  list.add_nodes(level.traps);
  list.add_nodes(level.glimpses);
  list.add_nodes(level.piles);
  for (const auto& [square, pile] : level.piles) list.add_elements(pile);
}

}  // namespace

void list_hot_memory(const World& world, PrefetchList& list) {
  for (const auto& [id, level] : world.levels.unpacked()) {
    if (!level.heroes.empty()) list_level(level, list);
  }
}

}  // namespace warren::game
