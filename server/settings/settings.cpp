#include "settings/settings.hpp"

#include <iomanip>
#include <sstream>

#include <fmt/core.h>

#include "content/toml_table.hpp"
#include "core/errors.hpp"

namespace warren {
namespace {

void read_waits(const TomlTable& table, Settings& settings) {
  table.allow_only(
      {"go_on_seconds", "idle_seconds", "rejoin_seconds", "heartbeat_seconds", "hello_seconds"});
  const auto read = [&](std::string_view key, int least, std::chrono::seconds& wait) {
    if (const auto seconds = table.number(key, least, 86'400))
      wait = std::chrono::seconds(*seconds);
  };
  read("go_on_seconds", 0, settings.go_on_wait);
  read("idle_seconds", 1, settings.idle_wait);
  read("rejoin_seconds", 0, settings.rejoin_wait);
  read("heartbeat_seconds", 1, settings.heartbeat);
  read("hello_seconds", 1, settings.hello_wait);
}

void read_limits(const TomlTable& table, Settings& settings) {
  table.allow_only({"heroes_per_world", "worlds", "connections", "accounts"});
  const auto read = [&](std::string_view key, int most, int& limit) {
    limit = table.number(key, 1, most).value_or(limit);
  };
  read("heroes_per_world", 32, settings.heroes_per_world);
  read("worlds", 10'000'000, settings.max_worlds);
  read("connections", 10'000'000, settings.max_connections);
  read("accounts", 10'000'000, settings.max_accounts);
}

Address read_address(const Word& word) {
  try {
    return parse_address(word.text);
  } catch (const UsageError& error) {
    word.reject(error.what());
  }
}

std::string in_quotes(const std::string& text) {
  std::ostringstream stream;
  stream << std::quoted(text);
  return stream.str();
}

}  // namespace

Settings read_settings(const SourceFile& file) {
  const TomlTable root(file);
  root.allow_only({"listen", "data", "content", "plain", "threads", "waits", "limits"});
  Settings settings;
  if (const auto listen = root.word("listen")) settings.listen = read_address(*listen);
  if (const auto data = root.word("data")) settings.data = data->text;
  if (const auto content = root.word("content")) settings.content = content->text;
  settings.plain = root.flag("plain").value_or(settings.plain);
  settings.threads = root.number("threads", 0, 256).value_or(settings.threads);
  if (const auto waits = root.table("waits")) read_waits(*waits, settings);
  if (const auto limits = root.table("limits")) read_limits(*limits, settings);
  return settings;
}

std::string to_toml(const Settings& settings) {
  return fmt::format(R"(listen = "{}"
data = {}
content = {}
plain = {}
threads = {}

[waits]
go_on_seconds = {}
idle_seconds = {}
rejoin_seconds = {}
heartbeat_seconds = {}
hello_seconds = {}

[limits]
heroes_per_world = {}
worlds = {}
connections = {}
accounts = {}
)",
                     to_string(settings.listen), in_quotes(settings.data),
                     in_quotes(settings.content), settings.plain, settings.threads,
                     settings.go_on_wait.count(), settings.idle_wait.count(),
                     settings.rejoin_wait.count(), settings.heartbeat.count(),
                     settings.hello_wait.count(), settings.heroes_per_world, settings.max_worlds,
                     settings.max_connections, settings.max_accounts);
}

}  // namespace warren
