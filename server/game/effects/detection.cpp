// Effects that show the party something. On a monster they are wasted.
#include "game/primitives/reach.hpp"
#include "game/creatures/searching.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/discoveries.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/item_knowledge.hpp"

namespace warren::effects {
namespace {

constexpr int light_radius = 12;

bool is_magic(const Item& item) { return !item.kind->look.one.empty() || item.enchantment != 0; }

void detect_items(const Cast& cast, bool (*is_sought)(const Item&), const char* what) {
  if (!cast.target.is_hero()) return;
  Level& level = cast.stage.level;
  bool found = false;
  for (const auto& [square, pile] : level.piles) {
    const auto item = std::ranges::find_if(pile, is_sought);
    if (item == pile.end()) continue;
    level.glimpses.try_emplace(square, Glimpse{*item});
    found = true;
  }
  if (found) cast.stage.note(Fact::sensed, cast.target, what);
}

}  // namespace

void light(const Cast& cast) {
  Level& level = cast.stage.level;
  if (!is_able_to(level, cast.target, Ability::reach_out)) return;
  const Point centre = cast.target.position;
  for (const Point square : all_points) {
    if (kings_moves(centre, square) <= light_radius && has_clear_line(level, centre, square)) {
      level.squares[square].lit = true;
    }
  }
  level.sight_is_stale = true;
  if (!cast.target.has(Trait::blind)) cast.stage.note(Fact::lit_up, cast.target);
}

void map(const Cast& cast) {
  if (!cast.target.is_hero()) return;
  Level& level = cast.stage.level;
  for (const Point square : all_points) reveal_door(level, square);
  for (const Point square : all_points) remember(level, square);
  cast.stage.note(Fact::mapped, cast.target);
}

void detect_magic(const Cast& cast) { detect_items(cast, is_magic, "magic"); }

void detect_gold(const Cast& cast) {
  detect_items(
      cast, [](const Item& item) { return item.kind->family == Family::gold; }, "gold");
}

void detect_secrets(const Cast& cast) {
  if (!cast.target.is_hero()) return;
  Level& level = cast.stage.level;
  for (auto& [square, trap] : level.traps) trap.known = true;
  for (const Point square : all_points) reveal_door(level, square);
  cast.stage.note(Fact::sensed, cast.target, "every trap and secret door");
}

// The chosen item first, and then others in the order of the pack.
void identify(const Cast& cast) {
  Creature& hero = cast.target;
  if (!hero.is_hero()) return;
  int left = cast.amount();
  for (const bool only_chosen : {true, false}) {
    for (Item& item : hero.pack) {
      if (left <= 0 || is_fully_known(cast.stage.world, item)) continue;
      if (only_chosen && cast.choice != std::string{item.letter}) continue;
      learn_all_about(cast.stage, hero, item);
      --left;
    }
  }
}

}  // namespace warren::effects
