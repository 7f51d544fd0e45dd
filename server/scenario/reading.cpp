#include <algorithm>

#include <fmt/core.h>

#include "content/species_reading.hpp"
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

namespace warren {
namespace {

constexpr int max_hp = 1'000'000'000;

using Places = std::map<char, Point>;

bool is_monster_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

// False if the symbol is no kind of ground. A trap's kind is filled in later.
bool lay_ground(Level& level, Point square, char symbol) {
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
  level.squares[square] = {.terrain = ground->second,
                           .lit = symbol != ',',
                           .hides_door = symbol == '%',
                           .hides_lock = symbol == '=',
                           .secluded = symbol == '$',
                           .place = symbol == '$' ? SpecialRoom::vault : SpecialRoom::none};
  if (symbol == '^') level.traps[square] = {};
  return true;
}

Places read_map(const Token& map, Level& level) {
  Places places;
  const std::vector<Token> rows = map.rows();
  for (int y = 0; y < std::ssize(rows); ++y) {
    const Token& row = rows[y];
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
std::map<char, Table> read_tables(const Table& root, const Places& places) {
  std::map<char, Table> tables;
  for (const bool heroes : {true, false}) {
    for (const Table& table : root.tables(heroes ? "hero" : "monster")) {
      const Token& name = table.name();
      const char letter = name.text.size() == 1 ? name.text.front() : ' ';
      if (!(heroes ? is_hero_letter(letter) : is_monster_letter(letter))) {
        name.reject("a hero is named by one capital, and a monster by one small letter");
      }
      if (!places.contains(letter)) name.reject(fmt::format("{} is not on the map", letter));
      tables.emplace(letter, table);
    }
  }
  const Table empty(SourceFile{});
  for (const auto& [letter, square] : places) tables.emplace(letter, empty);
  return tables;
}

void read_ground_under(const Table& table, Level& level, Point square) {
  const auto under = table.word("under");
  if (!under) return;
  if (under->text.size() != 1 || under->text.find_first_of(".,<>^{}~_|$:") != 0) {
    under->reject("under is one of the symbols . , < > ^ { } ~ _ | $ :");
  }
  lay_ground(level, square, under->text.front());
}

// With no role, it is the classic hero.
Role read_role(const Table& table, const Content& content) {
  if (const auto role = table.word("role")) return look_up(*role, content.roles, "role");
  const auto classic = [&](const char* key) {
    return KitItem{
        .kind = &look_up({key, table.name().file, table.name().line}, content.items, "item"),
        .enchantment = 1};
  };
  return {.kit = {classic("mace"), classic("ring_mail")}};
}

Creature read_hero(const Table& table, char letter, Scenario& scenario) {
  table.allow_only({"hp", "speed", "under", "role", "level", "food", "gold", "pack", "floor",
                    "alignment", "virtue"});
  World& world = scenario.world;
  Role& role = scenario.roles->emplace_back(read_role(table, *world.content));
  if (table.word("alignment")) role.alignment = read_alignment(table, "alignment");
  Creature hero = make_hero(world, {letter}, role);
  hero.stats.speed = table.number("speed", 1, max_speed).value_or(normal_speed);
  hero.stats.level = table.number("level", 1, highest_level).value_or(1);
  hero.stats.experience = experience_for_level(hero.stats.level);
  hero.as_hero().virtue = table.number("virtue", -100, 1'000).value_or(hero.as_hero().virtue);
  hero.as_hero().food = table.number("food", 0, most_food);
  return hero;
}

void read_belongings(const Table& table, World& world, Creature& creature) {
  creature.gold = table.number("gold", 0, 1'000'000).value_or(0);
  for (const KitItem& part : read_kit(table, "pack", *world.content)) {
    Item item = make_kit_item(world, part, world.rng);
    if (!has_room_for(creature, item)) table.name().reject("a pack holds 26 stacks at most");
    add_to_pack(creature, std::move(item));
  }
  for (const KitItem& part : read_kit(table, "floor", *world.content)) {
    put_down(world.level_of(creature), creature.position, make_kit_item(world, part, world.rng));
  }
}

void read_trap_kind(const Table& root, const Content& content, Level& level) {
  const Token trap = root.word("trap").value_or(Token{"trap_door", root.name().file, 1});
  if (level.traps.empty() && !root.word("trap")) return;
  const TrapKind& kind = look_up(trap, content.traps, "trap");
  for (auto& [square, laid] : level.traps) laid.kind = &kind;
}

}  // namespace

Scenario read_scenario(const SourceFile& file, const Content& content) {
  const Table root(file);
  root.allow_only({"seed", "script", "map", "trap", "god", "hero", "monster"});
  const std::string seed = std::to_string(root.big_number("seed").value_or(0));

  Scenario scenario{.world = create_world(content, "scenario", seeds_from(seed))};
  World& world = scenario.world;
  world.dungeon = DungeonKind::bare;
  Level& level = world.levels[1];
  const Places places = read_map(root.required_word("map"), level);

  const std::map<char, Table> tables = read_tables(root, places);
  for (const auto& [letter, table] : tables) {
    Creature creature = is_hero_letter(letter) ? read_hero(table, letter, scenario)
                                               : read_monster(table, letter, scenario);
    Stats& stats = creature.stats;
    stats.hp = stats.max_hp = table.number("hp", 1, max_hp).value_or(stats.hp);
    grant_movement(creature, world.rng);
    read_ground_under(table, level, places.at(letter));
    Creature& placed = level.add(std::move(creature), places.at(letter));
    read_belongings(table, world, placed);
    scenario.creatures_by_letter[letter] = placed.id;
  }
  read_trap_kind(root, content, level);
  level.altar_god = read_alignment(root, "god");
  place_monsters(tables, scenario);
  std::ranges::reverse(level.chain);  // Into alphabetical order.
  level.sight_is_stale = true;
  refresh_sight(level);
  remember_visible_piles(level);

  for (const Token& line : root.list("script")) {
    scenario.script.push_back(read_script_line(line, scenario));
  }
  return scenario;
}

}  // namespace warren
