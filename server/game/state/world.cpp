#include "game/state/world.hpp"

#include <algorithm>

namespace warren::game {
namespace {

auto& find_hero(auto& world, CreatureId id) {
  for (auto& [level_id, level] : world.levels.unpacked()) {
    if (std::ranges::binary_search(level.heroes, id)) return level.creature(id);
  }
  return world.absent.at(id);
}

// Shuffles the unidentified looks among item kinds of the same family and slot. It uses stream 0 of
// the seed, which no level uses.
Discoveries shuffle_looks(const Content& content, const RandomKey& seed) {
  std::map<std::pair<Family, Slot>, std::vector<const ItemKind*>> groups;
  for (const auto& [key, kind] : content.items) {
    if (!kind.look.one.empty()) groups[{kind.family, kind.slot}].push_back(&kind);
  }
  Rng rng(seed, 0);
  Discoveries discoveries;
  for (const auto& [group, kinds] : groups) {
    std::vector<const ItemKind*> looks = kinds;
    rng.shuffle(looks);
    for (std::size_t i = 0; i < kinds.size(); ++i) discoveries[kinds[i]->key].look = looks[i];
  }
  discoveries.shrink_to_fit();
  return discoveries;
}

}  // namespace

Seeds seeds_from(std::string_view seed) {
  return {.dungeon = derive_key("dungeon", seed), .rolls = derive_key("rolls", seed)};
}

Creature& World::hero(CreatureId id) { return find_hero(*this, id); }
const Creature& World::hero(CreatureId id) const { return find_hero(*this, id); }

std::vector<const Creature*> World::living_heroes() const {
  std::vector<const Creature*> heroes;
  for (const auto& [level_id, level] : levels.unpacked()) {
    for (const CreatureId id : level.heroes) heroes.push_back(&level.creature(id));
  }
  for (const auto& [id, creature] : absent) heroes.push_back(&creature);
  std::erase_if(heroes, [](const Creature* creature) { return creature->is_dead(); });
  std::ranges::sort(heroes, {}, &Creature::id);
  return heroes;
}

std::vector<const Creature*> World::active_party() const {
  const std::vector<const Creature*> living = living_heroes();
  std::vector<const Creature*> playing = living;
  std::erase_if(playing, [&](const Creature* creature) { return is_absent(creature->id); });
  return playing.empty() ? living : playing;
}

int World::count_dead_heroes() const {
  const auto is_dead = [](const auto& entry) {
    return entry.second.is_dead() && !entry.second.as_hero().is_visitor;
  };
  return forgotten_heroes + static_cast<int>(std::ranges::count_if(absent, is_dead));
}

HeroTurns World::hero_turns() const {
  HeroTurns moment;
  for (const Creature* living : living_heroes()) moment[living->id] = living->as_hero().turn;
  return moment;
}

World create_world(const Content& content, std::string name, const Seeds& seeds,
                   QuestChoice choice) {
  return {
      .content = &content,
      .name = std::move(name),
      .quest = choice.quest != nullptr ? choice.quest : &content.quests.find(classic_quest)->second,
      .challenges = std::move(choice.challenges),
      .dungeon_seed = seeds.dungeon,
      .rng = Rng(seeds.rolls),
      .discoveries = shuffle_looks(content, seeds.dungeon)};
}

int turns_since(const HeroTurns& moment, const Creature& hero) {
  const auto then = moment.find(hero.id);
  // A hero who joined after that moment counts from their first turn.
  return hero.as_hero().turn - (then == moment.end() ? 1 : then->second);
}

}  // namespace warren::game
