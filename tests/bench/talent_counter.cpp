#include "bench/talent_counter.hpp"

namespace warren {
namespace {

bool is_at_work_in(const game::Event& event, const game::Creature& hero,
                   const game::Talent& talent) {
  if (const auto* used = std::get_if<game::AbilityUsed>(&event))
    return used->who.id == hero.id &&
           (used->ability == talent.grants || used->ability == talent.change.ability);
  const auto* fact = std::get_if<game::FactOccurred>(&event);
  return fact != nullptr && fact->fact == game::Fact::slammed &&
         talent.traits.contains(game::Trait::slams);
}

}  // namespace

void TalentCounter::look_at(const game::World& world, const game::Events& events) {
  for (const game::Event& event : events) {
    if (const auto* combined = std::get_if<game::Combined>(&event)) {
      auto& [alone, together] =
          combinations[combined->combination != nullptr ? combined->combination->name
                                                        : "Into the trap"];
      ++(combined->preparer ? together : alone);
    }
    if (!std::holds_alternative<game::AbilityUsed>(event) &&
        !std::holds_alternative<game::FactOccurred>(event))
      continue;
    for (const game::Creature* hero : world.living_heroes()) {
      for (const game::Talent* talent : hero->as_hero().talents) {
        if (is_at_work_in(event, *hero, *talent)) in_play_.emplace(hero->id, talent);
      }
    }
  }
}

}  // namespace warren
