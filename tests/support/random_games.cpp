#include "support/random_games.hpp"

#include <fmt/format.h>

#include "game/time/scheduler.hpp"
#include "support/scene.hpp"

namespace warren {
namespace {

// Small enough for fights to meet, and with walls and distance enough for them to part.
constexpr std::string_view arena = R"(
  ########################
  #......#...............#
  #...>..+.....#....^....#
  #......#.....#.........#
  #.^..........#......>..#
  ########################)";

std::string one_of(const std::vector<std::string>& choices) { return *rc::gen::elementOf(choices); }

void place(char letter, std::string& map) {
  std::size_t square = any(0, static_cast<int>(map.size()) - 1);
  while (map[square] != '.') square = (square + 1) % map.size();
  map[square] = letter;
}

std::string any_hero(char letter) {
  return fmt::format("[hero.{}]\nhp = {}\nspeed = {}\nunder = \"{}\"\n", letter,
                     one_of({"3", "30", "500"}), one_of({"12", "12", "5", "9", "18", "24", "30"}),
                     one_of({".", ".", ">"}));
}

std::string any_monster(char letter) {
  return fmt::format(
      "[monster.{}]\n{}hp = {}\nspeed = {}\nlevel = {}\nasleep = {}\nattacks = [\"{}\"]\n", letter,
      one_of({"", "", "species = \"zombie\"\n"}), one_of({"1", "10", "200"}), any(0, 36),
      one_of({"1", "20"}), one_of({"false", "false", "true"}),
      one_of({"1d2", "1d2", "1d4/1d4", "1d1 banish", "0d0 freeze", "0d0 summon"}));
}

std::string any_script_line(int heroes) {
  const std::string verb = one_of({"wait", "wait", "wait", "move", "move", "move", "move", "move",
                                   "move", "down", "up", "step-out", "return", "return", "go-on"});
  return fmt::format(
      "\"{} {}{}\"", static_cast<char>('A' + any(0, heroes - 1)), verb,
      verb == "move" ? ' ' + one_of({"n", "ne", "e", "se", "s", "sw", "w", "nw"}) : "");
}

}  // namespace

int any(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::string any_scenario() {
  std::string map = picture(arena);
  std::string tables;
  const int heroes = any(1, 4);
  for (char letter = 'A'; letter < 'A' + heroes; ++letter) {
    place(letter, map);
    tables += any_hero(letter);
  }
  const int monsters = any(1, 6);
  for (char letter = 'a'; letter < 'a' + monsters; ++letter) {
    place(letter, map);
    tables += any_monster(letter);
  }
  std::vector<std::string> script(any(1, 150));
  for (std::string& line : script) line = any_script_line(heroes);
  return fmt::format("seed = {}\nscript = [{}]\nmap = '''\n{}'''\n{}", any(0, 1'000'000),
                     fmt::join(script, ", "), map, tables);
}

void play_any_scenario(const Observer& observe) {
  const std::string text = any_scenario();
  RC_LOG() << text;
  Scene scene(SourceFile{"random", text});
  Events opening;
  run_until_awaited(scene.world(), opening);
  for (const ScriptLine& line : scene.script()) {
    if (check(scene.world(), line.command)) continue;
    const World before = scene.world();
    const Events events = execute(scene.world(), line.command);
    observe(before, line.command, events, scene.world());
  }
}

}  // namespace warren
