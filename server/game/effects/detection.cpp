// Effects that show the party something. On a monster they are wasted.
#include "game/creatures/searching.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/discoveries.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::effects {
namespace {

constexpr int light_radius = 12;

bool is_magic(const Item& item) { return !item.kind->look.one.empty() || item.enchantment != 0; }

void detect_items(const EffectContext& cast, bool (*is_sought)(const Item&), const char* what) {
  if (!cast.target.is_hero()) return;
  Level& level = cast.context.level;
  bool found = false;
  for (const auto& [square, pile] : level.piles) {
    const auto item = std::ranges::find_if(pile, is_sought);
    if (item == pile.end()) continue;
    level.glimpses.try_emplace(square, RememberedPile{*item});
    found = true;
  }
  if (found) cast.context.emit_fact(Fact::sensed, cast.target, what);
}

}  // namespace

void light(const EffectContext& cast) {
  Level& level = cast.context.level;
  if (!is_able_to(level, cast.target, Capability::reach_out)) return;
  const Point centre = cast.target.position;
  for (const Point square : all_points) {
    if (step_distance(centre, square) <= light_radius && has_clear_line(level, centre, square)) {
      level.squares[square].lit = true;
    }
  }
  level.sight_is_stale = true;
  if (!cast.target.has(Trait::blind)) cast.context.emit_fact(Fact::lit_up, cast.target);
}

void map(const EffectContext& cast) {
  if (!cast.target.is_hero()) return;
  Level& level = cast.context.level;
  for (const Point square : all_points) reveal_door(level, square);
  for (const Point square : all_points) remember(level, square);
  cast.context.emit_fact(Fact::mapped, cast.target);
}

void detect_magic(const EffectContext& cast) { detect_items(cast, is_magic, "magic"); }

void detect_gold(const EffectContext& cast) {
  detect_items(
      cast, [](const Item& item) { return item.kind->family == Family::gold; }, "gold");
}

void detect_secrets(const EffectContext& cast) {
  if (!cast.target.is_hero()) return;
  Level& level = cast.context.level;
  for (auto& [square, trap] : level.traps) trap.known = true;
  for (const Point square : all_points) reveal_door(level, square);
  cast.context.emit_fact(Fact::sensed, cast.target, "every trap and secret door");
}

// The chosen item first, and then others in the order of the pack.
void identify(const EffectContext& cast) {
  Creature& hero = cast.target;
  if (!hero.is_hero()) return;
  int left = cast.amount();
  for (const bool only_chosen : {true, false}) {
    for (Item& item : hero.pack) {
      if (left <= 0 || is_fully_known(cast.context.world, item)) continue;
      if (only_chosen && cast.choice != std::string{item.letter}) continue;
      identify_and_announce(cast.context, hero, item);
      --left;
    }
  }
}

}  // namespace warren::game::effects
