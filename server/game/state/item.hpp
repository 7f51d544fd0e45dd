// The state of a stack of items. A stack is in exactly one place: a pack, or a pile on the floor.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/state/content.hpp"

namespace warren::game {

enum class CreatureId : std::uint32_t {};
enum class ItemId : std::uint32_t {};

struct CorpseInfo {
  const Species* species = nullptr;
  int turns_left = 0;  // Turns until the corpse has rotted away.
  bool may_rise = false;

  [[nodiscard]] bool is_rotten() const { return turns_left < 100; }
  friend bool operator==(const CorpseInfo&, const CorpseInfo&) = default;
};

// Marks an item as a shop's goods until it is paid for.
struct PriceTag {
  CreatureId keeper{};
  int each = 0;                      // The price of one item of the stack.
  std::optional<CreatureId> debtor;  // The hero whose bill the item is on, whoever carries it now.

  friend bool operator==(const PriceTag&, const PriceTag&) = default;
};

// A potion in which a weapon has been dipped. Its effects apply to whatever the weapon hits.
struct Coating {
  const ItemKind* potion = nullptr;
  int hits_left = 0;

  friend bool operator==(const Coating&, const Coating&) = default;
};

struct Item {
  ItemId id{};
  const ItemKind* kind = nullptr;
  int count = 1;
  // The item's letter in a pack. It is kept on the floor, and reused on pickup if it is still free.
  char letter = 0;
  int enchantment = 0;
  int charges = 0;
  Blessing blessing = Blessing::plain;
  bool in_use = false;
  int turns_in_use = 0;
  bool appraised = false;  // The party knows its enchantment, charges and blessing.
  bool blessing_known = false;
  bool was_thrown = false;
  bool was_carried = false;
  std::optional<CreatureId> bound_to;  // Set on a late joiner's kit, which no other hero may use.
  std::optional<CorpseInfo> remains;
  std::optional<PriceTag> tag;
  std::string name;
  std::optional<Coating> coating;

  [[nodiscard]] bool is_cursed() const { return blessing == Blessing::cursed; }
  [[nodiscard]] bool is_stuck() const { return in_use && is_cursed(); }
  [[nodiscard]] int price() const { return tag ? tag->each * count : 0; }
  // Whether the item's traits and bonuses apply. An item that needs no slot works from the pack.
  [[nodiscard]] bool is_working() const { return in_use || kind->slot == Slot::none; }
  friend bool operator==(const Item&, const Item&) = default;
};

}  // namespace warren::game
