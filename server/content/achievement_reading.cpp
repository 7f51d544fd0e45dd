#include "content/achievement_reading.hpp"

#include <algorithm>
#include <optional>

#include "content/achievement_tallies.hpp"
#include "content/values.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace warren::content {
namespace {

using Need = game::Achievement::Need;

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string::npos ? ""
                                    : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

// Returns nothing if the tally is of a definition that a mod has removed.
std::optional<std::string> read_tally(const toml::Token& word, const game::Content& content) {
  const std::size_t dot = word.text.find('.');
  if (dot == std::string::npos)
    return std::string(key_of(parse_enum<Tally>(word, "tally", tally_keys)));

  const auto kind = parse_enum<TallyOf>({word.text.substr(0, dot), word.file, word.line},
                                        "kind of tally", tally_of_keys);
  const toml::Token name{word.text.substr(dot + 1), word.file, word.line};
  const auto key_in = [&](const auto& kinds, std::string_view what) -> std::optional<std::string> {
    const auto* const found = look_up_unless_removed(name, kinds, what);
    return found == nullptr ? std::nullopt : std::optional(key_of(kind, found->key));
  };
  switch (kind) {
    case TallyOf::kills:
    case TallyOf::bosses: return key_in(content.species, "species");
    case TallyOf::combinations: return key_in(content.combinations, "combination");
    case TallyOf::role: return key_in(content.roles, "role");
    case TallyOf::quest: return key_in(content.quests, "quest");
    case TallyOf::challenge: break;
  }
  return key_in(content.challenges, "challenge");
}

// Reads "TALLY >= N", "TALLY <= N" or "TALLY = N". The tally is empty if a mod has removed what it
// counts.
Need read_need(const toml::Token& phrase, const game::Content& content) {
  const std::string& text = phrase.text;
  const std::size_t start = std::min(text.find_first_of("<=>"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("<=>", start), text.size());
  const std::string sign = text.substr(start, end - start);
  const auto number = parse_integer<std::int64_t>(trimmed(text.substr(end)));
  if ((sign != ">=" && sign != "<=" && sign != "=") || !number || *number < 0)
    phrase.reject(R"(a need is a tally, then >=, <= or =, then a number, like "kills >= 10")");
  const toml::Token tally{trimmed(text.substr(0, start)), phrase.file, phrase.line};
  return {.tally = read_tally(tally, content).value_or(""),
          .at_least = sign == "<=" ? 0 : *number,
          .at_most = sign == ">=" ? INT64_MAX : *number};
}

std::string read_line(const toml::Table& table, std::string_view key, int max_columns) {
  const toml::Token word = table.required_word(key);
  if (word.split().empty() || columns_of(word.text) > max_columns)
    word.reject("`" + std::string(key) + "` is 1 to " + std::to_string(max_columns) + " columns");
  return table.text(key);
}

void check_needs(const game::Achievement& achievement, const toml::Token& where) {
  const std::vector<Need>& needs = achievement.needs;
  if (needs.empty()) where.reject("an achievement has at least one need");
  for (const Need& need : needs) {
    if (is_career_tally(need.tally) != is_career_tally(needs.front().tally))
      where.reject("a career tally cannot go with `party`, or with a tally of one game");
    const auto excludes = [&](const Need& other) {
      return !need.tally.empty() && other.tally == need.tally && other.at_most < need.at_least;
    };
    if (std::ranges::any_of(needs, excludes))
      where.reject("no game can meet all these needs for " + need.tally);
  }
}

game::Achievement read_achievement(const toml::Table& table, const game::Content& content) {
  table.allow_only({"name", "about", "group", "icon", "party", "needs"});
  table.require({"name", "about", "needs"});
  // The xlogfile lists these keys with commas between.
  const std::string& key = table.name().text;
  if (key.size() > 40 ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
    table.name().reject("an achievement's key is up to 40 small letters, digits, '_' and '-'");

  game::Achievement achievement{
      .key = key,
      .name = read_name(table),
      .about = read_line(table, "about", 200),
      .group = table.key("group") ? read_line(table, "group", 40) : "Other",
      .icon = read_icon(table),
      .needs_party = table.flag("party").value_or(false)};
  for (const toml::Token& phrase : table.one_or_more("needs").value_or(std::vector<toml::Token>{}))
    achievement.needs.push_back(read_need(phrase, content));
  if (achievement.needs_party && !achievement.needs.empty())
    achievement.needs.push_back({std::string(key_of(Tally::heroes)), 2});
  check_needs(achievement, table.key("needs").value_or(table.name()));
  return achievement;
}

// A tally of something that has been removed is always 0. Returns false if a need is for more.
bool drop_needs_for_removed(game::Achievement& achievement) {
  std::erase_if(achievement.needs,
                [](const Need& need) { return need.tally.empty() && need.at_least == 0; });
  return !achievement.needs.empty() && std::ranges::count(achievement.needs, "", &Need::tally) == 0;
}

}  // namespace

// A mod's achievement is listed with the others of its group.
std::vector<game::Achievement> read_achievements(const std::vector<toml::Table>& tables,
                                                 const game::Content& content) {
  std::vector<game::Achievement> achievements;
  for (const toml::Table& table : tables) {
    game::Achievement achievement = read_achievement(table, content);
    if (!drop_needs_for_removed(achievement)) continue;
    const auto last_of_group = std::ranges::find(achievements.rbegin(), achievements.rend(),
                                                 achievement.group, &game::Achievement::group);
    achievements.insert(
        last_of_group == achievements.rend() ? achievements.end() : last_of_group.base(),
        std::move(achievement));
  }
  return achievements;
}

}  // namespace warren::content
