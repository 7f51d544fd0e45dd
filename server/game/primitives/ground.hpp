// What the terrain and the hazard on a square mean for a creature.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Returns the row of content for a square's real terrain, or null if it has none.
[[nodiscard]] inline const TerrainKind* kind_at(const Content& content, const Level& level,
                                                Point square) {
  if (!on_map(square)) return nullptr;
  const Square& here = level.squares[square];
  return here.kind != nullptr && !here.facade
             ? here.kind
             : content.plain_terrain[static_cast<std::size_t>(here.terrain)];
}

// Returns the kind of a square that is not plain, or else null. A mimic's pose does not count.
[[nodiscard]] inline const TerrainKind* special_kind_at(const Level& level, Point square) {
  return on_map(square) && !level.squares[square].facade ? level.squares[square].kind : nullptr;
}

// Whether a square is ground that does no harm, and will never burn, melt or close.
[[nodiscard]] bool is_dependable(const Level& level, Point square);

// Whether a square is floor with nothing on it but grass or the like.
[[nodiscard]] bool is_ordinary_floor(const Level& level, Point square);

[[nodiscard]] inline bool is_airborne(const Creature& creature) {
  return creature.has(Trait::flies) || creature.has(Trait::clings);
}

// What a hero or a pet has started spares the rest of the party, and peaceful monsters.
[[nodiscard]] bool is_spared_by_origin(const Hazard& hazard, const Creature& creature);

// Whether the effects of ground, or of a hazard, apply to a creature at all.
[[nodiscard]] bool affects(const TerrainKind& ground, const Creature& creature);
[[nodiscard]] bool affects(const Hazard& hazard, const Creature& creature);

// Whether they apply, and the creature does not resist them.
[[nodiscard]] bool would_harm(const TerrainKind& ground, const Creature& creature);
[[nodiscard]] bool would_harm(const Hazard& hazard, const Creature& creature);

// Whether the hazard on a square, or else its ground, would harm a creature.
[[nodiscard]] bool has_harmful_hazard(const Level& level, const Creature& creature, Point square);
[[nodiscard]] bool is_harmful(const Level& level, const Creature& creature, Point square);

[[nodiscard]] EnumSet<Impact> impacts_in(const Effects& effects);

}  // namespace warren::game
