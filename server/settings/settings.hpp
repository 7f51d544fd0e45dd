// What a host can set, with the defaults (docs/settings.md).
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/address.hpp"
#include "core/network.hpp"
#include "settings/reloadable.hpp"
#include "settings/web_url.hpp"

namespace warren::toml {
struct SourceFile;
}

namespace warren::settings {

enum class Registration : std::uint8_t { open, code, closed };
enum class LogFormat : std::uint8_t { text, json };

struct Settings {
  Address listen;
  std::optional<Address> public_address;
  std::optional<Address> http;
  std::optional<WebUrl> public_url;
  std::optional<Address> metrics;
  std::optional<Address> ssh_address;
  std::vector<Network> trusted_proxies;
  std::vector<Network> proxy_protocol_from;
  std::string store;  // A PostgreSQL URL, or empty for SQLite.
  std::optional<Address> cluster_listen;
  std::optional<Address> cluster_address;
  LogFormat log_format = LogFormat::text;
  std::string logs;     // A folder for the xlogfile and livelog, or empty for the data folder.
  std::string data;     // Empty for $XDG_DATA_HOME/warren.
  std::string content;  // A folder of content files, or empty.
  bool plain = false;
  bool lan = false;  // Opens the game and the page to the local network, and to nobody else.
  int threads = 0;   // 0 means one for each core.
  bool sync_every_move = false;
  std::optional<std::chrono::seconds> stop_when_idle;  // Set only by a command-line flag.
  std::string file;  // The file that the settings came from, if any.

  // `certificate`, `certificate_key` and `gateway_secret` are paths of files.
  Reloadable<std::string> certificate;
  Reloadable<std::string> certificate_key;
  Reloadable<std::string> gateway_secret;
  Reloadable<Registration> registration = Registration::open;
  Reloadable<std::string> registration_code;
  Reloadable<bool> members_only = false;
  Reloadable<std::string> server_name;
  Reloadable<std::string> message_of_the_day;
  Reloadable<std::string> how_to_join;
  Reloadable<bool> weekly_event = true;
  Reloadable<std::vector<std::string>> banned_names;
  Reloadable<std::vector<Network>> banned_addresses;

  std::chrono::seconds go_on_wait{5};
  std::chrono::seconds idle_wait{60};
  std::chrono::seconds rejoin_wait{3'600};
  std::chrono::seconds heartbeat{5};
  std::chrono::seconds hello_wait{10};
  std::chrono::seconds lobby_wait{900};
  std::chrono::seconds unload_wait{60};
  std::chrono::seconds code_wait{600};
  std::chrono::seconds lease{4};

  Reloadable<int> heroes_per_world = 8;
  Reloadable<int> max_worlds = 100'000;
  Reloadable<int> max_connections = 20'000;
  Reloadable<int> max_accounts = 100'000;
  Reloadable<int> connections_per_address = 64;
  Reloadable<int> connects_per_second = 50;
  Reloadable<int> daily_accounts_per_address = 50;
  Reloadable<int> daily_games_per_account = 200;
  Reloadable<int> daily_games_per_address = 1'000;
  Reloadable<int> worlds_per_account = 50;
  Reloadable<int> commands_per_second = 200;
  Reloadable<int> chat_per_second = 2;
  Reloadable<int> guesses_per_minute = 1;
  Reloadable<int> frame_bytes = 4'096;
  Reloadable<int> queued_bytes = 524'288;
  Reloadable<int> recording_megabytes = 2'000;
  Reloadable<int> free_megabytes = 500;
};

// Where settings come from. Each source overrides those listed before it.
struct SettingsSources {
  std::string file;                              // Empty for none.
  std::map<std::string, std::string> variables;  // All of the environment.
  std::map<std::string, std::string> flags;      // Keyed by the name of the setting.
};

// Both functions throw a UsageError that gives the place and cause of any mistake.
[[nodiscard]] Settings read_settings(const toml::SourceFile& file);
[[nodiscard]] Settings settings_from(const SettingsSources& sources);

// Returns the settings as the text of a settings file, with passwords and codes masked.
[[nodiscard]] std::string to_toml(const Settings& settings);

// Copies the Reloadable settings from `fresh` to `running`. Returns the keys of any other settings
// that differ, which take a restart to change.
std::vector<std::string> reload(Settings& running, const Settings& fresh);

// Returns a setting's command-line flag, such as "--public-address" for "public_address".
[[nodiscard]] std::string flag_for(std::string key);

}  // namespace warren::settings
