// Effects that reveal something to the party. Except for light, they do nothing for a monster.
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

void detect_items(const EffectContext& effect, bool (*is_sought)(const Item&), const char* what) {
  if (!effect.target.is_hero()) return;
  Level& level = effect.context.level;
  bool found = false;
  for (const auto& [square, pile] : level.piles) {
    const auto item = std::ranges::find_if(pile, is_sought);
    if (item == pile.end()) continue;
    level.glimpses.try_emplace(square, RememberedPile{*item});
    found = true;
  }
  if (found) effect.context.emit_fact(Fact::sensed, effect.target, what);
}

}  // namespace

void light(const EffectContext& effect) {
  Level& level = effect.context.level;
  if (!is_able_to(level, effect.target, Capability::reach_out)) return;
  const Point centre = effect.target.position;
  for (const Point square : all_points) {
    if (step_distance(centre, square) <= light_radius && has_clear_line(level, centre, square)) {
      level.light_up(square);
    }
  }
  if (!effect.target.has(Trait::blind)) effect.context.emit_fact(Fact::lit_up, effect.target);
}

void map(const EffectContext& effect) {
  if (!effect.target.is_hero()) return;
  Level& level = effect.context.level;
  for (const Point square : all_points) reveal_door(level, square);
  for (const Point square : all_points) remember(level, square);
  effect.context.emit_fact(Fact::mapped, effect.target);
}

void detect_magic(const EffectContext& effect) { detect_items(effect, is_magic, "magic"); }

void detect_gold(const EffectContext& effect) {
  detect_items(
      effect, [](const Item& item) { return item.kind->family == Family::gold; }, "gold");
}

void detect_secrets(const EffectContext& effect) {
  if (!effect.target.is_hero()) return;
  Level& level = effect.context.level;
  for (auto& [square, trap] : level.traps) trap.known = true;
  for (const Point square : all_points) reveal_door(level, square);
  effect.context.emit_fact(Fact::sensed, effect.target, "every trap and secret door");
}

// Identifies the chosen item first, and then others in the order of the pack.
void identify(const EffectContext& effect) {
  Creature& hero = effect.target;
  if (!hero.is_hero()) return;
  int left = effect.amount();
  for (const bool only_chosen : {true, false}) {
    for (Item& item : hero.pack) {
      if (left <= 0 || is_fully_known(effect.context.world, item)) continue;
      if (only_chosen && effect.choice != std::string{item.letter}) continue;
      identify_and_announce(effect.context, hero, item);
      --left;
    }
  }
}

}  // namespace warren::game::effects
