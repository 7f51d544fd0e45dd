// The tactics of those that covet: to the prize by teleporting, and away to the stairs to heal.
#include "game/ai/behaviours.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game::ai {
namespace {

constexpr int worth_healing = 8;
constexpr int safe_squared_distance = 64;

// Where something that it covets is.
struct Whereabouts {
  Point square;
  const Creature* holder = nullptr;
  std::size_t index = 0;  // In the pile, if nobody holds it.
};

// Nothing if it has one already. A hero counts only as its target, and so in their own time.
std::optional<Whereabouts> find_prize(const DecisionContext& now) {
  const auto is_prize = [&](const Item& item) { return covets(now.world, now.monster, item); };
  if (std::ranges::any_of(now.monster.pack, is_prize) || now.monster.pack.size() == pack_letters)
    return std::nullopt;
  for (const auto& [square, pile] : now.level.piles) {
    const auto item = std::ranges::find_if(pile, is_prize);
    if (item != pile.end())
      return Whereabouts{.square = square, .index = static_cast<std::size_t>(item - pile.begin())};
  }
  for (const auto& [id, other] : now.level.creatures) {
    const bool is_fair_game =
        other.is_hero() ? &other == now.target
                        : &other.species() != &now.monster.species() && !other.is_concealed();
    if (is_fair_game && std::ranges::any_of(other.pack, is_prize))
      return Whereabouts{other.position, &other};
  }
  return std::nullopt;
}

bool needs_to_heal(const Creature& monster, bool has_a_goal) {
  const Stats& stats = monster.stats;
  const bool is_badly_hurt = stats.is_below_thirds(monster.has(Trait::nemesis) ? 1 : 2);
  return stats.max_hp - stats.hp >= worth_healing && (is_badly_hurt || !has_a_goal);
}

// It heals only while no hero is near, so the stairs are where to finish it.
Plan retreat(const DecisionContext& now) {
  const Point here = now.monster.position;
  const std::optional<Point> stairs = find_terrain(now.level, Terrain::stairs_up);
  if (!stairs) return std::nullopt;
  if (step_distance(here, *stairs) > 2) return intent::Retreat{*stairs};
  const Point nearest = now.level.creature(nearest_hero(now.level, here)).position;
  if (squared_distance(here, nearest) > safe_squared_distance) return intent::Heal{};
  if (now.is_beside_its_guess()) return std::nullopt;
  return cast(now).value_or(intent::Stay{});
}

Plan seize(const DecisionContext& now, const Whereabouts& prize) {
  const Point here = now.monster.position;
  if (here == prize.square) return intent::PickUp{prize.index};
  const Creature* occupant = now.level.creature_at(prize.square);
  if (occupant == nullptr || !adjacent(here, prize.square)) {
    const bool would_get_nearer = step_distance(nearest_free_square(now.level, prize.square),
                                                prize.square) < step_distance(here, prize.square);
    return would_get_nearer ? Plan(intent::Jump{prize.square}) : std::nullopt;
  }
  if (prize.holder == nullptr || prize.holder->is_hero()) return std::nullopt;
  return intent::Strike{prize.holder->id, prize.square};
}

}  // namespace

Plan covet(const DecisionContext& now) {
  const Creature& monster = now.monster;
  if (!monster.species().covets || monster.has(Trait::cancelled) || !has_free_square(now.level))
    return std::nullopt;
  const std::optional<Whereabouts> prize = find_prize(now);
  if (needs_to_heal(monster, prize.has_value())) return retreat(now);
  if (prize && (!monster.has(Trait::fleeing) || monster.has(Trait::nemesis)))
    return seize(now, *prize);
  const bool harasses =
      !now.is_beside_its_guess() && now.rng.one_in(monster.has(Trait::fleeing) ? 33 : 5);
  return harasses ? Plan(intent::Jump{now.target->position}) : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Retreat to) {
  monster.as_monster().attitude.has_earned_blows = true;
  carry_out(context, monster, intent::Jump{to.stairs});
}

void carry_out(const RuleContext& context, Creature& monster, intent::Heal /*mend*/) {
  monster.stats.hp = std::min(monster.stats.max_hp, monster.stats.hp + context.rng().between(1, 8));
}

}  // namespace warren::game::ai
