#include "settings/settings.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include <arpa/inet.h>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "toml/toml_table.hpp"

namespace warren {
namespace {

template <class Value>
struct NumberSetting {
  const char* key;
  Value Settings::*member;
  int least;
  int most;
};

constexpr int a_day = 86'400;
constexpr int countless = 10'000'000;

constexpr auto waits = std::to_array<NumberSetting<std::chrono::seconds>>({
    {"go_on_seconds", &Settings::go_on_wait, 0, a_day},
    {"idle_seconds", &Settings::idle_wait, 1, a_day},
    {"rejoin_seconds", &Settings::rejoin_wait, 0, a_day},
    {"heartbeat_seconds", &Settings::heartbeat, 1, a_day},
    {"hello_seconds", &Settings::hello_wait, 1, a_day},
    {"lobby_seconds", &Settings::lobby_wait, 1, a_day},
    {"unload_seconds", &Settings::unload_wait, 1, a_day},
    {"code_seconds", &Settings::code_wait, 1, a_day},
});

constexpr auto limits = std::to_array<NumberSetting<int>>({
    {"heroes_per_world", &Settings::heroes_per_world, 1, 32},
    {"worlds", &Settings::max_worlds, 1, countless},
    {"connections", &Settings::max_connections, 1, countless},
    {"accounts", &Settings::max_accounts, 1, countless},
    {"connections_per_address", &Settings::connections_per_address, 1, countless},
    {"connects_per_second", &Settings::connects_per_second, 1, countless},
    {"daily_accounts_per_address", &Settings::daily_accounts_per_address, 1, countless},
    {"worlds_per_account", &Settings::worlds_per_account, 1, countless},
    {"commands_per_second", &Settings::commands_per_second, 20, countless},
    {"chat_per_second", &Settings::chat_per_second, 1, 1'000},
    {"guesses_per_minute", &Settings::guesses_per_minute, 1, 1'000},
    {"frame_bytes", &Settings::frame_bytes, 1'024, 1 << 20},
    {"queued_bytes", &Settings::queued_bytes, 65'536, 1 << 30},
    {"recording_megabytes", &Settings::recording_megabytes, 0, countless},
    {"free_megabytes", &Settings::free_megabytes, 0, countless},
});

template <class Value, std::size_t count>
void read_numbers(const std::optional<TomlTable>& table,
                  const std::array<NumberSetting<Value>, count>& known, Settings& settings) {
  if (!table) return;
  std::vector<std::string> keys(count);
  std::ranges::transform(known, keys.begin(), &NumberSetting<Value>::key);
  table->allow_only(keys);
  for (const auto& [key, member, least, most] : known) {
    if (const auto number = table->number(key, least, most)) settings.*member = Value(*number);
  }
}

Address read_address(const Word& word, Address (*parse)(std::string_view)) {
  try {
    return parse(word.text);
  } catch (const UsageError& error) {
    word.reject(error.what());
  }
}

bool is_ip_address(const std::string& text) {
  in6_addr bytes{};
  return inet_pton(AF_INET, text.c_str(), &bytes) == 1 ||
         inet_pton(AF_INET6, text.c_str(), &bytes) == 1;
}

std::string in_quotes(const std::string& text) {
  std::ostringstream stream;
  stream << std::quoted(text);
  return stream.str();
}

}  // namespace

Address parse_public_address(std::string_view text) {
  Address address = parse_address(text);
  if (is_wildcard(address) || address.port == 0) {
    throw UsageError(fmt::format(
        "nobody can connect to {}. Give the name or address by which friends reach this machine",
        to_string(address)));
  }
  return address;
}

Address parse_http_address(std::string_view text) {
  Address address = parse_address(text);
  if (!text.ends_with(fmt::format(":{}", address.port)))
    throw UsageError(fmt::format("\"{}\" needs a port, as in 127.0.0.1:8080", printable(text)));
  return address;
}

Settings read_settings(const SourceFile& file) {
  const TomlTable root(file);
  root.allow_only({"listen", "public_address", "http", "trusted_proxies", "data", "logs", "content",
                   "plain", "threads", "sync_every_move", "waits", "limits"});
  Settings settings;
  if (const auto listen = root.word("listen"))
    settings.listen = read_address(*listen, parse_address);
  if (const auto known = root.word("public_address"); known && !known->text.empty())
    settings.public_address = read_address(*known, parse_public_address);
  if (const auto http = root.word("http"); http && !http->text.empty())
    settings.http = read_address(*http, parse_http_address);
  for (const Word& proxy : root.one_or_more("trusted_proxies").value_or(std::vector<Word>{})) {
    if (!is_ip_address(proxy.text)) proxy.reject("a proxy is an IP address, such as 127.0.0.1");
    settings.trusted_proxies.push_back(proxy.text);
  }
  if (const auto logs = root.word("logs")) settings.logs = logs->text;
  if (const auto data = root.word("data")) settings.data = data->text;
  if (const auto content = root.word("content")) settings.content = content->text;
  settings.plain = root.flag("plain").value_or(settings.plain);
  settings.threads = root.number("threads", 0, 256).value_or(settings.threads);
  settings.sync_every_move = root.flag("sync_every_move").value_or(settings.sync_every_move);
  read_numbers(root.table("waits"), waits, settings);
  read_numbers(root.table("limits"), limits, settings);
  return settings;
}

std::string to_toml(const Settings& settings) {
  std::string text = fmt::format(
      "listen = \"{}\"\ndata = {}\ncontent = {}\nplain = {}\nthreads = {}\nsync_every_move = {}\n",
      to_string(settings.listen), in_quotes(settings.data), in_quotes(settings.content),
      settings.plain, settings.threads, settings.sync_every_move);
  text += fmt::format("public_address = \"{}\"\n",
                      settings.public_address ? to_string(*settings.public_address) : "");
  std::vector<std::string> proxies(settings.trusted_proxies.size());
  std::ranges::transform(settings.trusted_proxies, proxies.begin(), in_quotes);
  text += fmt::format("http = \"{}\"\ntrusted_proxies = [{}]\nlogs = {}\n",
                      settings.http ? to_string(*settings.http) : "", fmt::join(proxies, ", "),
                      in_quotes(settings.logs));
  text += "\n[waits]\n";
  for (const auto& wait : waits)
    text += fmt::format("{} = {}\n", wait.key, (settings.*wait.member).count());
  text += "\n[limits]\n";
  for (const auto& limit : limits)
    text += fmt::format("{} = {}\n", limit.key, settings.*limit.member);
  return text;
}

}  // namespace warren
