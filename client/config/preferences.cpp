#include "config/preferences.hpp"

#include <cstdlib>
#include <iomanip>
#include <map>
#include <sstream>

#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

template <class Range>
std::vector<std::string> strings_of(const Range& texts) {
  return {texts.begin(), texts.end()};
}

std::vector<std::string> texts_of(const std::vector<toml::Token>& tokens) {
  std::vector<std::string> texts;
  for (const toml::Token& token : tokens) {
    if (token.text.empty()) token.reject("an empty text would match every item");
    texts.push_back(token.text);
  }
  return texts;
}

void read_pickup(const toml::Table& table, PickupRules& rules) {
  table.allow_only({"on", "families", "always", "never"});
  rules.is_on = table.flag("on").value_or(rules.is_on);
  if (const auto families = table.one_or_more("families")) {
    rules.families.clear();
    for (const toml::Token& token : *families)
      rules.families.insert(
          static_cast<Family>(token.index_in(strings_of(family_words), "family")));
  }
  if (const auto tokens = table.one_or_more("always")) rules.always = texts_of(*tokens);
  if (const auto tokens = table.one_or_more("never")) rules.never = texts_of(*tokens);
}

std::string read_key(const toml::Token& token) {
  if (token.text == " ") return "Space";
  if (glyphs_of(token.text).size() == 1 && printable(token.text) == token.text) return token.text;
  if (token.text.empty()) token.reject("a key cannot be empty; to have none, write []");
  toml::Token normalised = token;
  std::ranges::replace(normalised.text, '+', '-');
  if (normalised.text.starts_with('^')) normalised.text = "Ctrl-" + normalised.text.substr(1);
  const std::vector<std::string> names = key_names();
  return names.at(normalised.index_in(names, "key name"));
}

void read_keys(const toml::Table& table, KeyBindings& bindings) {
  std::vector<std::string> names;
  for (const VerbEntry& entry : all_verbs()) names.emplace_back(entry.name);
  table.allow_only(names);

  std::map<std::string, std::string_view> owners;
  for (const VerbEntry& entry : all_verbs()) {
    const auto tokens = table.one_or_more(entry.name);
    if (!tokens) continue;
    std::vector<std::string> keys;
    for (const toml::Token& token : *tokens) {
      keys.push_back(read_key(token));
      const auto [owner, is_new] = owners.emplace(keys.back(), entry.name);
      if (!is_new && owner->second != entry.name)
        token.reject(fmt::format("the key {} is given to both {} and {}", token.text, owner->second,
                                 entry.name));
    }
    bindings.bind(entry.verb, std::move(keys));
  }
  if (bindings.keys_of(Verb::commands).empty())
    table.name().reject("give `commands` a key, or those that have none cannot be reached");
}

void read_local(const toml::Table& table, Address& address) {
  table.allow_only({"listen"});
  const auto token = table.word("listen");
  if (!token) return;
  try {
    address = parse_address(token->text);
  } catch (const UsageError& error) {
    token->reject(error.what());
  }
  if (address.port == 0)
    token->reject("the port cannot be 0, or the server would not be found again");
}

std::string_view environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string as_list(std::vector<std::string> texts) {
  for (std::string& text : texts) text = toml::in_quotes(text);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

}  // namespace

Preferences read_preferences(const toml::SourceFile& file, Preferences preferences) {
  const toml::Table root(file);
  std::vector<std::string> keys{"name", "role", "theme", "pickup", "keys", "local"};
  for (const BoolPreference& preference : bool_preferences) keys.emplace_back(preference.key);
  root.allow_only(keys);

  if (const auto name = root.word("name"); name && !name->text.empty()) {
    if (const auto problem = name_problem(name->text)) name->reject(*problem);
    preferences.name = name->text;
  }
  preferences.role = root.text("role");
  if (const auto theme = root.word("theme"))
    preferences.theme =
        static_cast<draw::Theme>(theme->index_in(strings_of(draw::theme_names), "theme"));
  for (const auto& [key, member, meaning] : bool_preferences)
    preferences.*member = root.flag(key).value_or(preferences.*member);
  if (const auto table = root.table("pickup")) read_pickup(*table, preferences.pickup);
  if (const auto table = root.table("keys")) read_keys(*table, preferences.bindings);
  if (const auto table = root.table("local")) read_local(*table, preferences.local);
  return preferences;
}

std::string preferences_path() { return xdg_folder("XDG_CONFIG_HOME", ".config") / "config.toml"; }

Preferences load_preferences() {
  Preferences preferences;
  const std::string_view colours = environment_variable("COLORFGBG");
  if (colours.ends_with(";15") || colours.ends_with(";7")) preferences.theme = draw::Theme::light;
  if (std::error_code error; std::filesystem::exists(preferences_path(), error))
    preferences = read_preferences(toml::read_source_file(preferences_path()), preferences);
  if (!environment_variable("NO_COLOR").empty()) preferences.theme = draw::Theme::mono;
  return preferences;
}

std::string to_toml(const Preferences& preferences) {
  std::string text =
      fmt::format("name = {}\nrole = {}\ntheme = \"{}\"  # {}\n", toml::in_quotes(preferences.name),
                  toml::in_quotes(preferences.role),
                  draw::theme_names.at(static_cast<std::size_t>(preferences.theme)),
                  fmt::join(draw::theme_names, ", "));
  for (const auto& [key, member, meaning] : bool_preferences)
    text += fmt::format("{} = {}  # {}\n", key, preferences.*member, meaning);

  const PickupRules& pickup = preferences.pickup;
  std::vector<std::string> families;
  families.reserve(pickup.families.size());
  for (const Family family : pickup.families)
    families.emplace_back(family_words.at(static_cast<std::size_t>(family)));
  text += fmt::format("\n[pickup]\non = {}\nfamilies = {}\nalways = {}\nnever = {}\n", pickup.is_on,
                      as_list(families), as_list(pickup.always), as_list(pickup.never));
  text += fmt::format("\n[local]\nlisten = \"{}\"\n\n[keys]\n", to_string(preferences.local));
  for (const VerbEntry& entry : all_verbs()) {
    text += fmt::format("{} = {}  # {}\n", entry.name,
                        as_list(preferences.bindings.keys_of(entry.verb)), entry.help);
  }
  return text;
}

}  // namespace warren::client
