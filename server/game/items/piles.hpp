// Items on the floor.
#pragma once

#include <span>

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] std::span<const Item> pile_at(const Level& level, Point square);

// It comes to rest on the nearest square from which it can be picked up again: never in water, and
// never on a trap. Nothing slides out of a shop.
void put_down(Level& level, Point square, Item item);
// The same for an item that leaves a pack, and so may be goods that are coming back to their shop.
void drop_from_pack(const RuleContext& context, Point square, Item item);

[[nodiscard]] Item take_from_pile(Level& level, Point square, std::size_t index);

// All that a creature carries falls where it stands. A bound kit ends with its hero, wherever it
// lies.
void drop_everything(const RuleContext& context, Creature& creature);

// Whether something lies there that monsters dare not step on.
[[nodiscard]] bool is_scary(const Level& level, Point square);

// Ages the corpses among some items, and takes away those that are gone. Whether any was.
bool age_corpses(const RuleContext& context, std::vector<Item>& items, int turns);
[[nodiscard]] std::vector<Point> squares_with_corpses(const Level& level);
void age_corpses_on_square(const RuleContext& context, Point square, int turns);

}  // namespace warren::game
