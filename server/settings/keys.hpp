// Every setting, with how it is read and written.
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
  std::function<void(const toml::Table&, Settings&)> read;         // If that table has it.
  std::function<void(const toml::Token&, Settings&)> parse;        // From a variable or a flag.
  std::function<std::string(const Settings&)> write;               // As TOML.
  std::function<void(const Settings& from, Settings& to)> reload;  // Null unless it is Live.

  [[nodiscard]] std::string full_name() const { return table.empty() ? name : table + '.' + name; }
  // Such as WARREN_LIMITS_WORLDS.
  [[nodiscard]] std::string variable() const;
};

// Those of a table are together.
[[nodiscard]] const std::vector<SettingKey>& setting_keys();

}  // namespace warren::settings
