// Builds a scenario's world from its TOML file.
#include <algorithm>

#include <fmt/core.h>

#include "content/ability_reading.hpp"
#include "content/species_reading.hpp"
#include "content/terrain_reading.hpp"
#include "content/values.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/party/joining.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/sight.hpp"
#include "scenario/monsters.hpp"
#include "scenario/scenario.hpp"

namespace warren::scenario {
namespace {

constexpr int max_hp = 1'000'000'000;

using Positions = std::map<char, Point>;

bool is_monster_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

// Sets a square from its map symbol, or returns false for an unknown symbol. A trap's kind is
// filled in later, by read_trap_kind().
bool lay_ground(game::Level& level, Point square, char symbol) {
  static const std::map<char, Terrain> grounds{{' ', Terrain::rock},
                                               {'#', Terrain::horizontal_wall},
                                               {'.', Terrain::floor},
                                               {'^', Terrain::floor},
                                               {',', Terrain::floor},
                                               {'<', Terrain::stairs_up},
                                               {'>', Terrain::stairs_down},
                                               {'+', Terrain::closed_door},
                                               {'=', Terrain::closed_door},
                                               {'\'', Terrain::open_door},
                                               {'%', Terrain::horizontal_wall},
                                               {'}', Terrain::water},
                                               {'{', Terrain::fountain},
                                               {'~', Terrain::lava},
                                               {'_', Terrain::altar},
                                               {'|', Terrain::grave},
                                               {'$', Terrain::floor},
                                               {':', Terrain::doorway}};
  const auto ground = grounds.find(symbol);
  if (ground == grounds.end()) return false;
  level.squares.set(square, {.terrain = ground->second,
                             .lit = symbol != ',',
                             .hides_door = symbol == '%',
                             .hides_lock = symbol == '=',
                             .secluded = symbol == '$',
                             .place = symbol == '$' ? SpecialRoom::vault : SpecialRoom::none});
  if (symbol == '^') level.traps[square] = {};
  return true;
}

// The symbols that a scenario gives to terrain and hazards, as in "0 = boulder" or "* = grass,
// fire".
using Legend = std::map<char, game::Spill>;

Legend read_legend(const toml::Table& root, const game::Content& content) {
  Legend legend;
  for (const toml::Token& line : root.list("legend")) {
    const auto [symbol, parts] = content::read_legend_line(line);
    if (is_hero_letter(symbol) || is_monster_letter(symbol))
      line.reject("a letter stands for a creature");
    for (const toml::Token& part : parts) {
      const game::Spill named = content::look_up_ground_or_hazard(part, content);
      if (named.ground != nullptr) legend[symbol].ground = named.ground;
      if (named.hazard != nullptr) legend[symbol].hazard = named.hazard;
    }
  }
  return legend;
}

bool lay_symbol(game::Level& level, Point square, char symbol, const Legend& legend) {
  const auto found = legend.find(symbol);
  if (found == legend.end()) return lay_ground(level, square, symbol);
  lay_ground(level, square, '.');
  const game::Spill& what = found->second;
  if (what.ground != nullptr) level.set_terrain(square, *what.ground);
  if (const game::HazardKind* kind = what.hazard)
    level.set_hazard(
        square, {.kind = kind, .turns_left = kind->turns.max_roll(), .drift_left = kind->drift});
  return true;
}

Positions read_map(const toml::Token& map, const Legend& legend, game::Level& level) {
  Positions positions;
  const std::vector<toml::Token> rows = map.rows();
  for (int y = 0; y < std::ssize(rows); ++y) {
    const toml::Token& row = rows[y];
    for (int x = 0; x < std::ssize(row.text); ++x) {
      const char symbol = row.text[x];
      if (!on_map({x, y})) row.reject(fmt::format("a map is {}x{} at most", map_width, map_height));
      const bool is_letter = is_hero_letter(symbol) || is_monster_letter(symbol);
      if (is_letter && !positions.emplace(symbol, Point{x, y}).second) {
        row.reject(fmt::format("{} is on the map twice", symbol));
      }
      if (!lay_symbol(level, {x, y}, is_letter ? '.' : symbol, legend)) {
        row.reject(fmt::format("unknown symbol '{}' in column {} of the map", symbol, x + 1));
      }
    }
  }
  if (positions.empty() || !is_hero_letter(positions.begin()->first)) {
    map.reject("the map has no hero; a capital letter is one");
  }
  return positions;
}

// One table for each letter on the map: an empty one if the file has none.
std::map<char, toml::Table> read_tables(const toml::Table& root, const Positions& positions) {
  std::map<char, toml::Table> tables;
  for (const bool heroes : {true, false}) {
    for (const toml::Table& table : root.tables(heroes ? "hero" : "monster")) {
      const toml::Token& name = table.name();
      const char letter = name.text.size() == 1 ? name.text.front() : ' ';
      if (!(heroes ? is_hero_letter(letter) : is_monster_letter(letter))) {
        name.reject("a hero is named by one capital, and a monster by one small letter");
      }
      if (!positions.contains(letter)) name.reject(fmt::format("{} is not on the map", letter));
      tables.emplace(letter, table);
    }
  }
  const toml::Table empty(toml::SourceFile{});
  for (const auto& [letter, square] : positions) tables.emplace(letter, empty);
  return tables;
}

void read_ground_under(const toml::Table& table, const Legend& legend, game::Level& level,
                       Point square) {
  const auto under = table.word("under");
  if (!under) return;
  if (under->text.size() != 1 ||
      (under->text.find_first_of(".,<>^{}~_|$:") != 0 && !legend.contains(under->text.front()))) {
    under->reject("under is one of the symbols . , < > ^ { } ~ _ | $ :, or one from the legend");
  }
  lay_symbol(level, square, under->text.front(), legend);
  if (is_solid(level.terrain(square))) under->reject("nobody can stand on that");
}

// If the table names no role, the hero gets the classic kit: a +1 mace and +1 ring mail.
game::Role read_role(const toml::Table& table, const game::Content& content) {
  if (const auto role = table.word("role")) return content::look_up(*role, content.roles, "role");
  const auto classic = [&](const char* key) {
    return game::KitItem{.kind = &content::look_up({key, table.name().file, table.name().line},
                                                   content.items, "item"),
                         .enchantment = 1};
  };
  return {.kit = {classic("mace"), classic("ring_mail")}};
}

game::Creature read_hero(const toml::Table& table, char letter, Scenario& scenario) {
  table.allow_only({"hp", "speed", "under", "role", "level", "food", "gold", "pack", "floor",
                    "alignment", "virtue", "abilities", "talents"});
  game::World& world = scenario.world;
  game::Role& role = scenario.roles->emplace_back(read_role(table, *world.content));
  if (table.word("alignment")) role.alignment = content::read_alignment(table, "alignment");
  std::ranges::copy(content::read_ability_list(table, *world.content),
                    std::back_inserter(role.abilities));
  game::Creature hero = game::make_hero(world, {letter}, role);
  for (const toml::Token& word : table.list("talents"))
    hero.as_hero().talents.push_back(&content::look_up(word, world.content->talents, "talent"));
  hero.stats.speed = table.number("speed", 1, content::max_speed).value_or(game::normal_speed);
  hero.stats.level = table.number("level", 1, game::max_hero_level).value_or(1);
  hero.stats.experience = game::experience_for_level(hero.stats.level);
  hero.as_hero().virtue = table.number("virtue", -100, 1'000).value_or(hero.as_hero().virtue);
  hero.as_hero().food = table.number("food", 0, game::max_food);
  return hero;
}

void read_belongings(const toml::Table& table, game::World& world, game::Creature& creature) {
  creature.gold = table.number("gold", 0, 1'000'000).value_or(0);
  for (const game::KitItem& part : content::read_kit(table, "pack", *world.content)) {
    game::Item item = game::make_kit_item(world, part, world.rng);
    if (!game::has_room_for(creature, item)) table.name().reject("a pack holds 26 stacks at most");
    game::add_to_pack(creature, std::move(item));
  }
  for (const game::KitItem& part : content::read_kit(table, "floor", *world.content)) {
    game::put_down(world.level_of(creature), creature.position,
                   game::make_kit_item(world, part, world.rng));
  }
}

void read_trap_kind(const toml::Table& root, const game::Content& content, game::Level& level) {
  const toml::Token trap =
      root.word("trap").value_or(toml::Token{"trap_door", root.name().file, 1});
  if (level.traps.empty() && !root.word("trap")) return;
  const game::TrapKind& kind = content::look_up(trap, content.traps, "trap");
  for (auto& [square, laid] : level.traps) laid.kind = &kind;
}

}  // namespace

Scenario read_scenario(const toml::SourceFile& file, const game::Content& content) {
  const toml::Table root(file);
  root.allow_only({"seed", "script", "map", "trap", "legend", "god", "rescues", "hero", "monster"});
  const std::string seed = std::to_string(root.big_number("seed").value_or(0));

  Scenario scenario{.world = game::create_world(content, "scenario", game::seeds_from(seed))};
  game::World& world = scenario.world;
  world.dungeon = game::DungeonKind::bare;
  world.quest = nullptr;
  world.is_death_final = !root.flag("rescues").value_or(false);
  game::Level& level = world.levels.add({});
  const Legend legend = read_legend(root, content);
  const Positions positions = read_map(root.required_word("map"), legend, level);

  const std::map<char, toml::Table> tables = read_tables(root, positions);
  for (const auto& [letter, table] : tables) {
    game::Creature creature = is_hero_letter(letter) ? read_hero(table, letter, scenario)
                                                     : read_monster(table, letter, scenario);
    game::Stats& stats = creature.stats;
    stats.hp = stats.max_hp = table.number("hp", 1, max_hp).value_or(stats.hp);
    game::grant_movement(creature, world.rng);
    read_ground_under(table, legend, level, positions.at(letter));
    game::Creature& placed = level.add(std::move(creature), positions.at(letter));
    read_belongings(table, world, placed);
    scenario.creatures_by_letter[letter] = placed.id;
  }
  read_trap_kind(root, content, level);
  level.altar_god = content::read_alignment(root, "god");
  finish_monsters(tables, scenario);
  std::ranges::reverse(level.chain);  // Into alphabetical order.
  level.sight_is_stale = true;
  game::refresh_sight(level);
  game::remember_visible_piles(level);

  for (const toml::Token& line : root.list("script")) {
    scenario.script.push_back(read_script_line(line, scenario));
  }
  return scenario;
}

}  // namespace warren::scenario
