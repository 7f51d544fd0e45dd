#include "settings/keys.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <regex>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace warren::settings {
namespace {

constexpr int a_day = 86'400;
constexpr int countless = 10'000'000;
constexpr const char* hidden = "********";

template <class Value>
constexpr bool is_live = false;
template <class Value>
constexpr bool is_live<Reloadable<Value>> = true;

template <class Value>
Value value_of(const Value& value) {
  return value;
}
template <class Value>
Value value_of(const Reloadable<Value>& live) {
  return live.get();
}

// It has all but `read` and `parse`.
template <class Member>
SettingKey key_for(const char* table, const char* name, Member Settings::*member,
                   const auto& write) {
  SettingKey key{table, name};
  key.write = [member, write](const Settings& settings) {
    return write(value_of(settings.*member));
  };
  if constexpr (is_live<Member>)
    key.reload = [member](const Settings& from, Settings& to) { to.*member = from.*member; };
  return key;
}

std::int64_t count_of(int number) { return number; }
std::int64_t count_of(std::chrono::seconds wait) { return wait.count(); }

template <class Member>
SettingKey number(const char* table, const char* name, Member Settings::*member, int least,
                  int most) {
  SettingKey key =
      key_for(table, name, member, [](auto value) { return std::to_string(count_of(value)); });
  key.read = [=](const toml::Table& file, Settings& settings) {
    if (const auto given = file.number(name, least, most)) settings.*member = Member(*given);
  };
  key.parse = [=](const toml::Token& word, Settings& settings) {
    const auto given = parse_integer(word.text);
    if (!given || *given < least || *given > most) {
      word.reject(fmt::format("it must be a whole number from {} to {}", least, most));
    }
    settings.*member = Member(*given);
  };
  return key;
}

SettingKey flag(const char* name, bool Settings::*member) {
  SettingKey key =
      key_for("", name, member, [](bool value) { return std::string(value ? "true" : "false"); });
  key.read = [=](const toml::Table& file, Settings& settings) {
    settings.*member = file.flag(name).value_or(settings.*member);
  };
  key.parse = [=](const toml::Token& word, Settings& settings) {
    settings.*member =
        word.text == "1" || (word.text != "0" && word.index_in({"false", "true"}, "value") == 1);
  };
  return key;
}

// Says where it was that a parser found its mistake.
auto parsed(const toml::Token& word, auto parse) {
  if (word.text.starts_with("“") || word.text.starts_with("‘") || word.text.starts_with("„"))
    word.reject("it is in curly quotes, which would be part of it. Take them out");
  try {
    return parse(word.text);
  } catch (const UsageError& error) {
    word.reject(error.what());
  }
}

SettingKey with_reading_of_words(SettingKey key) {
  key.read = [name = key.name, parse = key.parse](const toml::Table& file, Settings& settings) {
    if (const auto word = file.word(name)) parse(*word, settings);
  };
  return key;
}

template <class Member>
SettingKey text(const char* name, Member Settings::*member, auto parse, auto show) {
  SettingKey key =
      key_for("", name, member, [show](const auto& value) { return toml::in_quotes(show(value)); });
  key.parse = [=](const toml::Token& word, Settings& settings) {
    settings.*member = parsed(word, parse);
  };
  return with_reading_of_words(key);
}

template <class Member>
SettingKey choice(const char* name, Member Settings::*member,
                  const std::vector<std::string>& choices) {
  using Value = std::remove_cvref_t<decltype(value_of(Settings{}.*member))>;
  SettingKey key = key_for("", name, member, [choices](Value value) {
    return toml::in_quotes(choices.at(static_cast<std::size_t>(value)));
  });
  key.parse = [=](const toml::Token& word, Settings& settings) {
    settings.*member = static_cast<Value>(word.index_in(choices, name));
  };
  return with_reading_of_words(key);
}

// In a variable, commas or spaces part its entries.
template <class Member>
SettingKey list(const char* name, Member Settings::*member, auto parse, auto show) {
  SettingKey key = key_for("", name, member, [show](const auto& values) {
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(),
                           [&](const auto& value) { return toml::in_quotes(show(value)); });
    return fmt::format("[{}]", fmt::join(texts, ", "));
  });
  const auto take = [=](const std::vector<toml::Token>& words, Settings& settings) {
    std::vector<decltype(parse(""))> values(words.size());
    std::ranges::transform(words, values.begin(),
                           [&](const toml::Token& word) { return parsed(word, parse); });
    settings.*member = values;
  };
  key.read = [=](const toml::Table& file, Settings& settings) {
    if (const auto words = file.one_or_more(name)) take(*words, settings);
  };
  key.parse = [=](toml::Token word, Settings& settings) {
    std::ranges::replace(word.text, ',', ' ');
    take(word.split(), settings);
  };
  return key;
}

std::string as_it_is(const std::string& text) { return text; }
std::string show_address(const Address& address) { return to_string(address); }
std::string show_network(const Network& network) { return to_string(network); }
std::string show_secret(const std::string& text) { return text.empty() ? "" : hidden; }

// An empty string is none.
SettingKey address(const char* name, std::optional<Address> Settings::*member,
                   Address (*parse)(std::string_view)) {
  return text(
      name, member,
      [parse](const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(parse(text));
      },
      [](const std::optional<Address>& given) { return given ? to_string(*given) : ""; });
}

bool names_its_port(std::string_view text, const Address& address) {
  return text.ends_with(fmt::format(":{}", address.port));
}

bool is_port(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// A port by itself is on loopback.
std::string with_host(std::string_view text) {
  return fmt::format("{}{}", is_port(text) ? "127.0.0.1:" : "", text);
}

Address parse_listening(std::string_view text) { return parse_address(with_host(text)); }

void expect_host(std::string_view text) {
  if (!is_port(text)) return;
  throw UsageError(fmt::format("{0} is only a port. Put a host before it, as in HOST:{0}", text));
}

// No shell has read a settings file, so a leading ~ is still there.
std::string parse_path(const std::string& text) {
  if (text.starts_with('$'))
    throw UsageError("a variable is not expanded here. Write the whole path, or start it with ~/");
  if (!text.starts_with('~')) return text;
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home != '/' || (text != "~" && !text.starts_with("~/")))
    throw UsageError("only ~/ is understood, and only if HOME is set. Write the whole path");
  std::string path = home + text.substr(1);
  // Warren 0.1.0 took it for a folder named ~, and may have kept worlds there.
  if (std::error_code unreadable; std::filesystem::exists(text, unreadable)) {
    throw UsageError(
        fmt::format("that means {}, but there is also {}. Move that there, or name it as ./{}",
                    path, std::filesystem::absolute(text).string(), text));
  }
  return path;
}

// Of one that others are to connect to.
Address parse_public(std::string_view text) {
  expect_host(text);
  Address address = parse_address(text);
  if (!is_wildcard(address) && address.port != 0) return address;
  throw UsageError(fmt::format(
      "nobody can connect to {}. Give the name or address by which others reach this machine",
      to_string(address)));
}

Address parse_with_port(std::string_view text) {
  expect_host(text);
  Address address = parse_address(text);
  if (names_its_port(text, address)) return address;
  throw UsageError(fmt::format("\"{}\" needs a port, as in 127.0.0.1:8080", printable(text)));
}

Address parse_for_loopback(std::string_view text) { return parse_with_port(with_host(text)); }

Address parse_ssh(std::string_view text) {
  Address address = parse_public(text);
  if (!names_its_port(text, address)) address.port = ssh_port;
  return address;
}

Address parse_public_with_port(std::string_view text) {
  return parse_public(to_string(parse_with_port(text)));
}

// It is not quoted in a mistake, since it may hold a password.
std::string parse_store(const std::string& text) {
  const std::size_t scheme_end = text.find("://");
  const std::string scheme = fold_name(text.substr(0, scheme_end));
  if (text.empty() || fold_name(text) == "sqlite") return "";
  if (scheme_end != std::string::npos && (scheme == "postgresql" || scheme == "postgres"))
    return scheme + text.substr(scheme_end);
  throw UsageError(
      R"(a store is "sqlite", or a URL such as "postgresql://warren@db.example/warren")");
}

// A mistyped URL may have any character in its user name or password, so all is hidden from the
// first colon to the last @. A password in the query may have an @ too, and so is hidden first.
std::string show_store(const std::string& url) {
  static const std::regex in_query(R"(([?&][\w%]*(?:password|%)[\w%]*=)[^&]*)", std::regex::icase);
  static const std::regex before_host(R"((://[^:]*:).*(?=@))");
  const std::string replacement = std::string("$1") + hidden;
  if (url.empty()) return "sqlite";
  return std::regex_replace(std::regex_replace(url, in_query, replacement), before_host,
                            replacement);
}

std::string parse_name(const std::string& text) {
  if (const auto problem = name_problem(text))
    throw UsageError(fmt::format("\"{}\" is no name. {}", text, *problem));
  return text;
}

std::vector<SettingKey> make_keys() {
  const auto path = [](const char* name, auto member) {
    return text(name, member, parse_path, as_it_is);
  };
  const auto wait = [](const char* name, auto member, int least) {
    return number("waits", name, member, least, a_day);
  };
  const auto limit = [](const char* name, auto member, int least = 1, int most = countless) {
    return number("limits", name, member, least, most);
  };
  return {
      text("listen", &Settings::listen, parse_listening, show_address),
      address("public_address", &Settings::public_address, parse_public),
      address("http", &Settings::http, parse_for_loopback),
      address("metrics", &Settings::metrics, parse_for_loopback),
      list("trusted_proxies", &Settings::trusted_proxies, parse_network, show_network),
      list("proxy_protocol_from", &Settings::proxy_protocol_from, parse_network, show_network),
      path("data", &Settings::data),
      path("logs", &Settings::logs),
      path("content", &Settings::content),
      choice("log_format", &Settings::log_format, {"text", "json"}),
      number("", "threads", &Settings::threads, 0, 256),
      flag("sync_every_move", &Settings::sync_every_move),
      flag("plain", &Settings::plain),
      path("certificate", &Settings::certificate),
      path("certificate_key", &Settings::certificate_key),
      choice("registration", &Settings::registration, {"open", "code", "closed"}),
      text("registration_code", &Settings::registration_code, as_it_is, show_secret),
      list("banned_names", &Settings::banned_names, parse_name, as_it_is),
      list("banned_addresses", &Settings::banned_addresses, parse_network, show_network),
      address("ssh_address", &Settings::ssh_address, parse_ssh),
      path("gateway_secret", &Settings::gateway_secret),
      text("store", &Settings::store, parse_store, show_store),
      address("cluster_listen", &Settings::cluster_listen, parse_with_port),
      address("cluster_address", &Settings::cluster_address, parse_public_with_port),

      wait("go_on_seconds", &Settings::go_on_wait, 0),
      wait("idle_seconds", &Settings::idle_wait, 1),
      wait("rejoin_seconds", &Settings::rejoin_wait, 0),
      wait("heartbeat_seconds", &Settings::heartbeat, 1),
      wait("hello_seconds", &Settings::hello_wait, 1),
      wait("lobby_seconds", &Settings::lobby_wait, 1),
      wait("unload_seconds", &Settings::unload_wait, 1),
      wait("code_seconds", &Settings::code_wait, 1),
      wait("lease_seconds", &Settings::lease, 2),

      limit("heroes_per_world", &Settings::heroes_per_world, 1, 32),
      limit("worlds", &Settings::max_worlds),
      limit("connections", &Settings::max_connections),
      limit("accounts", &Settings::max_accounts),
      limit("connections_per_address", &Settings::connections_per_address),
      limit("connects_per_second", &Settings::connects_per_second),
      limit("daily_accounts_per_address", &Settings::daily_accounts_per_address),
      limit("daily_games_per_account", &Settings::daily_games_per_account),
      limit("daily_games_per_address", &Settings::daily_games_per_address),
      limit("worlds_per_account", &Settings::worlds_per_account),
      limit("commands_per_second", &Settings::commands_per_second, 20),
      limit("chat_per_second", &Settings::chat_per_second, 1, 1'000),
      limit("guesses_per_minute", &Settings::guesses_per_minute, 1, 1'000),
      limit("frame_bytes", &Settings::frame_bytes, 1'024, 1 << 20),
      limit("queued_bytes", &Settings::queued_bytes, 65'536, 1 << 30),
      limit("recording_megabytes", &Settings::recording_megabytes, 0),
      limit("free_megabytes", &Settings::free_megabytes, 0),
  };
}

}  // namespace

std::string SettingKey::variable() const {
  std::string text = "WARREN_" + full_name();
  for (char& letter : text) letter = letter == '.' ? '_' : static_cast<char>(std::toupper(letter));
  return text;
}

const std::vector<SettingKey>& setting_keys() {
  static const std::vector<SettingKey> keys = make_keys();
  return keys;
}

}  // namespace warren::settings
