// The kinds of things that a world is made of. They are read from files and never change in play.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/view.hpp"
#include "game/chance/dice.hpp"

namespace warren {

inline constexpr int normal_speed = 12;

// What a hit does besides its damage.
enum class Effect : std::uint8_t { none, banish, freeze, summon };

struct Attack {
  Dice damage;
  Effect effect = Effect::none;
  friend bool operator==(const Attack&, const Attack&) = default;
};

enum class Trait : std::uint8_t {
  flies,          // Passes over trap doors.
  heavy_sleeper,  // Hardly ever wakes by itself.
  light_sleeper,  // Wakes as soon as a hero is near.
  mean,           // May be awake when its level is made.
  never_wanders,  // Is only ever made with its level.
  opens_doors,
  regenerates,  // Heals every turn.
  stalks,       // Follows a hero off the level.
  stationary,
};

struct Species {
  std::string key;
  std::string name;
  std::string glyph;
  Colour colour = Colour::plain;
  int rank = 0;  // About the depth at which it is met.
  int level = 1;
  int armour_class = 10;
  int speed = normal_speed;
  int experience = 0;
  std::vector<Attack> attacks;
  std::set<Trait> traits;
};

enum class Slot : std::uint8_t { weapon, armour };

struct ItemKind {
  std::string key;
  std::string name;
  Slot slot = Slot::weapon;
  std::vector<Attack> attacks;  // Of a weapon.
  int armour_class = 10;        // Of armour.
};

struct KitItem {
  const ItemKind* kind = nullptr;
  int enchantment = 0;
};

struct Role {
  std::string key;
  std::vector<KitItem> kit;
};

// Worlds point into this, so it must outlive them, and cannot be copied.
struct Content {
  Content() = default;
  Content(Content&&) = default;
  Content& operator=(Content&&) = default;

  std::map<std::string, Species, std::less<>> species;
  std::map<std::string, ItemKind, std::less<>> items;
  std::map<std::string, Role, std::less<>> roles;
};

}  // namespace warren
