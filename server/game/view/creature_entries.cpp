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
#include "game/view/character_entries.hpp"
#include "game/view/estimates.hpp"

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

ApparentStats apparent_stats_of(const Level& level, const Creature& monster) {
  const Species& species = monster.apparent_species();
  if (&species != &monster.species())
    return {level_at_birth(species, level.danger()), species.attacks};
  ApparentStats apparent{monster.stats.level, monster.stats.attacks};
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
  ApparentStats apparent = apparent_stats_of(level, monster);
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
  const int fixed_hp =
      &species == &monster.species() ? monster.stats.max_hp : species.hit_points.value_or(0);
  const std::int64_t twice_its_hp =
      species.hit_points ? std::int64_t{2} * fixed_hp : std::int64_t{9} * apparent.level;
  return static_cast<int>(
      std::min(max_danger, twice_its_hp * taken * species.speed /
                               (std::max<std::int64_t>(1, dealt) * 2 * normal_speed)));
}

int worst_round_of(const Level& level, const Creature& monster) {
  const ApparentStats apparent = apparent_stats_of(level, monster);
  std::int64_t total = apparent.worst_weapon_damage;
  for (const Attack& attack : apparent.attacks) total += std::max(0, attack.damage.max_roll());
  return static_cast<int>(std::min<std::int64_t>(total, 9'999));
}

// A mark is added only together with its words, so that it reveals nothing more than they do.
void add_state(MapObject& object, std::string_view words, std::optional<Mark> mark = {}) {
  append(object.state, words, ", ");
  if (mark) object.marks.insert(*mark);
}

std::optional<Mark> mark_for(Trait trait) {
  switch (trait) {
    case Trait::confused: return Mark::confused;
    case Trait::fleeing: return Mark::fleeing;
    case Trait::held: return Mark::held;
    case Trait::slowed: return Mark::slowed;
    case Trait::trapped: return Mark::trapped;
    case Trait::blind:
    case Trait::dazed:
    case Trait::enfeebled:
    case Trait::pinned:
    case Trait::reeling:
    case Trait::stunned: return Mark::hindered;
    default: return std::nullopt;
  }
}

std::optional<Condition> condition_for(Trait trait) {
  switch (trait) {
    case Trait::blind: return Condition::blind;
    case Trait::confused: return Condition::confused;
    case Trait::confusing_touch: return Condition::glowing;
    case Trait::fast: return Condition::fast;
    case Trait::flies: return Condition::floating;
    case Trait::held: return Condition::held;
    case Trait::invisible: return Condition::invisible;
    case Trait::stunned: return Condition::stunned;
    case Trait::trapped: return Condition::trapped;
    case Trait::very_fast: return Condition::hasted;
    default: return std::nullopt;
  }
}

void add_health(MapObject& object, const Stats& stats) {
  if (std::int64_t{3} * stats.hp > std::int64_t{2} * stats.max_hp) return;
  const bool is_bad = std::int64_t{3} * stats.hp <= stats.max_hp;
  add_state(object, is_bad ? "badly wounded" : "wounded", Mark::wounded);
  object.marks.insert_if(is_bad, Mark::badly_wounded);
}

// Adds the details that distinguish a monster from others of its species.
void add_distinguishing_details(MapObject& object, const World& world, const Creature& monster) {
  const MonsterPart& self = monster.as_monster();
  if (self.birth == BirthKind::revived) add_state(object, "risen");
  if (self.birth == BirthKind::cloned) add_state(object, "split off");
  if (self.service)
    add_state(object, describe(self.service->god) + (self.service->is_renegade ? " renegade" : ""));
  for (const Item& item : monster.pack) {
    if (item.kind == world.content->relic)
      add_state(object, "carrying " + item.kind->name.one, Mark::carrying_relic);
    if (!item.in_use) continue;
    add_state(object, (item.kind->slot == Slot::weapon ? "wielding " : "wearing ") +
                          with_article(name_of_one(world, item)));
  }
}

void add_states(MapObject& object, const World& world, const Creature& monster,
                const Creature& hero) {
  const MonsterPart& self = monster.as_monster();
  add_health(object, monster.stats);
  if (monster.conditions.asleep) add_state(object, "asleep");
  if (monster.is_helpless()) add_state(object, "helpless", Mark::helpless);
  if (monster.is_concealed())
    add_state(object, monster.is_hiding(HidingPlace::buried) ? "buried" : "hidden");
  if (self.strategy.vigil != WakeCondition::none) add_state(object, "waiting");
  if (is_holding(monster, hero)) add_state(object, "holding you", Mark::holding_you);
  if (self.meal_left > 0) add_state(object, "eating", Mark::eating);
  if (self.attitude.grudges.contains(hero.id)) add_state(object, "angry");
  if (self.pet && self.pet->leashed) add_state(object, "leashed", Mark::leashed);
  if (is_hungry_pet(monster)) add_state(object, "hungry", Mark::hungry);
  for (const auto& [trait, turns] : monster.conditions.turns_left)
    add_state(object, phrases_for(trait).adjective, mark_for(trait));
  if (monster.disguise<const Species*>() == nullptr)
    add_distinguishing_details(object, world, monster);
}

// These marks follow from the species, which the monster's name gives.
EnumSet<Mark> marks_of(const Species& species) {
  EnumSet<Mark> marks;
  marks.insert_if(species.traits.contains(Trait::long_tailed), Mark::long_tailed);
  marks.insert_if(species.traits.contains(Trait::tends_temple), Mark::priest);
  marks.insert_if(species.traits.contains(Trait::guards_vault), Mark::guard);
  marks.insert_if(species.traits.contains(Trait::nemesis), Mark::unique);
  marks.insert_if(species.traits.contains(Trait::boss), Mark::boss);
  return marks;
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
                   .marks = marks_of(species),
                   .icon = species.icon};
  add_states(object, world, monster, hero);
  if (monster.is_pet()) return object;
  const bool keeps_its_place =
      species.traits.contains(Trait::stationary) || species.traits.contains(Trait::aquatic);
  const bool can_reach_hero = !keeps_its_place || adjacent(monster.position, hero.position);
  object.menacing =
      can_reach_hero && level.has_creature(hero.id) && is_engaged(level, monster, hero);
  object.danger = danger_of(level, monster, hero);
  object.worst_round = worst_round_of(level, monster);
  object.chances = chances_against(world, monster, apparent_stats_of(level, monster).level, hero);
  object.openings = openings_on(world, monster, hero);
  object.immunities = immunities_of(species);
  object.virtue_cost = virtue_cost_of_blow(hero, monster);
  return object;
}

bool looks_the_same_to_all(const Creature& monster) {
  return monster.is_pet() && !monster.as_monster().grip &&
         monster.as_monster().attitude.grudges.empty();
}

MapObject tail_entry(const World& world, const Creature& worm, const Creature& hero) {
  MapObject object = monster_entry(world, worm, hero);
  object.glyph = "~";
  object.name += " tail";
  object.marks.insert(Mark::tail);
  object.menacing = false;
  return object;
}

ShownCondition condition_of(const World& world, const Creature& hero) {
  ShownCondition shown;
  const auto add = [&](std::string_view word, std::optional<Condition> value = {}) {
    append(shown.words, word, " ");
    if (value) shown.values.insert(*value);
  };
  constexpr std::array plights{"", "Down", "Fallen", "Arriving"};
  if (const std::optional<PlightState>& plight = hero.as_hero().plight)
    add(plights.at(static_cast<std::size_t>(plight->kind)));
  constexpr std::array helplessnesses{"Frozen", "Asleep", "Fainted"};
  if (hero.is_helpless())
    add(helplessnesses.at(static_cast<std::size_t>(hero.conditions.helplessness)));
  switch (hunger_of(hero)) {
    case Hunger::fed: break;
    case Hunger::hungry: add("Hungry", Condition::hungry); break;
    case Hunger::weak: add("Weak", Condition::weak); break;
    case Hunger::starving: add("Starving", Condition::starving); break;
  }
  const Encumbrance load = encumbrance_of(hero);
  add(describe(load));
  shown.values.insert_if(load == Encumbrance::burdened, Condition::burdened);
  for (const auto& [trait, turns] : hero.conditions.turns_left)
    add(capitalised(std::string(phrases_for(trait).adjective)), condition_for(trait));
  const Level& level = world.level_of(hero);
  if (holder_of(level, hero) != nullptr) {
    swallower_of(level, hero) != nullptr ? add("Swallowed", Condition::swallowed)
                                         : add("Held", Condition::held);
  }
  if (guard_of(level, hero) != nullptr) {
    hero.gold > 0 ? add("Challenged", Condition::challenged) : add("Escorted", Condition::escorted);
  }
  if (has_relic(world, hero)) add("Amulet", Condition::has_relic);
  return shown;
}

}  // namespace warren::game
