// What a player can set, with the defaults (docs/terminal.md).
#pragma once

#include <set>
#include <string>
#include <vector>

#include "config/bindings.hpp"
#include "core/address.hpp"
#include "draw/theme.hpp"
#include "toml/toml_table.hpp"

namespace warren::client {

// In the order of Family. Gold is always picked up.
inline constexpr auto family_words = std::to_array<std::string_view>(
    {"tool", "weapon", "armour", "potion", "scroll", "ring", "wand", "food", "amulet"});

struct PickupRules {
  bool is_on = true;
  std::set<Family> families{Family::potion, Family::scroll, Family::ring,
                            Family::wand,   Family::food,   Family::amulet};
  // Parts of an item's description. `never` wins.
  std::vector<std::string> always;
  std::vector<std::string> never{"corpse"};
};

struct Preferences {
  std::string name;  // To offer on a new server.
  std::string role;  // The lobby asks for one only if this is empty.
  draw::Theme theme = draw::Theme::dark;
  bool unicode = true;
  bool mouse = true;
  bool bell = true;
  bool hints = true;
  bool animation = true;
  bool digits_count = false;
  PickupRules pickup;
  Address local;  // Where the server that bare `warren` starts is to listen.
  KeyBindings bindings;
};

// What the file says, over what is given. A mistake is a UsageError with its line and cause.
[[nodiscard]] Preferences read_preferences(const toml::SourceFile& file,
                                           Preferences preferences = {});

// From $XDG_CONFIG_HOME/warren/config.toml, if there is one. COLORFGBG gives the theme its default,
// and NO_COLOR has the last word.
[[nodiscard]] Preferences load_preferences();
[[nodiscard]] std::string preferences_path();

// A file that says the same.
[[nodiscard]] std::string to_toml(const Preferences& preferences);

struct BoolPreference {
  const char* key;
  bool Preferences::*member;
  const char* meaning;
};

inline constexpr auto bool_preferences = std::to_array<BoolPreference>({
    {"unicode", &Preferences::unicode, "Walls as lines, if the terminal has them"},
    {"mouse", &Preferences::mouse, "Clicks go to the game"},
    {"bell", &Preferences::bell, "A bell when friends wait for you"},
    {"hints", &Preferences::hints, "A hint when something is new"},
    {"animation", &Preferences::animation, "Rays and missiles are seen to fly"},
    {"digits_count", &Preferences::digits_count, "Digits count, as in 20s, and do not move"},
});

}  // namespace warren::client
