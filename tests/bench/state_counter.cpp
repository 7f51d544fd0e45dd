#include "bench/state_counter.hpp"

#include <array>

#include "game/monsters/leashes.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/equipment.hpp"

namespace warren {
namespace {

// 0 if it is not in that condition.
int turns_of(const Creature& monster, Trait trait) {
  const auto found = monster.conditions.turns_left.find(trait);
  return found == monster.conditions.turns_left.end() ? 0 : found->second;
}

bool wears_a_resistance(const Creature& monster) {
  return std::ranges::any_of(
      std::array{Trait::resists_fire, Trait::resists_poison, Trait::resists_acid},
      [&](Trait trait) { return !monster.species().traits.contains(trait) && monster.has(trait); });
}

bool poses_as_a_door(const Creature& monster) {
  return monster.disguise<Terrain>() != nullptr && is_door(*monster.disguise<Terrain>());
}

bool is_shifted(const Creature& monster, Trait kind_of_shifter) {
  return true_species(monster).traits.contains(kind_of_shifter) &&
         &true_species(monster) != &monster.species();
}

struct State {
  std::string_view name;
  bool (*holds)(const Creature&);
};

constexpr auto states = std::to_array<State>({
    {"asleep", [](const Creature& it) { return it.conditions.asleep; }},
    {"fleeing for a time", [](const Creature& it) { return turns_of(it, Trait::fleeing) > 0; }},
    {"fleeing until healed", [](const Creature& it) { return turns_of(it, Trait::fleeing) == permanent; }},
    {"blind", [](const Creature& it) { return it.has(Trait::blind); }},
    {"stunned", [](const Creature& it) { return it.has(Trait::stunned); }},
    {"confused", [](const Creature& it) { return it.has(Trait::confused); }},
    {"paralysed", [](const Creature& it) { return it.is_helpless(); }},
    {"trapped", [](const Creature& it) { return it.has(Trait::trapped); }},
    {"eating", [](const Creature& it) { return it.as_monster().meal_left > 0; }},
    {"slowed", [](const Creature& it) { return it.has(Trait::slowed); }},
    {"hasted for good", [](const Creature& it) { return turns_of(it, Trait::fast) == permanent; }},
    {"hasted for now", [](const Creature& it) { return it.has(Trait::very_fast); }},
    {"invisible", [](const Creature& it) { return it.is_invisible(); }},
    {"invisible, but blocked", [](const Creature& it) { return it.has(Trait::invisible) && it.has(Trait::outlined); }},
    {"cancelled", [](const Creature& it) { return it.has(Trait::cancelled); }},
    {"resisting by its gear", [](const Creature& it) { return wears_a_resistance(it); }},
    {"power timer running", [](const Creature& it) { return it.as_monster().power_timer > 0; }},
    {"revived", [](const Creature& it) { return it.as_monster().birth == BirthKind::revived; }},
    {"cloned", [](const Creature& it) { return it.as_monster().birth == BirthKind::cloned; }},
    {"female", [](const Creature& it) { return it.as_monster().sex == Sex::female; }},
    {"male", [](const Creature& it) { return it.as_monster().sex == Sex::male; }},
    {"stronger than its kind", [](const Creature& it) { return it.stats.level > it.species().level; }},
    {"with a track", [](const Creature& it) { return it.as_monster().track.size() == 4; }},
    {"knowing a trap", [](const Creature& it) { return !it.as_monster().known_traps.empty(); }},
    {"buried", [](const Creature& it) { return it.is_under(HidingPlace::buried); }},
    {"lurking", [](const Creature& it) { return it.is_under(HidingPlace::lurking); }},
    {"under an item", [](const Creature& it) { return it.is_under(HidingPlace::under_item); }},
    {"submerged", [](const Creature& it) { return it.is_under(HidingPlace::submerged); }},
    {"posing as an item", [](const Creature& it) { return it.disguise<Item>() != nullptr; }},
    {"posing as furniture", [](const Creature& it) { return it.disguise<Terrain>() != nullptr && !poses_as_a_door(it); }},
    {"posing as a door", [](const Creature& it) { return poses_as_a_door(it); }},
    {"posing as a monster", [](const Creature& it) { return it.disguise<const Species*>() != nullptr; }},
    {"shifted: chameleon", [](const Creature& it) { return is_shifted(it, Trait::shifts_shape); }},
    {"shifted: vampire", [](const Creature& it) { return is_shifted(it, Trait::vampiric); }},
    {"shifted: were", [](const Creature& it) { return is_shifted(it, Trait::were); }},
    {"peaceful", [](const Creature& it) { return it.as_monster().attitude.is_peaceful && !it.is_pet(); }},
    {"bearing a grudge", [](const Creature& it) { return !it.as_monster().attitude.grudges.empty(); }},
    {"having earned blows", [](const Creature& it) { return it.as_monster().attitude.has_earned_blows; }},
    {"tame", [](const Creature& it) { return it.is_pet(); }},
    {"leashed", [](const Creature& it) { return is_leashed(it); }},
    {"shopkeeper", [](const Creature& it) { return it.office<Shopkeeper>() != nullptr; }},
    {"shopkeeper with a bill", [](const Creature& it) { return it.office<Shopkeeper>() != nullptr && !it.office<Shopkeeper>()->bills.empty(); }},
    {"priest", [](const Creature& it) { return it.office<Priest>() != nullptr; }},
    {"minion", [](const Creature& it) { return it.as_monster().service.has_value(); }},
    {"renegade", [](const Creature& it) { return it.as_monster().service && it.as_monster().service->is_renegade; }},
    {"vault guard", [](const Creature& it) { return it.office<VaultGuard>() != nullptr; }},
    {"guard off the map", [](const Creature& it) { return it.office<VaultGuard>() != nullptr && it.is_dead(); }},
    {"the Wizard", [](const Creature& it) { return it.has(Trait::nemesis); }},
    {"with a tail", [](const Creature& it) { return it.as_monster().tail && !it.as_monster().tail->squares.empty(); }},
    {"waiting to see a hero", [](const Creature& it) { return it.as_monster().strategy.vigil == WakeCondition::until_seen; }},
    {"waiting to be approached", [](const Creature& it) { return it.as_monster().strategy.vigil == WakeCondition::until_approached; }},
    {"announced", [](const Creature& it) { return it.as_monster().strategy.has_announced && !it.is_pet(); }},
    {"carrying something", [](const Creature& it) { return !it.pack.empty(); }},
    {"wielding", [](const Creature& it) { return in_use(it, Slot::weapon) != nullptr; }},
    {"wearing", [](const Creature& it) { return armour_class(it) != it.stats.armour_class; }},
});

constexpr auto deeds = std::to_array<std::pair<std::string_view, Fact>>({
    {"guessed wrong", Fact::struck_air},
    {"struck back", Fact::struck_back},
    {"followed a hero", Fact::followed},
    {"arrived by itself", Fact::got_bearings},
    {"drowned", Fact::drowned},
    {"avoided a known trap", Fact::avoided_trap},
    {"grew up", Fact::grew_up},
    {"rose as a vampire", Fact::rose_again},
    {"dug out of a grave", Fact::dug_out},
    {"was unmasked", Fact::unmasked},
    {"breathed", Fact::breathed},
    {"gazed", Fact::gazed},
    {"cast a spell", Fact::cast_at},
    {"took hold", Fact::gripped},
    {"swallowed", Fact::swallowed},
    {"stole", Fact::stole},
    {"picked something up", Fact::took},
    {"put armour on", Fact::donned},
    {"had a weapon weld", Fact::welded},
    {"tunnelled", Fact::tunnelled},
    {"teleported to a goal", Fact::vanished},
    {"had its tail cut", Fact::tail_cut},
    {"was tamed", Fact::tamed},
    {"went wild", Fact::went_wild},
    {"wasted with hunger", Fact::pet_starving},
    {"cried thief", Fact::accused},
    {"sold protection", Fact::protected_by_prayer},
    {"came back from the dead", Fact::nemesis_returned},
    {"cost a hero virtue", Fact::sinned},
});

}  // namespace

void StateCounter::look_at(const World& world, const Events& events) {
  for (const FactOccurred& noted : events_of<FactOccurred>(events)) ++facts_[noted.fact];
  for (const auto& [depth, level] : world.levels) {
    if (level.heroes.empty()) continue;
    for (const CreatureId id : level.chain) {
      for (const auto& [name, holds] : states) {
        if (holds(level.creature(id))) monsters_[name].insert(id);
      }
    }
  }
}

StateCounts StateCounter::counts() const {
  StateCounts counts;
  for (const auto& [name, holds] : states) {
    counts.emplace_back(name,
                        monsters_.contains(name) ? static_cast<int>(monsters_.at(name).size()) : 0);
  }
  for (const auto& [name, fact] : deeds)
    counts.emplace_back(name, facts_.contains(fact) ? facts_.at(fact) : 0);
  return counts;
}

}  // namespace warren
