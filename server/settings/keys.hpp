// The table of all settings, with the functions that read and write each one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "settings/settings.hpp"
#include "toml/toml_table.hpp"

namespace warren::settings {

struct SettingKey {
  std::string table;  // Empty for the top of the file.
  std::string name;
  // Reads the setting from a table of the settings file, if it is given there.
  std::function<void(const toml::Table&, Settings&)> read;
  // Parses the setting from an environment variable or a flag.
  std::function<void(const toml::Token&, Settings&)> parse;
  // Returns the setting's value as TOML.
  std::function<std::string(const Settings&)> write;
  // Copies the setting. Null unless the setting is Reloadable.
  std::function<void(const Settings& from, Settings& to)> reload;

  [[nodiscard]] std::string full_name() const { return table.empty() ? name : table + '.' + name; }
  // Returns the name of the environment variable, such as WARREN_LIMITS_WORLDS.
  [[nodiscard]] std::string variable() const;
};

// Returns every setting. The keys of each table are adjacent.
[[nodiscard]] const std::vector<SettingKey>& setting_keys();

}  // namespace warren::settings
