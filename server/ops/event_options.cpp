#include "ops/event_options.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "ops/dates.hpp"
#include "ops/name_list.hpp"

namespace warren::ops {
namespace {

// The server has the real limits, and says what they are.
constexpr int any_count = 1'000'000;

// Reads a list of words, or one string that has them all.
void read_words(const std::vector<toml::Token>& tokens,
                google::protobuf::RepeatedPtrField<std::string>& out) {
  for (const toml::Token& token : tokens) {
    for (std::string& word : split_list(token.text)) out.Add(std::move(word));
  }
}

void read_teams(const toml::Table& table, v1::AdminRequest::EventSettings::Teams& out) {
  for (const toml::Token& name : table.keys()) {
    v1::Event::Team& team = *out.add_teams();
    team.set_name(name.text);
    const std::vector<toml::Token> members = table.one_or_more(name.text).value();
    if (members.size() == 1) {
      read_words(members, *team.mutable_members());
      continue;
    }
    for (const toml::Token& member : members) team.add_members(boost::trim_copy(member.text));
  }
}

std::int64_t date_in(const toml::Token& token, DayEdge edge, const DateContext& context) {
  try {
    return parse_date(token.text, edge, context);
  } catch (const UsageError& error) {
    token.reject(error.what());
  }
}

}  // namespace

EventOptions read_event_file(const toml::SourceFile& file) {
  const std::vector<std::string> keys{"name",       "key",   "about",      "starts",      "ends",
                                      "zone",       "quest", "challenges", "shared_seed", "tries",
                                      "party_size", "bots",  "teams"};
  const toml::Table root(file);
  root.allow_only(keys);
  EventOptions options{.starts = root.date_or_word("starts"), .ends = root.date_or_word("ends")};
  v1::AdminRequest::EventSettings& settings = options.settings;
  settings.set_key(root.text("key"));
  if (const auto name = root.word("name")) settings.set_name(name->text);
  if (const auto about = root.word("about")) settings.set_about(about->text);
  if (const auto zone = root.word("zone")) options.zone = zone->text;
  if (const auto quest = root.word("quest")) settings.set_quest(quest->text);
  if (const auto challenges = root.one_or_more("challenges"))
    read_words(*challenges, *settings.mutable_challenges()->mutable_names());
  if (const auto is_shared = root.flag("shared_seed")) settings.set_has_shared_seed(*is_shared);
  if (const auto tries = root.number("tries", 0, any_count)) settings.set_tries(*tries);
  if (const auto size = root.number("party_size", 1, any_count)) settings.set_party_size(*size);
  if (const auto bots = root.flag("bots")) settings.set_allows_bots(*bots);
  if (const auto teams = root.table("teams")) {
    for (const std::string& key : keys) {
      if (const auto stray = teams->key(key))
        stray->reject(fmt::format("{} belongs at the top, before [teams]", key));
    }
    read_teams(*teams, *settings.mutable_teams());
  }
  return options;
}

v1::Event::Team parse_team(const std::string& text) {
  const std::size_t end = text.find_last_of("=:");
  if (end == std::string::npos)
    throw UsageError(fmt::format("write a team like Reds=Ada,Bo, and not {}", printable(text)));
  v1::Event::Team team;
  team.set_name(boost::trim_copy(text.substr(0, end)));
  for (const std::string& name : split_list(text.substr(end + 1))) team.add_members(name);
  return team;
}

v1::AdminRequest::EventSettings merge_event_options(EventOptions file, const EventOptions& flags,
                                                    std::int64_t now) {
  v1::AdminRequest::EventSettings settings = std::move(file.settings);
  if (flags.settings.has_challenges()) settings.clear_challenges();
  settings.MergeFrom(flags.settings);
  DateContext context{.zone = flags.zone.value_or(file.zone.value_or("UTC")), .now = now};
  if (const auto& starts = flags.starts ? flags.starts : file.starts)
    settings.set_starts(context.not_before = date_in(*starts, DayEdge::start, context));
  if (const auto& ends = flags.ends ? flags.ends : file.ends; ends && !settings.has_seconds())
    settings.set_ends(date_in(*ends, DayEdge::end, context));
  return settings;
}

}  // namespace warren::ops
