// What a host can set, with the defaults (docs/hosting.md).
#pragma once

#include <chrono>
#include <string>

#include "core/address.hpp"

namespace warren {

struct SourceFile;

struct Settings {
  Address listen;
  std::string data;     // Empty for $XDG_DATA_HOME/warren.
  std::string content;  // A folder of content files, or empty.
  bool plain = false;
  int threads = 0;  // 0 for one on each core.

  std::chrono::seconds go_on_wait{5};
  std::chrono::seconds idle_wait{60};
  std::chrono::seconds rejoin_wait{3'600};
  std::chrono::seconds heartbeat{5};
  std::chrono::seconds hello_wait{10};

  int heroes_per_world = 8;
  int max_worlds = 10'000;
  int max_connections = 20'000;
  int max_accounts = 100'000;
};

// Throws a UsageError with the file, line and cause of any mistake.
[[nodiscard]] Settings read_settings(const SourceFile& file);

// A settings file that says the same.
[[nodiscard]] std::string to_toml(const Settings& settings);

}  // namespace warren
