#include "settings/keys.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <regex>
#include <sstream>

#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace warren::settings {
namespace {

constexpr int max_wait_seconds = 86'400;
constexpr int max_limit = 10'000'000;
constexpr const char* mask = "********";

template <class Value>
constexpr bool is_reloadable = false;
template <class Value>
constexpr bool is_reloadable<Reloadable<Value>> = true;

template <class Value>
Value value_of(const Value& value) {
  return value;
}
template <class Value>
Value value_of(const Reloadable<Value>& setting) {
  return setting.get();
}

// Returns a key with everything set except `read` and `parse`.
template <class Member>
SettingKey key_for(const char* table, const char* name, Member Settings::*member,
                   const auto& write) {
  SettingKey key{table, name};
  key.write = [member, write](const Settings& settings) {
    return write(value_of(settings.*member));
  };
  if constexpr (is_reloadable<Member>)
    key.reload = [member](const Settings& from, Settings& to) { to.*member = from.*member; };
  return key;
}

std::int64_t count_of(int number) { return number; }
std::int64_t count_of(std::chrono::seconds wait) { return wait.count(); }

template <class Member>
SettingKey number(const char* table, const char* name, Member Settings::*member, int min, int max) {
  SettingKey key =
      key_for(table, name, member, [](auto value) { return std::to_string(count_of(value)); });
  key.read = [=](const toml::Table& file, Settings& settings) {
    if (const auto given = file.number(name, min, max)) settings.*member = Member(*given);
  };
  key.parse = [=](const toml::Token& token, Settings& settings) {
    const auto given = parse_integer(token.text);
    if (!given || *given < min || *given > max) {
      token.reject(fmt::format("it must be a whole number from {} to {}", min, max));
    }
    settings.*member = Member(*given);
  };
  return key;
}

template <class Member>
SettingKey flag(const char* name, Member Settings::*member) {
  SettingKey key =
      key_for("", name, member, [](bool value) { return std::string(value ? "true" : "false"); });
  key.read = [=](const toml::Table& file, Settings& settings) {
    if (const auto given = file.flag(name)) settings.*member = *given;
  };
  key.parse = [=](const toml::Token& token, Settings& settings) {
    settings.*member =
        token.text == "1" || (token.text != "0" && token.index_in({"false", "true"}, "value") == 1);
  };
  return key;
}

// Runs `parse` on the token's text, and adds the token's location to any UsageError.
auto parse_token(const toml::Token& token, auto parse) {
  if (token.text.starts_with("“") || token.text.starts_with("‘") || token.text.starts_with("„"))
    token.reject("it is in curly quotes, which would be part of it. Take them out");
  try {
    return parse(token.text);
  } catch (const UsageError& error) {
    token.reject(error.what());
  }
}

SettingKey with_read_from_parse(SettingKey key) {
  key.read = [name = key.name, parse = key.parse](const toml::Table& file, Settings& settings) {
    if (const auto token = file.word(name)) parse(*token, settings);
  };
  return key;
}

template <class Member>
SettingKey text(const char* name, Member Settings::*member, auto parse, auto show) {
  SettingKey key =
      key_for("", name, member, [show](const auto& value) { return toml::in_quotes(show(value)); });
  key.parse = [=](const toml::Token& token, Settings& settings) {
    settings.*member = parse_token(token, parse);
  };
  return with_read_from_parse(key);
}

template <class Member>
SettingKey choice(const char* name, Member Settings::*member,
                  const std::vector<std::string>& choices) {
  using Value = std::remove_cvref_t<decltype(value_of(Settings{}.*member))>;
  SettingKey key = key_for("", name, member, [choices](Value value) {
    return toml::in_quotes(choices.at(static_cast<std::size_t>(value)));
  });
  key.parse = [=](const toml::Token& token, Settings& settings) {
    settings.*member = static_cast<Value>(token.index_in(choices, name));
  };
  return with_read_from_parse(key);
}

// A setting that is a list. In an environment variable, commas or spaces separate the entries.
template <class Member>
SettingKey list(const char* name, Member Settings::*member, auto parse, auto show) {
  SettingKey key = key_for("", name, member, [show](const auto& values) {
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(),
                           [&](const auto& value) { return toml::in_quotes(show(value)); });
    return fmt::format("[{}]", fmt::join(texts, ", "));
  });
  const auto assign = [=](const std::vector<toml::Token>& tokens, Settings& settings) {
    std::vector<decltype(parse(""))> values(tokens.size());
    std::ranges::transform(tokens, values.begin(),
                           [&](const toml::Token& token) { return parse_token(token, parse); });
    settings.*member = values;
  };
  key.read = [=](const toml::Table& file, Settings& settings) {
    if (const auto tokens = file.one_or_more(name)) assign(*tokens, settings);
  };
  key.parse = [=](toml::Token token, Settings& settings) {
    std::ranges::replace(token.text, ',', ' ');
    assign(token.split(), settings);
  };
  return key;
}

std::string unchanged(const std::string& text) { return text; }
std::string show_address(const Address& address) { return to_string(address); }
std::string show_network(const Network& network) { return to_string(network); }
std::string show_secret(const std::string& text) { return text.empty() ? "" : mask; }

// A setting that is an optional address. An empty string means no address.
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

// Puts the loopback address before a bare port. Any other text is returned unchanged.
std::string with_host(std::string_view text) {
  return fmt::format("{}{}", is_port(text) ? "127.0.0.1:" : "", text);
}

Address parse_listening(std::string_view text) { return parse_address(with_host(text)); }

void expect_host(std::string_view text) {
  if (!is_port(text)) return;
  throw UsageError(fmt::format("{0} is only a port. Put a host before it, as in HOST:{0}", text));
}

// Expands a leading ~, since no shell has done that for a settings file.
std::string parse_path(const std::string& text) {
  if (text.starts_with('$'))
    throw UsageError("a variable is not expanded here. Write the whole path, or start it with ~/");
  if (!text.starts_with('~')) return text;
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home != '/' || (text != "~" && !text.starts_with("~/")))
    throw UsageError("only ~/ is understood, and only if HOME is set. Write the whole path");
  std::string path = home + text.substr(1);
  // Warren 0.1.0 took the ~ for a folder of that name, and may have kept worlds there.
  if (std::error_code unreadable; std::filesystem::exists(text, unreadable)) {
    throw UsageError(
        fmt::format("that means {}, but there is also {}. Move that there, or name it as ./{}",
                    path, std::filesystem::absolute(text).string(), text));
  }
  return path;
}

// Parses an address that others are to connect to, which rules out a wildcard and port 0.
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

Address parse_listening_with_port(std::string_view text) {
  return parse_with_port(with_host(text));
}

Address parse_ssh(std::string_view text) {
  Address address = parse_public(text);
  if (!names_its_port(text, address)) address.port = ssh_port;
  return address;
}

Address parse_public_with_port(std::string_view text) {
  return parse_public(to_string(parse_with_port(text)));
}

std::optional<WebUrl> parse_public_url(const std::string& text) {
  if (text.empty()) return std::nullopt;
  WebUrl url = parse_web_url(text);
  parse_public(to_string(url.address));
  return url;
}

std::string show_url(const std::optional<WebUrl>& url) { return url ? to_string(*url) : ""; }

// The error does not quote the text, since that may hold a password.
std::string parse_store(const std::string& text) {
  const std::size_t scheme_end = text.find("://");
  const std::string scheme = fold_name(text.substr(0, scheme_end));
  if (text.empty() || fold_name(text) == "sqlite") return "";
  if (scheme_end != std::string::npos && (scheme == "postgresql" || scheme == "postgres"))
    return scheme + text.substr(scheme_end);
  throw UsageError(
      R"(a store is "sqlite", or a URL such as "postgresql://warren@db.example/warren")");
}

// Masks the password in a store's URL. A mistyped URL may have any character in its user name or
// password, so everything from the colon after the user name to the last @ is masked. A password in
// the query may contain an @ too, and so is masked first.
std::string show_store(const std::string& url) {
  static const std::regex in_query(R"(([?&][\w%]*(?:password|%)[\w%]*=)[^&]*)", std::regex::icase);
  static const std::regex before_host(R"((://[^:]*:).*(?=@))");
  const std::string replacement = std::string("$1") + mask;
  if (url.empty()) return "sqlite";
  return std::regex_replace(std::regex_replace(url, in_query, replacement), before_host,
                            replacement);
}

std::string parse_name(const std::string& text) {
  if (const auto problem = name_problem(text))
    throw UsageError(fmt::format("\"{}\" is no name. {}", text, *problem));
  return text;
}

// A setting that players read. It may start with a curly quote, which text() would refuse.
SettingKey prose(const char* name, Reloadable<std::string> Settings::*member, int max_lines,
                 int max_columns) {
  SettingKey key = key_for("", name, member, toml::in_quotes);
  key.parse = [=](const toml::Token& token, Settings& settings) {
    std::vector<std::string> lines;
    int columns = 0;
    std::istringstream stream(token.text);
    for (std::string line; std::getline(stream, line);) {
      std::ranges::replace(line, '\t', ' ');
      line.erase(line.find_last_not_of(" \r") + 1);
      if (!line.empty() || !lines.empty()) lines.push_back(printable(line));
      columns += columns_of(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    if (std::ssize(lines) > max_lines || columns > max_columns) {
      token.reject(fmt::format("{} can have {} characters on {} at most", name, max_columns,
                               count_with_noun(max_lines, "line")));
    }
    settings.*member = fmt::format("{}", fmt::join(lines, "\n"));
  };
  return with_read_from_parse(key);
}

std::vector<SettingKey> make_keys() {
  const auto path = [](const char* name, auto member) {
    return text(name, member, parse_path, unchanged);
  };
  const auto wait = [](const char* name, auto member, int min) {
    return number("waits", name, member, min, max_wait_seconds);
  };
  const auto limit = [](const char* name, auto member, int min = 1, int max = max_limit) {
    return number("limits", name, member, min, max);
  };
  return {
      text("listen", &Settings::listen, parse_listening, show_address),
      address("public_address", &Settings::public_address, parse_public),
      address("http", &Settings::http, parse_listening_with_port),
      text("public_url", &Settings::public_url, parse_public_url, show_url),
      flag("lan", &Settings::lan),
      address("metrics", &Settings::metrics, parse_listening_with_port),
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
      text("registration_code", &Settings::registration_code, unchanged, show_secret),
      flag("members_only", &Settings::members_only),
      prose("server_name", &Settings::server_name, 1, 40),
      prose("message_of_the_day", &Settings::message_of_the_day, 10, 1'000),
      prose("how_to_join", &Settings::how_to_join, 10, 1'000),
      flag("weekly_event", &Settings::weekly_event),
      list("banned_names", &Settings::banned_names, parse_name, unchanged),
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
