// A stack of items. It is in exactly one place: a pack, or a pile on the floor.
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
  int turns_left = 0;  // Until it has rotted away.
  bool may_rise = false;

  [[nodiscard]] bool is_rotten() const { return turns_left < 100; }
  friend bool operator==(const CorpseInfo&, const CorpseInfo&) = default;
};

// On a shop's goods, until they are paid for.
struct PriceTag {
  CreatureId keeper{};
  int each = 0;
  std::optional<CreatureId> debtor;  // Who picked it up, whoever has it now.

  friend bool operator==(const PriceTag&, const PriceTag&) = default;
};

struct Item {
  ItemId id{};
  const ItemKind* kind = nullptr;
  int count = 1;
  char letter = 0;  // It keeps it on the floor, and has it back if it is still free.
  int enchantment = 0;
  int charges = 0;
  Blessing blessing = Blessing::plain;
  bool in_use = false;
  int turns_in_use = 0;
  bool appraised = false;  // The party knows its enchantment, charges and blessing.
  bool blessing_known = false;
  bool was_thrown = false;
  bool was_carried = false;
  std::optional<CreatureId> bound_to;  // A late joiner's kit serves nobody else.
  std::optional<CorpseInfo> remains;
  std::optional<PriceTag> tag;
  std::string name;

  [[nodiscard]] bool is_cursed() const { return blessing == Blessing::cursed; }
  [[nodiscard]] bool is_stuck() const { return in_use && is_cursed(); }
  [[nodiscard]] int price() const { return tag ? tag->each * count : 0; }
  // What needs no slot works from the pack.
  [[nodiscard]] bool is_working() const { return in_use || kind->slot == Slot::none; }
  friend bool operator==(const Item&, const Item&) = default;
};

}  // namespace warren::game
