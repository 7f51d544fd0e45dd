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
  // Substrings to look for in an item's description. `never` overrides `always` and `families`.
  std::vector<std::string> always;
  std::vector<std::string> never{"corpse"};
};

struct Preferences {
  std::string name;  // The name to suggest on a new server.
  std::string role;  // The lobby asks for a role only if this is empty.
  draw::Theme theme = draw::Theme::dark;
  bool unicode = true;
  bool mouse = true;
  bool bell = true;
  bool hints = true;
  bool animation = true;
  bool digits_count = false;
  PickupRules pickup;
  Address local;  // Where the server that bare `warren` starts should listen.
  KeyBindings bindings;
};

// Returns `preferences` with the file's settings applied on top. Throws a UsageError that gives the
// line and cause of any mistake.
[[nodiscard]] Preferences read_preferences(const toml::SourceFile& file,
                                           Preferences preferences = {});

// Reads $XDG_CONFIG_HOME/warren/config.toml, if it exists. COLORFGBG sets the default theme, and
// NO_COLOR overrides any theme.
[[nodiscard]] Preferences load_preferences();
[[nodiscard]] std::string preferences_path();

// Returns the text of a config.toml that holds these preferences.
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
