#include "game/view/shared_view.hpp"

namespace warren::game {
namespace {

Sight sight_on(const Level& level, const Creature* dead_viewer) {
  Sight sight = dead_viewer != nullptr ? dead_viewer->as_hero().sight : Sight{};
  for (const CreatureId hero : level.heroes) sight |= level.creature(hero).as_hero().sight;
  return sight;
}

}  // namespace

SharedView::OnLevel::OnLevel(const World& world, const Level& level, const Creature* dead_viewer)
    : sight(sight_on(level, dead_viewer)), things(world, level, sight, dead_viewer) {}

SharedView::OnLevel& SharedView::on_level_of(const Creature& hero) {
  const std::pair key{hero.level_id, hero.is_dead() ? hero.id : CreatureId{}};
  return levels_.try_emplace(key, world_, world_.level_of(hero), hero.is_dead() ? &hero : nullptr)
      .first->second;
}

}  // namespace warren::game
