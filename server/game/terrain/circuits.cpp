#include "game/terrain/circuits.hpp"

#include <algorithm>

#include "game/primitives/ground.hpp"
#include "game/terrain/changes.hpp"

namespace warren::game {
namespace {

bool is_weighed_down(const Level& level, Point square) {
  const Creature* occupant = level.creature_at(square);
  return level.piles.contains(square) || (occupant != nullptr && !is_airborne(*occupant));
}

bool is_on(const Level& level, Point square) {
  const TerrainKind* kind = special_kind_at(level, square);
  return level.under_boulders.contains(square) || (kind != nullptr && kind->is_on);
}

bool is_closed(const Level& level, const Circuit& circuit) {
  const auto input_is_on = [&](Point square) { return is_on(level, square); };
  const auto is_alive = [&](CreatureId id) {
    return level.has_creature(id) && !level.creature(id).is_dead() && !level.creature(id).is_pet();
  };
  if (circuit.mode == CircuitMode::any)
    return std::ranges::any_of(circuit.on, input_is_on) ||
           !std::ranges::all_of(circuit.off, input_is_on);
  return std::ranges::all_of(circuit.on, input_is_on) &&
         std::ranges::none_of(circuit.off, input_is_on) &&
         std::ranges::none_of(circuit.slain, is_alive);
}

void reset_if_out_of_order(const RuleContext& context, const Circuit& circuit,
                           const Creature* mover) {
  if (std::ranges::is_partitioned(circuit.on,
                                  [&](Point square) { return is_on(context.level, square); }))
    return;
  for (const Point square : circuit.on)
    change_terrain(context, square, TerrainCause::circuit_off, origin_of(context, mover));
  if (mover != nullptr) context.emit_fact(Fact::wrong_order, *mover);
}

}  // namespace

void update_circuits(const RuleContext& context, const Creature* mover) {
  Level& level = context.level;
  const Origin origin = origin_of(context, mover);
  for (Circuit& circuit : level.circuits) {
    for (const std::vector<Point>* inputs : {&circuit.on, &circuit.off}) {
      for (const Point square : *inputs)
        change_terrain(
            context, square,
            is_weighed_down(level, square) ? TerrainCause::weight : TerrainCause::no_weight,
            origin);
    }
    if (circuit.mode == CircuitMode::in_order && !circuit.is_on)
      reset_if_out_of_order(context, circuit, mover);

    const bool was_on = circuit.is_on;
    circuit.is_on = (was_on && circuit.stays_on) || is_closed(level, circuit);
    if (circuit.is_on && !was_on && mover != nullptr)
      context.emit_change(circuit.says, mover->position);
    for (const Point square : circuit.outputs)
      change_terrain(context, square,
                     circuit.is_on ? TerrainCause::circuit_on : TerrainCause::circuit_off, origin);
  }
}

void operate(const RuleContext& context, Point square, const Origin& origin) {
  change_terrain(context, square, TerrainCause::use, origin);
  for (const Circuit& circuit : context.level.circuits) {
    const auto used = std::ranges::find(circuit.on, square);
    if (circuit.mode != CircuitMode::linked || used == circuit.on.end()) continue;
    if (used != circuit.on.begin()) change_terrain(context, *(used - 1), TerrainCause::use, origin);
    if (used + 1 != circuit.on.end())
      change_terrain(context, *(used + 1), TerrainCause::use, origin);
  }
}

std::optional<Point> pad_after(const Level& level, Point square) {
  for (const Circuit& circuit : level.circuits) {
    const auto pad = std::ranges::find(circuit.on, square);
    if (circuit.mode == CircuitMode::pads && pad != circuit.on.end())
      return pad + 1 != circuit.on.end() ? *(pad + 1) : circuit.on.front();
  }
  return std::nullopt;
}

}  // namespace warren::game
