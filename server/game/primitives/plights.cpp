#include "game/primitives/plights.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace warren::game {

bool is_standing(const Creature& hero) {
  return !hero.is_dead() && !hero.as_hero().plight && !hero.as_hero().is_suspended;
}

std::vector<const Creature*> heroes_in_play(const World& world) {
  std::vector<const Creature*> heroes = world.living_heroes();
  std::erase_if(heroes, [&](const Creature* hero) {
    return world.is_absent(hero->id) || !is_standing(*hero);
  });
  return heroes;
}

const Creature* hero_in_play_named(const World& world, std::string_view name) {
  const std::string wanted = fold_name(std::string(name));
  for (const Creature* hero : heroes_in_play(world)) {
    if (fold_name(hero->name()) == wanted) return hero;
  }
  return nullptr;
}

const Creature* timekeeper_of(const World& world, const Creature& hero) {
  const std::vector<const Creature*> friends = heroes_in_play(world);
  const std::optional<PlightState>& plight = hero.as_hero().plight;
  if (friends.empty() || !plight) return nullptr;
  return std::ranges::min(friends, {}, [&](const Creature* other) {
    return std::tuple{other->id != plight->sees_through, other->level_id != hero.level_id,
                      step_distance(other->position, hero.position)};
  });
}

const Creature* friend_to_raise(const World& world, const Creature& hero) {
  const Creature* neediest = nullptr;
  int least_time = 0;
  for (const auto& [id, other] : world.absent) {
    const std::optional<PlightState>& plight = other.as_hero().plight;
    if (!plight || plight->kind != Plight::down || plight->raises_left == 0 ||
        other.as_hero().is_suspended || other.level_id != hero.level_id ||
        step_distance(other.position, hero.position) > 1)
      continue;
    if (neediest != nullptr && plight->turns_left >= least_time) continue;
    neediest = &other;
    least_time = plight->turns_left;
  }
  return neediest;
}

int toll_percent_of(const World& world) {
  constexpr int max_deaths_counted = 100;
  if (world.quest == nullptr) return 0;
  return std::min(world.party_deaths, max_deaths_counted) * world.quest->toll_percent;
}

}  // namespace warren::game
