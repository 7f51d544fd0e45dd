// What a host can set, with the defaults (docs/hosting.md).
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/address.hpp"

namespace warren {

struct SourceFile;

struct Settings {
  Address listen;
  std::optional<Address> public_address;
  std::optional<Address> http;
  std::vector<std::string> trusted_proxies;  // IP addresses.
  std::string logs;     // A folder for the xlogfile and livelog, or empty for the data folder.
  std::string data;     // Empty for $XDG_DATA_HOME/warren.
  std::string content;  // A folder of content files, or empty.
  bool plain = false;
  int threads = 0;  // 0 for one on each core.
  bool sync_every_move = false;
  std::optional<std::chrono::seconds> stop_when_idle;  // A flag only.

  std::chrono::seconds go_on_wait{5};
  std::chrono::seconds idle_wait{60};
  std::chrono::seconds rejoin_wait{3'600};
  std::chrono::seconds heartbeat{5};
  std::chrono::seconds hello_wait{10};
  std::chrono::seconds lobby_wait{900};
  std::chrono::seconds unload_wait{60};
  std::chrono::seconds code_wait{600};

  int heroes_per_world = 8;
  int max_worlds = 100'000;
  int max_connections = 20'000;
  int max_accounts = 100'000;
  int connections_per_address = 64;
  int connects_per_second = 50;
  int daily_accounts_per_address = 50;
  int worlds_per_account = 50;
  int commands_per_second = 200;
  int chat_per_second = 2;
  int guesses_per_minute = 1;
  int frame_bytes = 4'096;
  int queued_bytes = 524'288;
  int recording_megabytes = 2'000;
  int free_megabytes = 500;
};

// As parse_address, for one that friends are to connect to.
[[nodiscard]] Address parse_public_address(std::string_view text);

// Likewise, for one that has no usual port.
[[nodiscard]] Address parse_http_address(std::string_view text);

// Throws a UsageError with the file, line and cause of any mistake.
[[nodiscard]] Settings read_settings(const SourceFile& file);

// A settings file that says the same.
[[nodiscard]] std::string to_toml(const Settings& settings);

}  // namespace warren
