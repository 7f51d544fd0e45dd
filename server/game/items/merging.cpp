#include "game/items/merging.hpp"

#include <set>

#include <fmt/core.h>

#include "game/items/pack.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game {
namespace {

// Merges equal stacks, and returns the ids of those that have grown. Of two equal stacks, the one
// in use keeps its id and letter, or else the earlier one does. Two that are both in use fill two
// slots, and so stay apart.
std::set<ItemId> merge(std::vector<Item>& items) {
  std::set<ItemId> grown;
  for (auto kept = items.begin(); items.end() - kept > 1; ++kept) {
    if (!kept->kind->stack) continue;
    for (auto other = kept + 1; other != items.end();) {
      if (!can_stack(*kept, *other) || (kept->in_use && other->in_use)) {
        ++other;
        continue;
      }
      if (other->in_use) std::iter_swap(kept, other);
      kept->count += other->count;
      grown.insert(kept->id);
      other = items.erase(other);
    }
  }
  return grown;
}

}  // namespace

void merge_stacks(const RuleContext& context) {
  for (auto& [square, pile] : context.level.piles) merge(pile);
  for (auto& [id, creature] : context.level.creatures) merge_stacks(context, creature);
}

void merge_stacks(const RuleContext& context, Creature& creature) {
  const std::set<ItemId> grown = merge(creature.pack);
  if (grown.empty() || !creature.is_hero()) return;
  for (const Item& stack : creature.pack) {
    if (!grown.contains(stack.id)) continue;
    context.emit_fact(Fact::merged, creature,
                      fmt::format("{} ({})", describe(context.world, stack), stack.letter));
  }
}

}  // namespace warren::game
