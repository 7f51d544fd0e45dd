// The tactics of monsters that covet an item: they teleport to it, and retreat to the stairs to
// heal.
#include "game/ai/behaviours.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game::ai {
namespace {

constexpr int min_damage_to_heal = 8;
constexpr int safe_squared_distance = 64;

// Where an item that the monster covets is.
struct CovetedItemLocation {
  Point square;
  const Creature* holder = nullptr;
  std::size_t index = 0;  // The item's index in its pile, if nobody holds it.
};

// Returns nothing if the monster already has such an item, or a full pack. An item held by a hero
// counts only if that hero is the monster's target, so only that hero's own time is at risk.
std::optional<CovetedItemLocation> find_coveted_item(const DecisionContext& context) {
  const auto is_coveted = [&](const Item& item) {
    return covets(context.world, context.monster, item);
  };
  if (std::ranges::any_of(context.monster.pack, is_coveted) ||
      context.monster.pack.size() == pack_letters)
    return std::nullopt;
  for (const auto& [square, pile] : context.level.piles) {
    const auto item = std::ranges::find_if(pile, is_coveted);
    if (item != pile.end())
      return CovetedItemLocation{.square = square,
                                 .index = static_cast<std::size_t>(item - pile.begin())};
  }
  for (const auto& [id, other] : context.level.creatures) {
    const bool is_fair_game =
        other.is_hero() ? &other == context.target
                        : &other.species() != &context.monster.species() && !other.is_concealed();
    if (is_fair_game && std::ranges::any_of(other.pack, is_coveted))
      return CovetedItemLocation{other.position, &other};
  }
  return std::nullopt;
}

bool needs_to_heal(const Creature& monster, bool has_a_goal) {
  const Stats& stats = monster.stats;
  const bool is_badly_hurt = stats.is_hp_below_thirds(monster.has(Trait::nemesis) ? 1 : 2);
  return stats.max_hp - stats.hp >= min_damage_to_heal && (is_badly_hurt || !has_a_goal);
}

// The monster heals only while no hero is near, so a hero can finish it off at the stairs.
Plan retreat(const DecisionContext& context) {
  const Point here = context.monster.position;
  const std::optional<Point> stairs = find_terrain(context.level, Terrain::stairs_up);
  if (!stairs) return std::nullopt;
  if (step_distance(here, *stairs) > 2) return intent::Retreat{*stairs};
  const Point nearest = context.level.creature(nearest_hero(context.level, here)).position;
  if (squared_distance(here, nearest) > safe_squared_distance) return intent::Heal{};
  if (context.is_next_to_guess()) return std::nullopt;
  return choose_power(context).value_or(intent::Stay{});
}

Plan seize(const DecisionContext& context, const CovetedItemLocation& coveted) {
  const Point here = context.monster.position;
  if (here == coveted.square) return intent::PickUp{coveted.index};
  const Creature* occupant = context.level.creature_at(coveted.square);
  if (occupant == nullptr || !adjacent(here, coveted.square)) {
    const bool would_get_nearer =
        step_distance(nearest_free_square(context.level, coveted.square), coveted.square) <
        step_distance(here, coveted.square);
    return would_get_nearer ? Plan(intent::Jump{coveted.square}) : std::nullopt;
  }
  if (coveted.holder == nullptr || coveted.holder->is_hero()) return std::nullopt;
  return intent::Strike{coveted.holder->id, coveted.square};
}

}  // namespace

Plan covet(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!monster.species().covets || monster.has(Trait::cancelled) || !has_free_square(context.level))
    return std::nullopt;
  const std::optional<CovetedItemLocation> coveted = find_coveted_item(context);
  if (needs_to_heal(monster, coveted.has_value())) return retreat(context);
  if (coveted && (!monster.has(Trait::fleeing) || monster.has(Trait::nemesis)))
    return seize(context, *coveted);
  const bool harasses =
      !context.is_next_to_guess() && context.rng.one_in(monster.has(Trait::fleeing) ? 33 : 5);
  return harasses ? Plan(intent::Jump{context.target->position}) : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Retreat to) {
  monster.as_monster().attitude.has_earned_blows = true;
  carry_out(context, monster, intent::Jump{to.stairs});
}

void carry_out(const RuleContext& context, Creature& monster, intent::Heal /*heal*/) {
  monster.stats.hp = std::min(monster.stats.max_hp, monster.stats.hp + context.rng().between(1, 8));
}

}  // namespace warren::game::ai
