#include "bench/state_counter.hpp"

#include <array>

#include "game/monsters/leashes.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/equipment.hpp"

namespace warren {
namespace {

// Returns the turns left of a condition, or 0 if the monster does not have it.
int turns_of(const game::Creature& monster, game::Trait trait) {
  const auto found = monster.conditions.turns_left.find(trait);
  return found == monster.conditions.turns_left.end() ? 0 : found->second;
}

bool wears_a_resistance(const game::Creature& monster) {
  return std::ranges::any_of(
      std::array{game::Trait::resists_fire, game::Trait::resists_poison, game::Trait::resists_acid},
      [&](game::Trait trait) {
        return !monster.species().traits.contains(trait) && monster.has(trait);
      });
}

bool poses_as_a_door(const game::Creature& monster) {
  return monster.disguise<Terrain>() != nullptr && is_door(*monster.disguise<Terrain>());
}

bool is_shifted(const game::Creature& monster, game::Trait kind_of_shifter) {
  return game::true_species(monster).traits.contains(kind_of_shifter) &&
         &game::true_species(monster) != &monster.species();
}

struct State {
  std::string_view name;
  bool (*holds)(const game::Creature&);
};

constexpr auto states = std::to_array<State>({
    {"asleep", [](const game::Creature& it) { return it.conditions.asleep; }},
    {"fleeing for a time", [](const game::Creature& it) { return turns_of(it, game::Trait::fleeing) > 0; }},
    {"fleeing until healed", [](const game::Creature& it) { return turns_of(it, game::Trait::fleeing) == game::permanent; }},
    {"blind", [](const game::Creature& it) { return it.has(game::Trait::blind); }},
    {"stunned", [](const game::Creature& it) { return it.has(game::Trait::stunned); }},
    {"confused", [](const game::Creature& it) { return it.has(game::Trait::confused); }},
    {"paralysed", [](const game::Creature& it) { return it.is_helpless(); }},
    {"trapped", [](const game::Creature& it) { return it.has(game::Trait::trapped); }},
    {"eating", [](const game::Creature& it) { return it.as_monster().meal_left > 0; }},
    {"slowed", [](const game::Creature& it) { return it.has(game::Trait::slowed); }},
    {"hasted for good", [](const game::Creature& it) { return turns_of(it, game::Trait::fast) == game::permanent; }},
    {"hasted for now", [](const game::Creature& it) { return it.has(game::Trait::very_fast); }},
    {"invisible", [](const game::Creature& it) { return it.is_invisible(); }},
    {"invisible, but blocked", [](const game::Creature& it) { return it.has(game::Trait::invisible) && it.has(game::Trait::outlined); }},
    {"cancelled", [](const game::Creature& it) { return it.has(game::Trait::cancelled); }},
    {"resisting by its gear", [](const game::Creature& it) { return wears_a_resistance(it); }},
    {"power timer running", [](const game::Creature& it) { return it.as_monster().power_timer > 0; }},
    {"revived", [](const game::Creature& it) { return it.as_monster().birth == game::BirthKind::revived; }},
    {"cloned", [](const game::Creature& it) { return it.as_monster().birth == game::BirthKind::cloned; }},
    {"female", [](const game::Creature& it) { return it.as_monster().sex == game::Sex::female; }},
    {"male", [](const game::Creature& it) { return it.as_monster().sex == game::Sex::male; }},
    {"stronger than its kind", [](const game::Creature& it) { return it.stats.level > it.species().level; }},
    {"with a track", [](const game::Creature& it) { return it.as_monster().track.size() == 4; }},
    {"knowing a trap", [](const game::Creature& it) { return !it.as_monster().known_traps.empty(); }},
    {"buried", [](const game::Creature& it) { return it.is_hiding(game::HidingPlace::buried); }},
    {"lurking", [](const game::Creature& it) { return it.is_hiding(game::HidingPlace::lurking); }},
    {"under an item", [](const game::Creature& it) { return it.is_hiding(game::HidingPlace::under_item); }},
    {"submerged", [](const game::Creature& it) { return it.is_hiding(game::HidingPlace::submerged); }},
    {"posing as an item", [](const game::Creature& it) { return it.disguise<game::Item>() != nullptr; }},
    {"posing as furniture", [](const game::Creature& it) { return it.disguise<Terrain>() != nullptr && !poses_as_a_door(it); }},
    {"posing as a door", [](const game::Creature& it) { return poses_as_a_door(it); }},
    {"posing as a monster", [](const game::Creature& it) { return it.disguise<const game::Species*>() != nullptr; }},
    {"shifted: chameleon", [](const game::Creature& it) { return is_shifted(it, game::Trait::shifts_shape); }},
    {"shifted: vampire", [](const game::Creature& it) { return is_shifted(it, game::Trait::vampiric); }},
    {"shifted: were", [](const game::Creature& it) { return is_shifted(it, game::Trait::were); }},
    {"peaceful", [](const game::Creature& it) { return it.as_monster().attitude.is_peaceful && !it.is_pet(); }},
    {"bearing a grudge", [](const game::Creature& it) { return !it.as_monster().attitude.grudges.empty(); }},
    {"having earned blows", [](const game::Creature& it) { return it.as_monster().attitude.has_earned_blows; }},
    {"tame", [](const game::Creature& it) { return it.is_pet(); }},
    {"leashed", [](const game::Creature& it) { return game::is_leashed(it); }},
    {"shopkeeper", [](const game::Creature& it) { return it.office<game::Shopkeeper>() != nullptr; }},
    {"shopkeeper with a bill", [](const game::Creature& it) { return it.office<game::Shopkeeper>() != nullptr && !it.office<game::Shopkeeper>()->bills.empty(); }},
    {"priest", [](const game::Creature& it) { return it.office<game::Priest>() != nullptr; }},
    {"minion", [](const game::Creature& it) { return it.as_monster().service.has_value(); }},
    {"renegade", [](const game::Creature& it) { return it.as_monster().service && it.as_monster().service->is_renegade; }},
    {"vault guard", [](const game::Creature& it) { return it.office<game::VaultGuard>() != nullptr; }},
    {"guard off the map", [](const game::Creature& it) { return it.office<game::VaultGuard>() != nullptr && it.is_dead(); }},
    {"the Wizard", [](const game::Creature& it) { return it.has(game::Trait::nemesis); }},
    {"with a tail", [](const game::Creature& it) { return it.as_monster().tail && !it.as_monster().tail->squares.empty(); }},
    {"waiting to see a hero", [](const game::Creature& it) { return it.as_monster().strategy.vigil == game::WakeCondition::until_seen; }},
    {"waiting to be approached", [](const game::Creature& it) { return it.as_monster().strategy.vigil == game::WakeCondition::until_approached; }},
    {"announced", [](const game::Creature& it) { return it.as_monster().strategy.has_announced && !it.is_pet(); }},
    {"carrying something", [](const game::Creature& it) { return !it.pack.empty(); }},
    {"wielding", [](const game::Creature& it) { return game::in_use(it, Slot::weapon) != nullptr; }},
    {"wearing", [](const game::Creature& it) { return game::armour_class(it) != it.stats.armour_class; }},
});

constexpr auto counted_facts = std::to_array<std::pair<std::string_view, game::Fact>>({
    {"guessed wrong", game::Fact::struck_air},
    {"struck back", game::Fact::struck_back},
    {"followed a hero", game::Fact::followed},
    {"arrived by itself", game::Fact::got_bearings},
    {"drowned", game::Fact::drowned},
    {"avoided a known trap", game::Fact::avoided_trap},
    {"grew up", game::Fact::grew_up},
    {"rose as a vampire", game::Fact::rose_again},
    {"dug out of a grave", game::Fact::dug_out},
    {"was unmasked", game::Fact::unmasked},
    {"breathed", game::Fact::breathed},
    {"gazed", game::Fact::gazed},
    {"cast a spell", game::Fact::cast_at},
    {"took hold", game::Fact::gripped},
    {"swallowed", game::Fact::swallowed},
    {"stole", game::Fact::stole},
    {"picked something up", game::Fact::took},
    {"put armour on", game::Fact::donned},
    {"had a weapon weld", game::Fact::welded},
    {"tunnelled", game::Fact::tunnelled},
    {"teleported to a goal", game::Fact::vanished},
    {"had its tail cut", game::Fact::tail_cut},
    {"was tamed", game::Fact::tamed},
    {"went wild", game::Fact::went_wild},
    {"wasted with hunger", game::Fact::pet_starving},
    {"cried thief", game::Fact::accused},
    {"sold protection", game::Fact::protected_by_prayer},
    {"came back from the dead", game::Fact::nemesis_returned},
    {"cost a hero virtue", game::Fact::sinned},
});

}  // namespace

void StateCounter::look_at(const game::World& world, const game::Events& events) {
  for (const game::FactOccurred& occurred : game::events_of<game::FactOccurred>(events))
    ++facts_[occurred.fact];
  for (const auto& [depth, level] : world.levels.unpack_all()) {
    if (level.heroes.empty()) continue;
    for (const game::CreatureId id : level.chain) {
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
  for (const auto& [name, fact] : counted_facts)
    counts.emplace_back(name, facts_.contains(fact) ? facts_.at(fact) : 0);
  return counts;
}

}  // namespace warren
