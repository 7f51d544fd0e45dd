#include "support/game/random_games.hpp"

#include <fmt/ranges.h>

#include "content/loader.hpp"
#include "game/effects/apply.hpp"
#include "game/game.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/plights.hpp"
#include "game/time/scheduler.hpp"
#include "game/view/character_entries.hpp"
#include "support/game/ground_scene.hpp"

namespace warren::game {
namespace {

// The map is small enough for fights to merge, and has enough walls and distance for them to split.
constexpr std::string_view arena = R"(
  ########################
  #......#..}}........~..#
  #...>..+..}..#....^....#
  #......#.....#.........#
  #.^....:.....#......>..#
  ########################
  #$$#
  ####)";

// The same walls around every sort of ground, in the symbols of ground_scene.hpp.
constexpr std::string_view living_arena = R"(
  ########################
  #""&.3.#.-}}//.;;8..~``#
  #"".>..+.-}0.#.;.9^.===#
  #*"1.9.#..--.#"".7.1.``#
  #.^.""4:5.6..#!".2..>..#
  ########################
  #$$#
  ####)";

std::string one_of(const std::vector<std::string>& choices) { return *rc::gen::elementOf(choices); }

void place(char letter, std::string& map) {
  std::size_t square = any(0, static_cast<int>(map.size()) - 1);
  while (map[square] != '.') square = (square + 1) % map.size();
  map[square] = letter;
}

template <class Kind>
std::string any_key(const ByKey<Kind>& kinds) {
  return std::next(kinds.begin(), any(0, static_cast<int>(kinds.size()) - 1))->first;
}

// Taming is favoured, since pets have the most to do with time.
std::string any_pack() {
  std::string pack = one_of({"", "'scroll_of_taming', 'leash', "});
  for (int left = any(0, 6); left > 0; --left) {
    const std::string key = any_key(content::built_in_content().items);
    if (content::built_in_content().items.at(key).share == 0) continue;
    pack += fmt::format("'{}{}', ", one_of({"", "", "cursed ", "blessed ", "unknown "}), key);
  }
  return pack;
}

// Talents are given whatever the role, so that any abilities can meet.
std::string any_build() {
  std::string talents;
  for (int left = any(0, 8); left > 0; --left)
    talents += fmt::format("'{}', ", any_key(content::built_in_content().talents));
  const std::string role = fmt::format("role = '{}'\nlevel = {}\n",
                                       any_key(content::built_in_content().roles), any(1, 9));
  return one_of({"", role}) + one_of({"", "", "abilities = ['fireball', 'oil_flask']\n"}) +
         fmt::format("talents = [{}]\n", talents);
}

std::string any_hero(char letter) {
  return fmt::format(
      "[hero.{}]\nhp = {}\nspeed = {}\nunder = '{}'\ngold = 99\nfood = {}\npack = [{}]\n{}", letter,
      one_of({"3", "30", "500"}), one_of({"12", "12", "5", "9", "18", "24", "30"}),
      one_of({".", ".", ">", "{", "_", "\"", "="}), one_of({"3", "900", "900"}), any_pack(),
      any_build());
}

std::string any_effect() {
  const auto effects = effect_catalogue();
  return std::string(effects[any(0, static_cast<int>(effects.size()) - 1)].key);
}

std::string any_extras() {
  const std::string trait(trait_names.at(any(0, static_cast<int>(trait_names.size()) - 1)));
  const std::string trigger =
      one_of({"breath", "spit", "gaze", "first_sight", "spell", "struck", "death", "blast"});
  return one_of({"", fmt::format("powers = ['{} {}']\n", trigger, any_effect()),
                 fmt::format("abilities = ['{}']\n",
                             any_key(content::built_in_content().abilities))}) +
         one_of({"", fmt::format("traits = ['{}']\n", trait), "traits = ['long_tailed']\n",
                 fmt::format("traits = ['wields', 'wears', 'uses_magic']\npack = [{}]\n",
                             any_pack())}) +
         one_of({"", "", "", "", "peaceful = true\n"});
}

// With few hit points, a boss soon reaches its later phases.
std::string any_boss() {
  std::vector<std::string> keys;
  for (const auto& [key, species] : content::built_in_content().species) {
    if (species.traits.contains(Trait::boss)) keys.push_back(key);
  }
  const std::string key = one_of(keys);
  return fmt::format("species = '{}'\nhp = {}", key, one_of({"12", "40"}));
}

// Returns a monster that the rules treat specially, with its species' own stats.
std::string any_special_monster(char letter) {
  return fmt::format(
      "[monster.{}]\n{}\n", letter,
      one_of({"species = 'small_mimic'\nhidden = true", "species = 'trapper'\nhidden = true",
              "species = 'shopkeeper'\nfloor = ['2 potion_of_healing']",
              "species = 'temple_priest'",
              "species = 'wizard_of_yendor'\nfloor = ['amulet_of_yendor']", "species = 'vampire'",
              "species = 'chameleon'", "species = 'little_dog'\nowner = 'A'",
              "species = 'long_worm'\nowner = 'A'", any_boss(), any_boss(), any_boss()}));
}

std::string any_monster(char letter) {
  return fmt::format(
      "[monster.{}]\n{}hp = {}\nspeed = {}\nlevel = {}\nasleep = {}\nattacks = [\"{}\"]\n{}",
      letter,
      one_of({"", "species = 'zombie'\n",
              "species = '" + any_key(content::built_in_content().species) + "'\n",
              "species = '" + any_key(content::built_in_content().species) + "'\n"}),
      one_of({"1", "10", "200"}), any(0, 36), one_of({"1", "20"}),
      one_of({"false", "false", "true"}),
      one_of({"1d2", "1d2", "1d4/1d4", "1d1 banish", "0d0 freeze", "0d0 summon", "0d0 steal_item",
              "1d1 " + any_effect(), "1d1 swallow"}),
      any_extras());
}

std::string any_script_line(int heroes) {
  const std::string way = ' ' + one_of({"n", "ne", "e", "se", "s", "sw", "w", "nw"});
  const std::string item{' ', static_cast<char>(any('a', 'h'))};
  const std::string square = fmt::format(" {},{}", any(0, 23), any(0, 5));
  const std::string other{' ', static_cast<char>('A' + any(0, heroes - 1))};
  const std::string with_items = one_of(
      {"use" + item, "use" + item, "use" + item + " a", "use" + item + " Z", "aim" + item + way,
       "aim" + item + way, "equip" + item, "unequip" + item, "drop" + item, "give" + item + way,
       "throw" + item + way, "pick-up", "fire" + way, "call" + item + " x", "dip a" + item,
       "throw" + item + square, "aim" + item + square, "fire" + square});
  const std::string rare =
      one_of({"search", "pray", "drink", "engrave Elbereth", "close" + way, "up", "pay", "talk",
              "sell" + item, "offer" + item, "learn any", "offer-to" + item + other,
              "accept" + item + other, "see-through" + other});
  const std::string move = "move" + way;
  return fmt::format("\"{} {}\"", static_cast<char>('A' + any(0, heroes - 1)),
                     one_of({"wait",
                             "wait",
                             move,
                             move,
                             move,
                             move,
                             move,
                             move,
                             "down",
                             rare,
                             "fight" + way,
                             with_items,
                             with_items,
                             with_items,
                             with_items,
                             "ability any" + way,
                             "ability any" + square,
                             "ability any" + way,
                             "ability any",
                             any(0, 19) == 0 ? "give-up" : "raise",
                             "step-out",
                             "return",
                             "return",
                             "go-on"}));
}

// A script cannot know what a hero will be able to do or where anybody will stand. So its key "any"
// becomes one of the hero's own, and most abilities are aimed at some creature.
Command made_concrete(Command command, const World& world) {
  auto* act = std::get_if<Act>(&command);
  if (act == nullptr) return command;
  const Creature& hero = world.hero(act->hero);
  // A rescue takes several moves in a row, which chance alone would seldom give.
  if (friend_to_raise(world, hero) != nullptr && any(0, 2) > 0) act->action = Raise{};
  if (auto* learn = std::get_if<Learn>(&act->action)) {
    const std::vector<TalentEntry> offers = character_of(hero, {}).offers;
    if (!offers.empty()) learn->key = offers.at(any(0, static_cast<int>(offers.size()) - 1)).key;
  }
  auto* use = std::get_if<UseAbility>(&act->action);
  const std::vector<const Ability*> abilities = abilities_of(hero, Trigger::used);
  if (use == nullptr || abilities.empty()) return command;
  use->key = abilities.at(any(0, static_cast<int>(abilities.size()) - 1))->key;
  std::vector<Point> near;
  for (const auto& [id, other] : world.level_of(hero).creatures) {
    if (id != hero.id && step_distance(other.position, hero.position) <= 6)
      near.push_back(other.position);
  }
  if (!near.empty() && any(0, 3) > 0) use->aim = near.at(any(0, static_cast<int>(near.size()) - 1));
  return command;
}

}  // namespace

std::string any_scenario() {
  std::string map = picture(any(0, 2) == 0 ? arena : living_arena);
  std::string tables;
  const int heroes = any(1, 4);
  for (char letter = 'A'; letter < 'A' + heroes; ++letter) {
    place(letter, map);
    tables += any_hero(letter);
  }
  const int monsters = any(1, 6);
  for (char letter = 'a'; letter < 'a' + monsters; ++letter) {
    place(letter, map);
    tables += any(0, 3) == 0 ? any_special_monster(letter) : any_monster(letter);
  }
  std::vector<std::string> script(any(1, 150));
  for (std::string& line : script) line = any_script_line(heroes);
  return fmt::format(
      "seed = {}\nrescues = true\ntrap = '{}'\nscript = [{}]\n{}map = '''\n{}'''\n{}",
      any(0, 1'000'000),
      one_of({"trap_door", "vault_teleporter", any_key(content::built_in_content().traps)}),
      fmt::join(script, ", "), ground_legend(), map, tables);
}

void play_any_scenario(const Observer& observe) {
  const std::string text = any_scenario();
  RC_LOG() << text;
  Scene scene(toml::SourceFile{"random", text});
  Events opening;
  run_until_awaited(scene.world(), opening);
  for (const scenario::ScriptLine& line : scene.script()) {
    const Command command = made_concrete(line.command, scene.world());
    if (check(scene.world(), command)) continue;
    const World before = scene.world();
    const Events events = execute(scene.world(), command);
    observe(before, command, events, scene.world());
  }
}

}  // namespace warren::game
