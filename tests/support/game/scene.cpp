#include "support/game/scene.hpp"

#include <sstream>
#include <stdexcept>

#include <fmt/ranges.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "game/text/narration.hpp"
#include "game/text/reasons.hpp"
#include "game/view/view_builder.hpp"

namespace warren::game {
namespace {

char symbol_at(const Level& level, Point square) {
  if (level.traps.contains(square)) return '^';
  return std::string_view(" ##...'+<>=}{ ~_|").at(static_cast<std::size_t>(level.terrain(square)));
}

}  // namespace

std::string picture(std::string_view text) {
  if (text.starts_with('\n')) text.remove_prefix(1);
  const std::size_t indent = text.find_first_not_of(' ');
  std::istringstream lines{std::string(text)};
  std::string result;
  for (std::string line; std::getline(lines, line);) {
    result += line.substr(std::min(indent, line.size())) + '\n';
  }
  return result;
}

Scene::Scene(std::string_view map, std::string_view tables, int seed)
    : Scene(toml::SourceFile{
          "scene", fmt::format("seed = {}\nmap = '''\n{}'''\n{}", seed, picture(map), tables)}) {}

Scene::Scene(const toml::SourceFile& file)
    : scenario_(scenario::read_scenario(file, content::built_in_content())) {}

Creature& Scene::operator[](char letter) {
  for (auto& [depth, level] : world().levels.unpack_all()) {
    if (level.has_creature(id(letter))) return level.creature(id(letter));
  }
  return world().hero(id(letter));
}

bool Scene::is_alive(char letter) {
  const Creature* creature = scenario::find_creature(world(), id(letter));
  return creature != nullptr && !creature->is_dead();
}

std::optional<Refusal> Scene::refusal(const std::string& line) {
  return check(world(), scenario::read_script_line({line}, scenario_).command);
}

Events Scene::play(const std::string& line) {
  if (const auto why = refusal(line)) throw std::logic_error(line + ": " + describe(*why));
  return execute(world(), scenario::read_script_line({line}, scenario_).command);
}

Events Scene::play(const std::string& line, int times) {
  Events all;
  for (int i = 0; i < times; ++i) {
    for (Event& event : play(line)) all.push_back(std::move(event));
  }
  return all;
}

std::string Scene::actions(const Events& events) const {
  std::string result;
  for (const Event& event : events) {
    if (const auto* acted = std::get_if<MonsterActed>(&event)) result += letter(acted->who);
    if (std::holds_alternative<TurnBegan>(event)) result += '|';
  }
  return result;
}

std::string Scene::clocks() {
  std::string result;
  for (const Clock& clock : group_clocks(level())) {
    if (!result.empty()) result += ' ';
    for (const CreatureId hero : clock.heroes) result += letter(hero);
  }
  return result;
}

std::string Scene::map(int depth) {
  std::string result;
  for (const Point square : all_points) {
    const Creature* creature = level(depth).creature_at(square);
    result += creature != nullptr ? letter(creature->id) : symbol_at(level(depth), square);
    if (square.x + 1 == map_width) result.erase(result.find_last_not_of(' ') + 1) += '\n';
  }
  return result.erase(result.find_last_not_of('\n') + 1) + '\n';
}

std::string Scene::told(char hero, const Events& events) {
  return fmt::format("{}", fmt::join(narrate(events, (*this)[hero]), " "));
}

std::string Scene::tell(const std::string& line, int times) {
  return told(line.front(), play(line, times));
}

View Scene::view(char hero) { return view_of(world(), id(hero)); }

std::string Scene::pack(char hero) {
  std::vector<std::string> entries;
  for (const auto& [letter, entry] : view(hero).pack) {
    if (letter > 'b') entries.push_back(fmt::format("{} {}", letter, entry.description));
  }
  return fmt::format("{}", fmt::join(entries, ", "));
}

char Scene::letter(CreatureId id) const {
  for (const auto& [letter, member] : scenario_.creatures_by_letter) {
    if (member == id) return letter;
  }
  return '?';
}

}  // namespace warren::game
