// Items on the floor.
#pragma once

#include <optional>
#include <span>

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] std::span<const Item> pile_at(const Level& level, Point square);

// Puts an item on the nearest square from which it can be picked up again: never in water, and
// never on a trap. An item that is put down in a shop stays in the shop.
void put_down(Level& level, Point square, Item item);
// Like put_down(), for an item that has left a pack. Unpaid goods that land in their own shop come
// off the bill. Returns the square where the item comes to rest.
Point drop_item(const RuleContext& context, Point square, Item item);

[[nodiscard]] Item take_from_pile(Level& level, Point square, std::size_t index);

void drop_gold(const RuleContext& context, Creature& creature);
// Drops the relic if the hero has it, and returns the square where it comes to rest.
std::optional<Point> drop_relic(const RuleContext& context, Creature& hero);

// Drops a creature's gold and pack where it stands. For a hero, it also destroys the items bound to
// them in every pile of the world.
void drop_everything(const RuleContext& context, Creature& creature);

// Whether a square holds an item that monsters dare not step on.
[[nodiscard]] bool is_scary(const Level& level, Point square);

// Ages the corpses among `items`, and removes those that have rotted away. Returns whether any was
// removed.
bool age_corpses(const RuleContext& context, std::vector<Item>& items, int turns);
[[nodiscard]] std::vector<Point> squares_with_corpses(const Level& level);
void age_corpses_on_square(const RuleContext& context, Point square, int turns);

}  // namespace warren::game
