// The part of a view that lists a pack or a pile. view.proto says what each field means.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/enum_set.hpp"
#include "core/targeting.hpp"

namespace warren {

// The enumerations here are numbered as in view.proto, so new values go only at the end.

enum class Family : std::uint8_t {
  tool,
  weapon,
  armour,
  potion,
  scroll,
  ring,
  wand,
  food,
  amulet,
  gold,
};

enum class Slot : std::uint8_t { none, weapon, body, cloak, head, hands, feet, shield, ring, neck };

// What else a player must choose in order to use an item.
enum class UseArgument : std::uint8_t { nothing, direction, item, glyph };

// What a shop would give for a stack. The two sums differ only while the item's kind is unknown.
struct SalePrice {
  int least = 0;
  int most = 0;
  friend bool operator==(const SalePrice&, const SalePrice&) = default;
};

// A stack of items, as far as the party knows it.
struct ItemEntry {
  std::string description;
  std::string name;
  Family family = Family::tool;
  Slot slot = Slot::none;
  UseArgument needs = UseArgument::nothing;
  int count = 1;
  int weight = 0;
  int rating = 0;
  bool in_use = false;
  std::vector<std::string> properties;
  int price = 0;
  Targeting targeting;
  SalePrice sale_price;
  std::string weapon_key;
  Targeting throwing;
  EnumSet<Impact> impacts;
  std::string summary;
  std::string comparison;
  int thrown_damage = 0;
  std::string icon;

  [[nodiscard]] bool is(std::string_view property) const {
    return std::ranges::find(properties, property) != properties.end();
  }
  friend bool operator==(const ItemEntry&, const ItemEntry&) = default;
};

// The stacks of a pack or pile, by letter.
using ItemList = std::map<char, ItemEntry>;

}  // namespace warren
