#include "settings/settings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/files.hpp"
#include "settings/keys.hpp"

namespace warren::settings {
namespace {

constexpr std::size_t min_code_bytes = 8;

void read_table(const toml::Table& file, const std::string& table, Settings& settings) {
  std::vector<std::string> names;
  for (const SettingKey& key : setting_keys()) {
    if (key.table == table) names.push_back(key.name);
    if (table.empty() && !key.table.empty() && names.back() != key.table)
      names.push_back(key.table);
  }
  // Name the right place for a misplaced key. A key appended to a file easily lands in its last
  // table by mistake.
  for (const SettingKey& key : setting_keys()) {
    if (const auto stray = file.key(key.name); stray && key.table != table) {
      stray->reject(fmt::format(
          "{} belongs {}", key.name,
          key.table.empty() ? "at the top, before any [table]" : "under [" + key.table + "]"));
    }
  }
  file.allow_only(names);
  for (const SettingKey& key : setting_keys()) {
    if (key.table == table) key.read(file, settings);
  }
}

// Other programs also use variables that start with WARREN_, so an unknown name is a mistake only
// if it is close to the name of a setting.
void read_variables(const std::map<std::string, std::string>& variables, Settings& settings) {
  std::vector<std::string> names(setting_keys().size());
  std::ranges::transform(setting_keys(), names.begin(), &SettingKey::variable);
  for (const auto& [name, value] : variables) {
    if (!name.starts_with("WARREN_")) continue;
    const toml::Token token{value, "$" + name};
    if (const auto known = std::ranges::find(names, name); known != names.end()) {
      setting_keys().at(known - names.begin()).parse(token, settings);
      continue;
    }
    const auto distance = [&name = name](const std::string& right) {
      return toml::edit_distance(name, right);
    };
    if (const std::string nearest = std::ranges::min(names, {}, distance);
        distance(nearest) <= (nearest.size() - std::string_view("WARREN_").size()) / 5) {
      token.reject(fmt::format("there is no such setting; did you mean {}?", nearest));
    }
  }
}

// Returns true if the setting is given in the file or in an environment variable.
bool is_given(const SettingsSources& sources, const std::string& name) {
  return sources.variables.contains(SettingKey{.name = name}.variable()) ||
         (!sources.file.empty() && toml::Table(toml::read_source_file(sources.file)).key(name));
}

// Throws a UsageError that points to where the setting was given: its variable, or else the file.
[[noreturn]] void reject(const SettingsSources& sources, const std::string& name,
                         std::string_view cause) {
  const std::string variable = SettingKey{.name = name}.variable();
  if (sources.variables.contains(variable)) toml::Token{"", "$" + variable}.reject(cause);
  toml::Table(toml::read_source_file(sources.file))
      .key(name)
      .value_or(toml::Token{"", sources.file})
      .reject(cause);
}

void check_combinations(const Settings& settings, const SettingsSources& sources) {
  if (settings.registration == Registration::code &&
      settings.registration_code.get().size() < min_code_bytes) {
    reject(sources, is_given(sources, "registration") ? "registration" : "registration_code",
           fmt::format("registration by code needs a registration_code of {} "
                       "characters or more",
                       min_code_bytes));
  }
  if (settings.members_only.get() && settings.registration == Registration::open) {
    reject(sources, "members_only",
           "members_only keeps nobody out while anybody can register. Set registration to \"code\" "
           "or \"closed\"");
  }
  if (settings.certificate.get().empty() && !settings.certificate_key.get().empty())
    reject(sources, "certificate_key", "certificate_key is set, and certificate is not");
  if (settings.plain && !settings.certificate.get().empty())
    reject(sources, "certificate", "certificate is set, but plain turns TLS off");
  if (settings.cluster_address && (!settings.cluster_listen || settings.cluster_listen->port == 0))
    reject(sources, "cluster_address", "cluster_address needs a cluster_listen with a fixed port");
}

}  // namespace

Settings read_settings(const toml::SourceFile& file) {
  Settings settings;
  const toml::Table root(file);
  read_table(root, "", settings);
  for (const char* name : {"waits", "limits"}) {
    if (const auto table = root.table(name)) read_table(*table, name, settings);
  }
  return settings;
}

Settings settings_from(const SettingsSources& sources) {
  Settings settings =
      sources.file.empty() ? Settings{} : read_settings(toml::read_source_file(sources.file));
  read_variables(sources.variables, settings);
  for (const SettingKey& key : setting_keys()) {
    if (const auto given = sources.flags.find(key.name); given != sources.flags.end())
      key.parse({given->second, flag_for(key.name)}, settings);
  }
  if (!settings.registration_code.get().empty() && !is_given(sources, "registration"))
    settings.registration = Registration::code;
  check_combinations(settings, sources);
  settings.file = sources.file;
  if (settings.data.empty()) settings.data = xdg_folder("XDG_DATA_HOME", ".local/share");
  return settings;
}

std::string to_toml(const Settings& settings) {
  std::string text;
  std::string table;
  for (const SettingKey& key : setting_keys()) {
    if (std::exchange(table, key.table) != key.table) text += fmt::format("\n[{}]\n", table);
    text += fmt::format("{} = {}\n", key.name, key.write(settings));
  }
  return text;
}

std::vector<std::string> reload(Settings& running, const Settings& fresh) {
  std::vector<std::string> needing_restart;
  for (const SettingKey& key : setting_keys()) {
    if (key.reload) key.reload(fresh, running);
    if (key.write(running) != key.write(fresh)) needing_restart.push_back(key.full_name());
  }
  return needing_restart;
}

std::string flag_for(std::string key) {
  std::ranges::replace(key, '_', '-');
  return "--" + key;
}

}  // namespace warren::settings
