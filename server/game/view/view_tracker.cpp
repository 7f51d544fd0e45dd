#include "game/view/view_tracker.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "game/primitives/gifts.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/naming.hpp"
#include "game/view/character_entries.hpp"
#include "game/view/ending.hpp"
#include "game/view/item_entries.hpp"
#include "game/view/map_entries.hpp"
#include "game/view/status_entries.hpp"

namespace warren::game {
namespace {

// memchr is many times faster than a loop over the squares.
bool remembers_altar(const Level& level) {
  static_assert(sizeof(Terrain) == 1);
  return std::memchr(&level.remembered[Point{}], static_cast<int>(Terrain::altar), map_area) !=
         nullptr;
}

Traits conditions_on(const Creature& hero) {
  Traits traits;
  for (const auto& [trait, turns] : hero.conditions.turns_left) traits.insert(trait);
  return traits;
}

// Stores the new value, and returns true if it differs from the old.
template <class Kept, class Value>
bool keep_if_new(Kept& kept, const Value& value) {
  if (kept == value) return false;
  kept = value;
  return true;
}

}  // namespace

ViewChanges ViewTracker::changes_for(SharedView& shared, const Creature& hero, const View& view) {
  const World& world = shared.world();
  const Level& level = world.level_of(hero);
  SharedView::OnLevel& seen = shared.on_level_of(hero);
  const std::vector<const Creature*> givers = gift_givers(level, hero);
  const bool has_stayed = !hero.is_dead() && map_version_ && map_version_->level == level.id;
  ViewChanges changes{
      .things = seen.things.changes_for(hero, view.things, has_stayed ? square_ : std::nullopt),
      .status = status_of(world, hero),
      .floor = floor_under(world, hero),
      .party = shared.party().changes_for(hero, givers, view.party)};

  const bool has_hero_changed =
      keep_if_new(build_, Build{hero.id, hero.stats.level, hero.stats.max_hp,
                                hero.as_hero().talents.size(), conditions_on(hero)});
  const bool has_new_pack = pack_.has_changed(world, hero);
  const bool has_new_build = has_hero_changed || has_new_pack;
  if (has_new_pack) changes.pack = if_changed(view.pack, pack_of(world, hero));
  if (has_new_readiness(level, hero, view.abilities) || has_new_build)
    changes.abilities = if_changed(view.abilities, ability_entries(world, hero));
  if (has_new_gifts(givers) || has_new_build)
    changes.character = if_changed(view.character, character_of(hero, givers));
  track_map(world, hero, seen.sight, has_new_build, view, changes);
  square_ = hero.is_dead() ? std::nullopt : std::optional(hero.position);

  if (has_seen_altar_) changes.status.altar_god = describe(level.altar_god);
  if (is_finished(changes.status.standing)) {
    changes.ending = ending_of(world, hero);
  } else if (!(changes.party ? *changes.party : view.party).empty()) {
    changes.status.teamwork = shared.party().teamwork_of(hero);
  }
  return changes;
}

void ViewTracker::track_map(const World& world, const Creature& hero, const Sight& sight,
                            bool has_new_build, const View& view, ViewChanges& changes) {
  const Level& level = world.level_of(hero);
  const bool is_new_level = !map_version_ || map_version_->level != level.id;
  const bool is_new_map = keep_if_new(map_version_, MapVersion{level.id, level.remembered.version(),
                                                               level.remembered_kinds.version()});
  if (is_new_map || has_new_build) has_seen_altar_ = remembers_altar(level);
  if (keep_if_new(seen_kinds_, level.seen_kinds.size()) || is_new_level || has_new_build)
    changes.ground_legend = if_changed(view.ground_legend, ground_legend_of(world, hero));

  // A dead hero's level may have been packed, which starts its versions again. Their build is
  // always new, since their pack may be revealed at any time.
  if (is_new_map || has_new_build || !view.hazard_legend.empty() || has_hazard_in(sight, level)) {
    Grid<Tile> tiles = tiles_of(level, sight);
    changes.hazard_legend = show_hazards(tiles, world, hero);
    changes.tiles = changed_tiles(view.map, tiles);
  } else {
    changes.tiles = changes_of_sight(view.map, sight_, sight);
  }
  sight_ = sight;
}

// Hit points change on most turns, but matter only as they pass the cost of an ability.
bool ViewTracker::has_new_readiness(const Level& level, const Creature& hero,
                                    const std::vector<AbilityEntry>& shown) {
  const int old_hp = std::exchange(hp_, hero.stats.hp);
  const auto has_passed_cost = [&](const AbilityEntry& ability) {
    return (old_hp > ability.hp_cost) != (hp_ > ability.hp_cost);
  };
  const bool has_new_cooldowns = keep_if_new(cooldowns_, hero.cooldowns);
  return keep_if_new(is_swallowed_, swallower_of(level, hero) != nullptr) || has_new_cooldowns ||
         (hp_ != old_hp && std::ranges::any_of(shown, has_passed_cost));
}

bool ViewTracker::has_new_gifts(const std::vector<const Creature*>& givers) {
  if (std::ranges::equal(gift_givers_, givers, {}, {}, &Creature::id)) return false;
  gift_givers_.resize(givers.size());
  std::ranges::transform(givers, gift_givers_.begin(), &Creature::id);
  return true;
}

}  // namespace warren::game
