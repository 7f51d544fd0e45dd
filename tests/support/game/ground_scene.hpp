// Scenes with terrain and hazards, all drawn in the same symbols.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "game/primitives/ground.hpp"
#include "support/game/monster_trials.hpp"
#include "support/game/scene.hpp"

namespace warren::game {

struct GroundSymbol {
  char symbol = ' ';
  std::string_view meaning;
};

inline constexpr auto ground_symbols = std::to_array<GroundSymbol>({
    {'"', "grass"},         {'&', "foliage"},    {';', "oil"},        {'-', "shallows"},
    {'/', "ice"},           {'`', "chasm"},      {'=', "bridge"},     {'0', "boulder"},
    {'1', "cracked_floor"}, {'3', "puffball"},   {'4', "brambles"},   {'6', "water_butt"},
    {'7', "brazier"},       {'8', "oil_barrel"}, {'9', "powder_keg"}, {'!', "fire"},
    {'*', "grass, fire"},   {'[', "embers"},     {'@', "smoke"},      {'2', "poison_gas"},
    {'5', "marsh_gas"},
});

// Returns the line of a scenario file that gives those symbols their meanings.
inline std::string ground_legend() {
  std::string lines;
  for (const auto& [symbol, meaning] : ground_symbols)
    lines += fmt::format("'{} = {}', ", symbol, meaning);
  return "legend = [" + lines + "]\n";
}

inline Scene ground_scene(std::string_view map, std::string_view tables = "", int seed = 1) {
  return Scene(map, ground_legend() + std::string(tables), seed);
}

// Each of these two returns a key in content, or "" if the square has none.
inline std::string ground_key(Scene& scene, Point square) {
  const TerrainKind* kind = kind_at(*scene.world().content, scene.level(), square);
  return kind != nullptr ? kind->key : "";
}
inline std::string hazard_key(Scene& scene, Point square) {
  const Hazard* hazard = scene.level().hazard_at(square);
  return hazard != nullptr ? hazard->kind->key : "";
}

inline char ground_symbol_at(Scene& scene, Point square) {
  if (const Hazard* hazard = scene.level().hazard_at(square))
    return hazard->kind->is_announced ? 'x' : hazard->kind->is_doused ? '!' : '@';
  const std::string key = ground_key(scene, square);
  const auto found = std::ranges::find(ground_symbols, key, &GroundSymbol::meaning);
  if (found != ground_symbols.end()) return found->symbol;
  if (special_kind_at(scene.level(), square) != nullptr) return key == "ash" ? ',' : '?';
  return std::string_view(" ##..:'+<>+}{ ~_|")
      .at(static_cast<std::size_t>(scene.level().terrain(square)));
}

// Draws level 1 without its creatures. Any fire is !, any cloud @, the mark of a blow x, and ash a
// comma.
inline std::string ground_of(Scene& scene) {
  std::string result;
  for (const Point square : all_points) {
    result += ground_symbol_at(scene, square);
    if (square.x + 1 == map_width) result.erase(result.find_last_not_of(' ') + 1) += '\n';
  }
  return result.erase(result.find_last_not_of('\n') + 1) + '\n';
}

inline bool is_unhurt(const Creature& creature) {
  return creature.stats.hp == creature.stats.max_hp;
}

}  // namespace warren::game
