// Definitions of species, items, roles, traps and fountain effects, and all content together. They
// are read from files and never change in play. docs/content.md says what each field means.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/view.hpp"
#include "game/random/dice.hpp"
#include "game/state/ability.hpp"
#include "game/state/quest.hpp"
#include "game/state/room_template.hpp"
#include "game/state/traits.hpp"

namespace warren::game {

inline constexpr int normal_speed = 12;
inline constexpr int max_rank = 26;  // Also the highest danger of a level.

struct ItemKind;

enum class Blessing : std::uint8_t { cursed, plain, blessed };

struct KitItem {
  const ItemKind* kind = nullptr;
  Dice count{.bonus = 1};
  int enchantment = 0;
  Blessing blessing = Blessing::plain;
  bool known = true;
  int percent = 100;
};

enum class Alignment : std::int8_t { chaotic = -1, neutral = 0, lawful = 1 };
enum class Temperament : std::uint8_t { hostile, aligned, peaceful };
enum class Sex : std::uint8_t { none, male, female };

// What a species covets: any item of `family`, or the relic if `family` is empty.
struct CovetedItem {
  std::optional<Family> family;
};

struct Species {
  std::string key;
  std::string name;
  std::string about;
  std::string glyph;
  Colour colour = Colour::plain;
  std::string icon;
  int rank = 0;  // Roughly the depth at which the species is met.
  int share = 0;
  Dice group;
  // Combat.
  int level = 1;
  std::optional<int> hit_points;
  int armour_class = 10;
  int speed = normal_speed;
  int experience = 0;
  std::vector<Attack> attacks;
  std::vector<Ability> powers;
  Traits traits;
  // What it carries and covets.
  int carry_percent = 0;
  std::vector<KitItem> kit;
  std::optional<CovetedItem> covets;
  // Behaviour towards others.
  Temperament nature = Temperament::hostile;
  std::optional<int> alignment = 0;    // Empty for an unaligned species.
  std::optional<Sex> sex = Sex::none;  // Empty if its members may be of either sex.
  std::string announces;
  std::string says;
  // The species that it may turn into.
  std::vector<const Species*> grows_into;
  std::vector<const Species*> shapes;
};

struct TrapKind {
  std::string key;
  std::string name;
  std::string about;
  std::string says;
  Colour colour = Colour::plain;
  std::string icon;
  int min_depth = 1;
  std::optional<int> level;  // If set, the trap may miss as a monster of this level would.
  bool underfoot = false;
  bool once = false;
  bool evident = false;
  Traits spares;
  Traits torn_by;
  Effects effects;
};

struct Noun {
  std::string one;
  std::string many;
};

// What an item's enchantment adds to, apart from its own damage or armour.
enum class Improves : std::uint8_t { nothing, armour, strength, accuracy, damage };
inline constexpr auto improves_names =
    std::to_array<std::string_view>({"nothing", "armour", "strength", "accuracy", "damage"});

struct FamilyRules {
  std::string glyph;
  int share = 0;
  int weight = 0;
  int price = 0;
  int cursed_percent = 0;
  int blessed_percent = 0;
};

struct ItemKind {
  std::string key;
  Noun name;
  // Its name until it is identified. Each world shuffles the looks. Empty if it is always known.
  Noun look;
  std::size_t look_number = 0;  // How many kinds that have a look come before it, by key.
  std::string about;
  Family family = Family::tool;
  // The colour and the icon belong to the look, if there is one: see apparent_kind().
  Colour colour = Colour::plain;
  std::string icon;
  int share = 0;
  int weight = 0;
  int worth = 0;
  int price = 0;
  int cursed_percent = 0;
  std::optional<Dice> stack;  // How many are found together. Empty if the kind does not stack.

  // When wielded or worn.
  Slot slot = Slot::none;
  bool two_handed = false;
  std::vector<Attack> attacks;
  int armour = 0;
  bool rustproof = false;
  Improves improves = Improves::nothing;
  int appetite_percent = 0;
  Traits traits;
  std::vector<const Ability*> abilities;

  // When thrown or fired.
  std::optional<Dice> thrown;
  const ItemKind* launcher = nullptr;
  Dice fired;

  // When drunk, read, eaten, zapped or applied.
  Ability use;
  Effects if_blessed;
  Effects if_cursed;
  std::optional<Dice> charges;
  std::string if_nothing;

  bool scares = false;  // Monsters keep off a square on which it lies.
  bool is_treat = false;
  bool is_rare = false;

  [[nodiscard]] bool is_enchantable() const {
    return family == Family::weapon || family == Family::armour || improves != Improves::nothing;
  }
};

struct Role {
  std::string key;
  std::string about;
  std::string icon;
  std::vector<KitItem> kit;
  Traits knack;  // The traits that every hero of this role has.
  Alignment alignment = Alignment::neutral;
  std::vector<const Ability*> abilities;
  std::map<int, std::vector<const Talent*>> talents;  // The choice offered at each level.
  bool is_default = false;
  Traits gift;  // The traits that other heroes have while they are near.
  std::string gift_about;
};

// One of the things that a drink from a fountain may do.
struct FountainEffect {
  std::string key;
  std::string says;
  int share = 0;
  Effects effects;
};

// A goal that a player's profile shows. No rule reads it: see docs/profiles.md.
struct Achievement {
  // Limits on one tally, such as "kills" or "kills.jackal".
  struct Need {
    std::string tally;
    std::int64_t at_least = 0;
    std::int64_t at_most = INT64_MAX;
  };
  std::string key;
  std::string name;
  std::string about;
  std::string group;
  std::string icon;
  bool needs_party = false;
  std::vector<Need> needs;  // One game must meet them all.
};

template <class Kind>
using ByKey = std::map<std::string, Kind, std::less<>>;

// Kinds that a world's earlier content had and its present content lacks. Existing creatures, items
// and traps of these kinds keep their definition, but the rules never pick one at random.
struct RetiredKinds {
  ByKey<Species> species;
  ByKey<ItemKind> items;
  ByKey<Role> roles;
  ByKey<TrapKind> traps;
  ByKey<Quest> quests;
  ByKey<Challenge> challenges;
};

// All the definitions of a game. Worlds hold pointers into their Content, so it must outlive them
// and cannot be copied.
struct Content {
  Content() = default;
  Content(Content&&) = default;
  Content& operator=(Content&&) = default;

  ByKey<Species> species;
  ByKey<ItemKind> items;
  ByKey<Role> roles;
  ByKey<TrapKind> traps;
  ByKey<FountainEffect> fountain_effects;
  ByKey<RoomTemplate> rooms;
  ByKey<Ability> abilities;
  ByKey<Talent> talents;
  ByKey<Combination> combinations;
  ByKey<TerrainKind> terrain;
  ByKey<HazardKind> hazards;
  ByKey<Region> regions;
  ByKey<Quest> quests;
  ByKey<Challenge> challenges;
  std::map<Family, FamilyRules> families;
  std::vector<Achievement> achievements;  // In the order in which a profile lists them.
  // The row of `terrain` for each value of Terrain, or null.
  std::array<const TerrainKind*, static_cast<std::size_t>(Terrain::obstacle) + 1> plain_terrain{};
  RetiredKinds retired;

  // Returns the present or retired item kind with this key. Throws std::out_of_range if none has
  // it.
  [[nodiscard]] const ItemKind& item(const std::string& key) const {
    return items.contains(key) ? items.at(key) : retired.items.at(key);
  }

  // Returns the role of a player who names none: the first that says so, or else the first of all.
  [[nodiscard]] const Role& default_role() const {
    const auto found =
        std::ranges::find_if(roles, [](const auto& entry) { return entry.second.is_default; });
    return (found != roles.end() ? found : roles.begin())->second;
  }

  // The items that the rules themselves make.
  const ItemKind* gold = nullptr;
  const ItemKind* corpse = nullptr;
  const ItemKind* relic = nullptr;
};

}  // namespace warren::game
