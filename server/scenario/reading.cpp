#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "content/loader.hpp"
#include "game/heroes/joining.hpp"
#include "game/monsters/birth.hpp"
#include "game/perception/sight.hpp"
#include "game/time/movement.hpp"
#include "scenario/scenario.hpp"

namespace warren {
namespace {

constexpr int max_hp = 1'000'000'000;

using Places = std::map<char, Point>;

bool is_hero_letter(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_monster_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

// False if the symbol is no kind of ground.
bool lay_ground(Level& level, Point square, char symbol) {
  static const std::map<char, Terrain> grounds{
      {' ', Terrain::rock},        {'#', Terrain::horizontal_wall}, {'.', Terrain::floor},
      {'^', Terrain::floor},       {',', Terrain::floor},           {'<', Terrain::stairs_up},
      {'>', Terrain::stairs_down}, {'+', Terrain::closed_door}};
  const auto ground = grounds.find(symbol);
  if (ground == grounds.end()) return false;
  level.squares[square] = {.terrain = ground->second, .lit = symbol != ','};
  if (symbol == '^') level.trap_doors[square] = {};
  return true;
}

Places read_map(const Word& map, Level& level) {
  Places places;
  std::istringstream rows(map.text);
  // A map of several rows starts on the line after its opening quotes.
  Word row{.file = map.file, .line = map.line + (map.text.find('\n') != std::string::npos ? 1 : 0)};
  for (int y = 0; std::getline(rows, row.text); ++y, ++row.line) {
    row.text.erase(row.text.find_last_not_of(" \t\r") + 1);
    for (int x = 0; x < std::ssize(row.text); ++x) {
      const char symbol = row.text[x];
      if (!on_map({x, y})) row.reject(fmt::format("a map is {}x{} at most", map_width, map_height));
      const bool is_letter = is_hero_letter(symbol) || is_monster_letter(symbol);
      if (is_letter && !places.emplace(symbol, Point{x, y}).second) {
        row.reject(fmt::format("{} is on the map twice", symbol));
      }
      if (!lay_ground(level, {x, y}, is_letter ? '.' : symbol)) {
        row.reject(fmt::format("unknown symbol '{}' in column {} of the map", symbol, x + 1));
      }
    }
  }
  if (places.empty() || !is_hero_letter(places.begin()->first)) {
    map.reject("the map has no hero; a capital letter is one");
  }
  return places;
}

// One table for each letter on the map: an empty one if the file has none.
std::map<char, TomlTable> read_tables(const TomlTable& root, const Places& places) {
  std::map<char, TomlTable> tables;
  for (const bool heroes : {true, false}) {
    for (const TomlTable& table : root.tables(heroes ? "hero" : "monster")) {
      const Word& name = table.name();
      const char letter = name.text.size() == 1 ? name.text.front() : ' ';
      if (!(heroes ? is_hero_letter(letter) : is_monster_letter(letter))) {
        name.reject("a hero is named by one capital, and a monster by one small letter");
      }
      if (!places.contains(letter)) name.reject(fmt::format("{} is not on the map", letter));
      tables.emplace(letter, table);
    }
  }
  const TomlTable empty(SourceFile{});
  for (const auto& [letter, square] : places) tables.emplace(letter, empty);
  return tables;
}

void read_ground_under(const TomlTable& table, Level& level, Point square) {
  const auto under = table.word("under");
  if (!under) return;
  if (under->text.size() != 1 || under->text.find_first_of(".,<>^") != 0) {
    under->reject(R"(under is one of "." "," "<" ">" "^")");
  }
  lay_ground(level, square, under->text.front());
}

Creature read_hero(const TomlTable& table, char letter, World& world) {
  table.allow_only({"hp", "speed", "under"});
  Creature hero = make_hero(world, {letter}, world.content->roles.at("fighter"));
  hero.stats.speed = table.number("speed", 1, max_speed).value_or(normal_speed);
  return hero;
}

const Species& find_species(Word word, const Content& content) {
  std::ranges::replace(word.text, ' ', '_');
  std::vector<std::string> keys;
  keys.reserve(content.species.size());
  for (const auto& [key, species] : content.species) keys.push_back(key);
  return content.species.at(keys[word.index_in(keys, "species")]);
}

Creature read_monster(const TomlTable& table, char letter, Scenario& scenario) {
  table.allow_only({"species", "hp", "speed", "level", "armour_class", "experience", "attacks",
                    "asleep", "under"});
  World& world = scenario.world;
  const auto named = table.word("species");
  Species& species = scenario.species->emplace_back(
      named ? find_species(*named, *world.content)
            : Species{.name = "creature", .glyph = {letter}, .attacks = {{Dice{1, 1}}}});
  read_fighting_keys(table, species);

  Creature monster = make_monster(world.new_creature_id(), species, world.rng);
  if (!named) monster.stats.hp = monster.stats.max_hp = 10;
  monster.conditions.asleep = table.flag("asleep").value_or(false);
  return monster;
}

Command read_command(CreatureId hero, const Word& verb, const Word& argument) {
  const std::vector<Command> commands{Act{hero, Move{}},   Act{hero, Wait{}}, Act{hero, GoUp{}},
                                      Act{hero, GoDown{}}, StepOut{hero},     Return{hero},
                                      GoOn{hero}};
  const auto index =
      verb.index_in({"move", "wait", "up", "down", "step-out", "return", "go-on"}, "command");
  if (index == 0) {
    const auto way = argument.index_in({"n", "ne", "e", "se", "s", "sw", "w", "nw"}, "direction");
    return Act{hero, Move{all_directions.at(way)}};
  }
  if (!argument.text.empty()) verb.reject(fmt::format("nothing may follow \"{}\"", verb.text));
  return commands[index];
}

}  // namespace

ScriptLine read_script_line(const Word& line, const Scenario& scenario) {
  Word verb{.file = line.file, .line = line.line};
  Word argument = verb;
  std::string who;
  std::string extra;
  std::istringstream(line.text) >> who >> verb.text >> argument.text >> extra;
  if (verb.text.empty() || !extra.empty()) {
    line.reject(fmt::format(R"("{}" is no script line; write one like "A move e")", line.text));
  }
  if (who.size() != 1 || !is_hero_letter(who.front()) || !scenario.cast.contains(who.front())) {
    line.reject(fmt::format("{} is not a hero on the map", who));
  }
  return {who.front(), read_command(scenario.cast.at(who.front()), verb, argument)};
}

Scenario read_scenario(const SourceFile& file, const Content& content) {
  const TomlTable root(file);
  root.allow_only({"seed", "script", "map", "hero", "monster"});
  const std::string seed = std::to_string(root.big_number("seed").value_or(0));

  Scenario scenario{.world = found_world(content, "scenario", seeds_from(seed))};
  World& world = scenario.world;
  world.dungeon = Dungeon::bare;
  Level& level = world.levels[1];
  const Places places = read_map(root.required_word("map"), level);

  for (const auto& [letter, table] : read_tables(root, places)) {
    Creature creature = is_hero_letter(letter) ? read_hero(table, letter, world)
                                               : read_monster(table, letter, scenario);
    Stats& stats = creature.stats;
    stats.hp = stats.max_hp = table.number("hp", 1, max_hp).value_or(stats.hp);
    grant_movement(creature, world.rng);
    read_ground_under(table, level, places.at(letter));
    scenario.cast[letter] = level.add(std::move(creature), places.at(letter)).id;
  }
  std::ranges::reverse(level.chain);  // Into alphabetical order.
  for (const CreatureId hero : level.heroes) look_around(level, level.creature(hero));

  for (const Word& line : root.words("script").value_or(std::vector<Word>{})) {
    scenario.script.push_back(read_script_line(line, scenario));
  }
  return scenario;
}

}  // namespace warren
