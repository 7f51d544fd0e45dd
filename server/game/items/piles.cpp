#include "game/items/piles.hpp"

#include <utility>

#include "game/items/bills.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

void destroy_bound_kit(const RuleContext& context, CreatureId hero) {
  const auto is_theirs = [&](const Item& item) { return item.bound_to == hero; };
  for (auto& [level_id, level] : context.world.levels.unpack_all()) {
    for (auto& [square, pile] : level.piles) {
      for (const Item& item : pile) {
        if (is_theirs(item)) use_up(context, item);
      }
      std::erase_if(pile, is_theirs);
    }
    std::erase_if(level.piles, [](const auto& entry) { return entry.second.empty(); });
  }
}

// The relic rolls out of a set piece, where a gate could shut on it for good.
Point square_for_relic(const Level& level, Point square) {
  if (!level.squares[square].secluded || level.circuits.empty() ||
      level.place_at(square) != SpecialRoom::none)
    return square;
  const std::vector<Point> floor = free_floor(level);
  return floor.empty() ? square : std::ranges::min(floor, {}, [&](Point one) {
    return squared_distance(one, square);
  });
}

}  // namespace

std::span<const Item> pile_at(const Level& level, Point square) {
  const auto pile = level.piles.find(square);
  return pile == level.piles.end() ? std::span<const Item>() : pile->second;
}

void put_down(Level& level, Point square, Item item) {
  item.in_use = false;
  std::vector<Item>& pile = level.piles[nearest_firm_square_in_shop(level, square)];
  for (Item& lying : pile) {
    if (!can_stack(lying, item)) continue;
    lying.count += item.count;
    return;
  }
  pile.push_back(std::move(item));
}

Point drop_item(const RuleContext& context, Point square, Item item) {
  if (item.kind == context.world.content->relic) square = square_for_relic(context.level, square);
  const Point resting_place = nearest_firm_square_in_shop(context.level, square);
  return_goods_to_shop(context, resting_place, item);
  put_down(context.level, resting_place, std::move(item));
  return resting_place;
}

Item take_from_pile(Level& level, Point square, std::size_t index) {
  std::vector<Item>& pile = level.piles.at(square);
  Item taken = std::move(pile.at(index));
  pile.erase(pile.begin() + static_cast<std::ptrdiff_t>(index));
  if (pile.empty()) level.piles.erase(square);
  return taken;
}

void drop_gold(const RuleContext& context, Creature& creature) {
  if (creature.gold <= 0) return;
  put_down(context.level, creature.position,
           make_gold(context.world, std::exchange(creature.gold, 0)));
}

std::optional<Point> drop_relic(const RuleContext& context, Creature& hero) {
  const auto relic = std::ranges::find(hero.pack, context.world.content->relic, &Item::kind);
  if (relic == hero.pack.end()) return std::nullopt;
  return drop_item(context, hero.position, take_from_pack(context.world, hero, relic->letter));
}

void drop_everything(const RuleContext& context, Creature& creature) {
  drop_gold(context, creature);
  // The relic is dropped last, so that it shows on top of the pile.
  std::ranges::stable_partition(
      creature.pack, [&](const Item& item) { return item.kind != context.world.content->relic; });
  for (Item& item : std::exchange(creature.pack, {})) {
    drop_item(context, creature.position, std::move(item));
  }
  if (creature.is_hero()) destroy_bound_kit(context, creature.id);
}

bool is_scary(const Level& level, Point square) {
  return std::ranges::any_of(pile_at(level, square),
                             [](const Item& item) { return item.kind->scares; });
}

bool age_corpses(const RuleContext& context, std::vector<Item>& items, int turns) {
  const auto is_gone = [](const Item& item) {
    return item.remains && item.remains->turns_left <= 0;
  };
  for (Item& item : items) {
    if (item.remains) item.remains->turns_left -= turns;
    if (is_gone(item)) use_up(context, item);
  }
  return std::erase_if(items, is_gone) > 0;
}

std::vector<Point> squares_with_corpses(const Level& level) {
  std::vector<Point> squares;
  for (const auto& [square, pile] : level.piles) {
    if (std::ranges::any_of(pile, [](const Item& item) { return item.remains.has_value(); })) {
      squares.push_back(square);
    }
  }
  return squares;
}

void age_corpses_on_square(const RuleContext& context, Point square, int turns) {
  std::vector<Item>& pile = context.level.piles.at(square);
  age_corpses(context, pile, turns);
  if (pile.empty()) context.level.piles.erase(square);
}

}  // namespace warren::game
