#include "bot/pets.hpp"

#include "bot/inventory.hpp"

namespace warren::bot {
namespace {

constexpr int turns_between_leashings = 100;
constexpr int turns_between_tamings = 20;
constexpr int most_turns_waited = 6;
constexpr int calling_distance = 5;

bool is_pet_food(const ItemEntry& entry) {
  return entry.is("treat") || (entry.name.ends_with("corpse") && !entry.is("rotten"));
}

bool looks_domestic(const Foe& foe) {
  return foe.thing->glyph == "d" || foe.thing->glyph == "f" || foe.thing->glyph == "u";
}

bool takes_stairs(const Plan& plan) {
  return plan && (std::holds_alternative<GoUp>(*plan) || std::holds_alternative<GoDown>(*plan));
}

}  // namespace

Plan PetOwner::tend(const Situation& now) {
  const auto square = now.nearest(MapObjectKind::pet);
  if (!square || !adjacent(now.here, *square)) return std::nullopt;
  const MapObject& pet = *now.view.thing_at(*square);
  const Direction way = direction_to(now.here, *square).value_or(Direction::n);
  const auto food = now.find(is_pet_food);
  if (food && pet.is("hungry") && !pet.is("eating")) return Throw{*food, way};

  const auto leash = now.ready(Family::tool, "leash");
  if (!leash || pet.is("leashed") || now.status.turn < next_leashing_turn_) return std::nullopt;
  // It may be a friend's pet, which does not show, and on which a leash does nothing.
  next_leashing_turn_ = now.status.turn + turns_between_leashings;
  return Use{*leash, way};
}

Plan PetOwner::tame(const Situation& now) {
  const auto beast = std::ranges::find_if(now.menaces, looks_domestic);
  if (beast == now.menaces.end() || beast->distance > 2 || beast->is("helpless") ||
      now.is_dizzy() || now.status.turn < next_taming_turn_)
    return std::nullopt;
  if (now.menaces.size() > 1 && now.is_below(50)) return std::nullopt;
  auto food = now.find(is_pet_food);
  if (!food && (has_meals_to_spare(now) || 2 * beast->cost() > now.status.hp))
    food = now.find(is_meal);
  const auto way = now.line_to(*beast);
  if (!food || !way) return std::nullopt;
  // Not all that looks like a cat will take food.
  next_taming_turn_ = now.status.turn + turns_between_tamings;
  return Throw{*food, *way};
}

Plan PetOwner::wait_for_pet(const Situation& now, Plan plan) {
  const auto pet = takes_stairs(plan) ? now.nearest(MapObjectKind::pet) : std::nullopt;
  const int distance = pet ? step_distance(now.here, *pet) : 0;
  if (distance > 1 && distance <= calling_distance && ++turns_waited_ <= most_turns_waited)
    return Search{};
  turns_waited_ = 0;
  return plan;
}

}  // namespace warren::bot
