#include "game/view/creature_entries.hpp"

#include "game/creatures/hunger.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/vaults.hpp"
#include "game/text/phrases.hpp"

namespace warren::game {
namespace {

void append(std::string& list, std::string_view word, std::string_view separator) {
  if (word.empty()) return;
  if (!list.empty()) list += separator;
  list += word;
}

// Returns the mean damage of a round in fortieths of a hit point: the chance to hit is in
// twentieths, and the mean of the dice is in halves.
std::int64_t mean_damage_per_round(const std::vector<Attack>& attacks, int level, Bonus bonus,
                                   int defence) {
  const int faces = std::clamp(faces_that_hit(level, bonus.to_hit, defence), 0, 20);
  std::int64_t total = 0;
  for (const Attack& attack : attacks) {
    total += std::int64_t{faces} * std::max(0, attack.damage.twice_the_mean() + 2 * bonus.damage);
  }
  return total;
}

// A monster's numbers as they appear. A monster in a false shape appears to be an ordinary, unarmed
// member of that species.
struct ApparentStats {
  int level = 1;
  std::vector<Attack> attacks;
  int weapon_damage = 0;  // Twice the mean.
  int worst_weapon_damage = 0;
};

ApparentStats apparent_stats_of(const Creature& monster) {
  const Species& species = monster.apparent_species();
  if (&species != &monster.species())
    return {level_at_birth(species, monster.depth), species.attacks};
  ApparentStats apparent{monster.stats.level, species.attacks};
  if (const Item* weapon = in_use(monster, Slot::weapon)) {
    for (const Attack& attack : weapon->kind->attacks) {
      apparent.weapon_damage += attack.damage.twice_the_mean();
      apparent.worst_weapon_damage += attack.damage.max_roll();
    }
  }
  return apparent;
}

int danger_of(const Level& level, const Creature& monster, const Creature& hero) {
  const Species& species = monster.apparent_species();
  ApparentStats apparent = apparent_stats_of(monster);
  if (!apparent.attacks.empty())
    apparent.attacks.front().damage.bonus += apparent.weapon_damage / 2;
  constexpr std::int64_t max_danger = 9'999;
  Bonus bonus = strength_bonus(strength_of(hero));
  if (const Item* weapon = in_use(hero, Slot::weapon); weapon != nullptr && weapon->appraised) {
    bonus = {bonus.to_hit + weapon->enchantment, bonus.damage + weapon->enchantment};
  }
  const auto dealt =
      mean_damage_per_round(attacks_of(hero), hero.stats.level, bonus, species.armour_class);
  const auto taken = std::min(
      40 * max_danger,
      mean_damage_per_round(apparent.attacks, apparent.level, {}, defence_of(level, hero)));
  const std::int64_t twice_its_hp =
      species.hit_points ? std::int64_t{2} * *species.hit_points : std::int64_t{9} * apparent.level;
  return static_cast<int>(
      std::min(max_danger, twice_its_hp * taken * species.speed /
                               (std::max<std::int64_t>(1, dealt) * 2 * normal_speed)));
}

int worst_round_of(const Creature& monster) {
  const ApparentStats apparent = apparent_stats_of(monster);
  std::int64_t total = apparent.worst_weapon_damage;
  for (const Attack& attack : apparent.attacks) total += std::max(0, attack.damage.max_roll());
  return static_cast<int>(std::min<std::int64_t>(total, 9'999));
}

std::string_view health_of(const Stats& stats) {
  if (std::int64_t{3} * stats.hp <= stats.max_hp) return "badly wounded";
  return std::int64_t{3} * stats.hp <= std::int64_t{2} * stats.max_hp ? "wounded" : "";
}

// Appends the details that distinguish a monster from others of its species.
void append_distinguishing_marks(std::string& state, const World& world, const Creature& monster) {
  const MonsterPart& self = monster.as_monster();
  if (self.birth == BirthKind::revived) append(state, "risen", ", ");
  if (self.birth == BirthKind::cloned) append(state, "split off", ", ");
  if (self.service) {
    append(state, describe(self.service->god) + (self.service->is_renegade ? " renegade" : ""),
           ", ");
  }
  for (const Item& item : monster.pack) {
    if (item.kind == world.content->relic) append(state, "carrying " + item.kind->name.one, ", ");
    if (!item.in_use) continue;
    append(state,
           (item.kind->slot == Slot::weapon ? "wielding " : "wearing ") +
               with_article(name_of_one(world, item)),
           ", ");
  }
}

std::string state_of(const World& world, const Creature& monster, const Creature& hero) {
  const MonsterPart& self = monster.as_monster();
  std::string state(health_of(monster.stats));
  const auto add_if = [&](bool applies, std::string_view word) {
    append(state, applies ? word : "", ", ");
  };
  add_if(monster.conditions.asleep, "asleep");
  add_if(monster.is_helpless(), "helpless");
  add_if(monster.is_concealed(), monster.is_hiding(HidingPlace::buried) ? "buried" : "hidden");
  add_if(self.strategy.vigil != WakeCondition::none, "waiting");
  add_if(is_holding(monster, hero), "holding you");
  add_if(self.meal_left > 0, "eating");
  add_if(self.attitude.grudges.contains(hero.id), "angry");
  add_if(self.pet && self.pet->leashed, "leashed");
  add_if(is_hungry_pet(monster), "hungry");
  for (const auto& [trait, turns] : monster.conditions.turns_left) {
    append(state, phrases_for(trait).adjective, ", ");
  }
  if (monster.disguise<const Species*>() == nullptr)
    append_distinguishing_marks(state, world, monster);
  return state;
}

MapObjectKind kind_of(const Creature& monster, const Creature& hero) {
  if (monster.is_pet()) return MapObjectKind::pet;
  return monster.is_hostile_to(hero) ? MapObjectKind::monster : MapObjectKind::peaceful;
}

}  // namespace

MapObject monster_entry(const World& world, const Creature& monster, const Creature& hero) {
  const Level& level = world.level_of(hero);
  const Species& species = monster.apparent_species();
  MapObject object{.kind = kind_of(monster, hero),
                   .glyph = species.glyph,
                   .colour = species.colour,
                   .name = species.name,
                   .asleep = monster.conditions.asleep,
                   .state = state_of(world, monster, hero)};
  if (monster.is_pet()) return object;
  const bool keeps_its_place =
      species.traits.contains(Trait::stationary) || species.traits.contains(Trait::aquatic);
  const bool can_reach_hero = !keeps_its_place || adjacent(monster.position, hero.position);
  object.menacing =
      can_reach_hero && level.has_creature(hero.id) && is_engaged(level, monster, hero);
  object.danger = danger_of(level, monster, hero);
  object.worst_round = worst_round_of(monster);
  object.virtue_cost = virtue_cost_of_blow(hero, monster);
  return object;
}

MapObject tail_entry(const World& world, const Creature& worm, const Creature& hero) {
  MapObject object = monster_entry(world, worm, hero);
  object.glyph = "~";
  object.name += " tail";
  object.menacing = false;
  return object;
}

std::string condition_of(const World& world, const Creature& hero) {
  constexpr std::array hungers{"", "Hungry", "Weak", "Starving"};
  constexpr std::array helplessnesses{"Frozen", "Asleep", "Fainted"};
  std::string words;
  if (hero.is_helpless()) {
    words = helplessnesses.at(static_cast<std::size_t>(hero.conditions.helplessness));
  }
  append(words, hungers.at(static_cast<std::size_t>(hunger_of(hero))), " ");
  append(words, describe(encumbrance_of(hero)), " ");
  for (const auto& [trait, turns] : hero.conditions.turns_left) {
    append(words, capitalised(std::string(phrases_for(trait).adjective)), " ");
  }
  const Level& level = world.level_of(hero);
  if (holder_of(level, hero) != nullptr) {
    append(words, swallower_of(level, hero) != nullptr ? "Swallowed" : "Held", " ");
  }
  if (guard_of(level, hero) != nullptr)
    append(words, hero.gold > 0 ? "Challenged" : "Escorted", " ");
  if (has_relic(world, hero)) append(words, "Amulet", " ");
  return words;
}

}  // namespace warren::game
