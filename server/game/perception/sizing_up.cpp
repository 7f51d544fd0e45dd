#include "game/perception/sizing_up.hpp"

#include "game/combat/odds.hpp"
#include "game/heroes/hunger.hpp"
#include "game/items/equipment.hpp"
#include "game/items/pack.hpp"
#include "game/perception/naming.hpp"
#include "game/perception/phrases.hpp"
#include "game/time/clocks.hpp"

namespace warren {
namespace {

void append(std::string& list, std::string_view word, std::string_view separator) {
  if (word.empty()) return;
  if (!list.empty()) list += separator;
  list += word;
}

// In fortieths of a hit point: twentieths for the die, and halves for the mean.
std::int64_t mean_round(const std::vector<Attack>& attacks, int level, Bonus bonus, int defence) {
  const int faces = std::clamp(faces_that_hit(level, bonus.to_hit, defence), 0, 20);
  std::int64_t total = 0;
  for (const Attack& attack : attacks) {
    total += std::int64_t{faces} * std::max(0, attack.damage.twice_the_mean() + 2 * bonus.damage);
  }
  return total;
}

int danger_of(const Level& level, const Creature& monster, const Creature& hero) {
  const Species& species = *monster.as_monster().species;
  constexpr std::int64_t most = 9'999;
  Bonus bonus = strength_bonus(strength_of(hero));
  if (const Item* weapon = in_use(hero, Slot::weapon); weapon != nullptr && weapon->appraised) {
    bonus = {bonus.to_hit + weapon->enchantment, bonus.damage + weapon->enchantment};
  }
  const auto dealt = mean_round(attacks_of(hero), hero.stats.level, bonus, species.armour_class);
  const auto taken = std::min(
      40 * most, mean_round(species.attacks, monster.stats.level, {}, defence_of(level, hero)));
  const std::int64_t twice_its_hp = std::int64_t{9} * monster.stats.level;
  return static_cast<int>(
      std::min(most, twice_its_hp * taken * species.speed /
                         (std::max<std::int64_t>(1, dealt) * 2 * normal_speed)));
}

int worst_round_of(const Species& species) {
  std::int64_t total = 0;
  for (const Attack& attack : species.attacks) total += std::max(0, attack.damage.most());
  return static_cast<int>(std::min<std::int64_t>(total, 9'999));
}

std::string state_of(const Creature& monster) {
  const Stats& stats = monster.stats;
  std::string state;
  if (std::int64_t{3} * stats.hp <= stats.max_hp) {
    state = "badly wounded";
  } else if (std::int64_t{3} * stats.hp <= std::int64_t{2} * stats.max_hp) {
    state = "wounded";
  }
  if (monster.conditions.asleep) append(state, "asleep", ", ");
  if (monster.is_helpless()) append(state, "helpless", ", ");
  if (monster.as_monster().leashed) append(state, "leashed", ", ");
  for (const auto& [trait, turns] : monster.conditions.turns_left) {
    append(state, wording_of(trait).adjective, ", ");
  }
  return state;
}

}  // namespace

Thing size_up(const Level& level, const Creature& monster, const Creature& hero) {
  const Species& species = *monster.as_monster().species;
  Thing thing{.kind = monster.is_pet() ? ThingKind::pet : ThingKind::monster,
              .glyph = species.glyph,
              .colour = species.colour,
              .name = species.name,
              .asleep = monster.conditions.asleep,
              .state = state_of(monster)};
  if (monster.is_pet()) return thing;
  const bool can_come =
      !monster.has(Trait::stationary) || adjacent(monster.position, hero.position);
  thing.menacing = can_come && level.holds(hero.id) && is_engaged(level, monster, hero);
  thing.danger = danger_of(level, monster, hero);
  thing.worst_round = worst_round_of(species);
  return thing;
}

std::string condition_of(const World& world, const Creature& hero) {
  constexpr std::array hungers{"", "Hungry", "Weak", "Starving"};
  constexpr std::array helplessnesses{"Frozen", "Asleep", "Fainted"};
  std::string words;
  if (hero.is_helpless()) {
    words = helplessnesses.at(static_cast<std::size_t>(hero.conditions.helplessness));
  }
  append(words, hungers.at(static_cast<std::size_t>(hunger_of(hero))), " ");
  append(words, describe(load_of(hero)), " ");
  for (const auto& [trait, turns] : hero.conditions.turns_left) {
    append(words, capitalised(std::string(wording_of(trait).adjective)), " ");
  }
  if (has_relic(world, hero)) append(words, "Amulet", " ");
  return words;
}

}  // namespace warren
