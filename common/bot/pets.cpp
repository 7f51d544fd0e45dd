#include "bot/pets.hpp"

#include "bot/inventory.hpp"

namespace warren::bot {
namespace {

constexpr int turns_between_leashings = 100;
constexpr int turns_between_tamings = 20;
constexpr int max_turns_waited = 6;
constexpr int calling_distance = 5;

bool is_pet_food(const ItemEntry& entry) {
  return entry.is("treat") || (entry.is("corpse") && !entry.is("rotten"));
}

bool looks_domestic(const Foe& foe) {
  return foe.thing->glyph == "d" || foe.thing->glyph == "f" || foe.thing->glyph == "u";
}

bool takes_stairs(const Plan& plan) {
  return plan && (std::holds_alternative<GoUp>(*plan) || std::holds_alternative<GoDown>(*plan));
}

}  // namespace

Plan PetOwner::tend(const Situation& situation) {
  const auto square = situation.nearest(MapObjectKind::pet);
  if (!square || !adjacent(situation.here, *square)) return std::nullopt;
  const MapObject& pet = *situation.view.thing_at(*square);
  const Direction way = direction_to(situation.here, *square).value_or(Direction::n);
  const auto food = situation.find(is_pet_food);
  if (food && pet.is(Mark::hungry) && !pet.is(Mark::eating)) return Throw{*food, way};

  const auto leash = situation.find_usable(Family::tool, "leash");
  if (!leash || pet.is(Mark::leashed) || situation.status.turn < next_leashing_turn_)
    return std::nullopt;
  // Do not retry at once: this may be a friend's pet, which looks the same but cannot be leashed.
  next_leashing_turn_ = situation.status.turn + turns_between_leashings;
  return Use{*leash, way};
}

Plan PetOwner::tame(const Situation& situation) {
  const auto beast = std::ranges::find_if(situation.menaces, looks_domestic);
  if (beast == situation.menaces.end() || beast->distance > 2 || beast->is(Mark::helpless) ||
      situation.is_dizzy() || situation.status.turn < next_taming_turn_)
    return std::nullopt;
  if (situation.menaces.size() > 1 && situation.is_hp_below(50)) return std::nullopt;
  auto food = situation.find(is_pet_food);
  if (!food && (has_meals_to_spare(situation) || 2 * beast->cost() > situation.status.hp))
    food = situation.find(is_meal);
  const auto way = situation.line_to(*beast);
  if (!food || !way) return std::nullopt;
  // Do not retry at once: not every monster with these glyphs can be tamed with food.
  next_taming_turn_ = situation.status.turn + turns_between_tamings;
  return Throw{*food, *way};
}

Plan PetOwner::wait_for_pet(const Situation& situation, Plan plan) {
  const auto pet = takes_stairs(plan) ? situation.nearest(MapObjectKind::pet) : std::nullopt;
  const int distance = pet ? step_distance(situation.here, *pet) : 0;
  if (distance > 1 && distance <= calling_distance && ++turns_waited_ <= max_turns_waited)
    return Search{};
  turns_waited_ = 0;
  return plan;
}

}  // namespace warren::bot
