#include "game/monsters/alignment.hpp"

#include "game/monsters/shapes.hpp"

namespace warren::game {
namespace {

bool roll_peaceful(const Creature& monster, const Creature& hero, Rng& rng) {
  const std::optional<int> alignment = alignment_of(monster);
  const bool shares_side = alignment && is_coaligned(*alignment, hero);
  if (const auto& service = monster.as_monster().service)
    return shares_side != service->is_renegade;
  // A shapeshifter in a peaceful shape is no friendlier for it.
  const Temperament nature = true_species(monster).nature;
  if (nature != Temperament::aligned) return nature == Temperament::peaceful;
  return shares_side && !rng.one_in(16 + std::max(-15, hero.as_hero().virtue)) &&
         !rng.one_in(2 + std::abs(*alignment));
}

}  // namespace

std::optional<int> alignment_of(const Creature& monster) {
  constexpr int minion_alignment_strength = 7;
  const std::optional<DivineService>& service = monster.as_monster().service;
  return service ? minion_alignment_strength * static_cast<int>(service->god)
                 : monster.species().alignment;
}

bool is_coaligned(int alignment, const Creature& hero) {
  return std::clamp(alignment, -1, 1) == static_cast<int>(hero.as_hero().role->alignment);
}

void set_initial_attitude(Creature& monster, const Creature& hero, Rng& rng) {
  const bool is_peaceful = monster.as_monster().office || roll_peaceful(monster, hero, rng);
  monster.as_monster().attitude = {.is_peaceful = is_peaceful, .began_peaceful = is_peaceful};
}

Alignment random_god(Rng& rng) { return static_cast<Alignment>(rng.between(-1, 1)); }

void assign_god(Creature& monster, Rng& rng) {
  const Alignment god = random_god(rng);
  monster.as_monster().service = {.god = god, .is_renegade = rng.one_in(3)};
}

}  // namespace warren::game
