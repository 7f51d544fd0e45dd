#include "service/events/event_settings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <boost/algorithm/string/trim_all.hpp>
#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/base/daily.hpp"
#include "service/base/quests.hpp"
#include "service/base/rulesets.hpp"
#include "service/events/weekly_event.hpp"

namespace warren::service {
namespace {

using EventSettings = v1::AdminRequest::EventSettings;

constexpr int max_event_name_columns = 40;
constexpr int max_about_columns = 400;
constexpr int max_tries = 1'000;
constexpr int max_teams = 200;
constexpr std::size_t max_team_members = 2'000;
constexpr std::int64_t max_event_seconds = std::int64_t{366} * 86'400;
constexpr std::int64_t latest_start = 7'000'000'000;

// Returns the text as one printable line.
std::string checked_line(std::string text, std::string_view what, int max_columns) {
  std::ranges::replace_if(
      text, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
  text = printable(boost::trim_all_copy(text));
  if (columns_of(text) <= max_columns) return text;
  throw UsageError(fmt::format("{} can be {} characters long at most.", what, max_columns));
}

std::string checked_key(const EventSettings& settings) {
  const std::string key = event_key_for(settings.key().empty() ? settings.name() : settings.key());
  if (key.empty() || is_day(key) || (!settings.key().empty() && key != fold_name(settings.key()))) {
    throw UsageError(fmt::format(
        "The event needs a key of the letters a to z, digits and dashes, {} at most, which is not "
        "just a date. Give one with --key.",
        max_event_key_bytes));
  }
  const std::string stem(weekly_key_stem);
  if (key == stem || (key.starts_with(stem + '-') && is_day(key.substr(stem.size() + 1))))
    throw UsageError(
        fmt::format("The key {} is kept for the weekly event. Give another with --key.", key));
  return key;
}

void apply_dates(const EventSettings& settings, std::int64_t now, v1::Event& rules) {
  if (settings.has_starts()) rules.set_starts(settings.starts());
  if (rules.starts() < 0 || rules.starts() > latest_start)
    throw UsageError("That start is too far away.");
  if (settings.has_ends()) rules.set_ends(settings.ends());
  if (settings.has_seconds())
    rules.set_ends(rules.starts() + std::clamp<std::int64_t>(settings.seconds(), 0, latest_start));
  if (rules.ends() <= rules.starts()) {
    throw UsageError(fmt::format("The event would end at {}, which is not after its start at {}.",
                                 date_text(rules.ends()), date_text(rules.starts())));
  }
  if (rules.ends() - rules.starts() > max_event_seconds)
    throw UsageError("An event lasts a year at most.");
  if ((settings.has_ends() || settings.has_seconds()) && rules.ends() <= now) {
    throw UsageError(fmt::format(
        "The event would end at {}, and it is now {}. To end an event now, use cancel-event.",
        date_text(rules.ends()), date_text(now)));
  }
}

void apply_quest(const game::Content& content, const EventSettings& settings, v1::Event& rules) {
  if (!settings.has_quest() && !settings.has_challenges()) return;
  v1::Play play;
  play.set_quest(settings.quest().empty() ? rules.quest() : settings.quest());
  *play.mutable_challenges() =
      settings.has_challenges() ? settings.challenges().names() : rules.challenges();
  normalise_quest_request(play);
  wire::Frame refusal = check_quest_request(content, play);
  if (!refusal) refusal = check_quest_choice(content, play);
  if (v1::ServerMessage message; refusal) {
    wire::decode_frame(refusal, message);
    throw UsageError(message.refusal().text());
  }
  rules.set_quest(play.quest());
  *rules.mutable_challenges() = play.challenges();
}

void apply_limits(const ServerContext& context, const EventSettings& settings, v1::Event& rules) {
  if (settings.tries() < 0 || settings.tries() > max_tries)
    throw UsageError(fmt::format("The tries are from 1 to {}, or 0 for any number.", max_tries));
  if (settings.has_tries()) rules.set_tries(settings.tries());
  if (!settings.has_party_size()) return;
  const int most = context.settings.heroes_per_world;
  if (settings.party_size() < 1 || settings.party_size() > most) {
    throw UsageError(
        fmt::format("The party size is from 1 to {}, this server's heroes_per_world.", most));
  }
  rules.set_party_size(settings.party_size());
}

void check_teams(const v1::Event& rules) {
  std::set<std::string> teams;
  std::map<std::string, std::string> team_by_member;
  for (const v1::Event::Team& team : rules.teams()) {
    if (team.name().empty()) throw UsageError("A team needs a name.");
    if (!teams.insert(fold_name(team.name())).second)
      throw UsageError(fmt::format("Two teams are called {}.", team.name()));
    for (const std::string& member : team.members()) {
      if (const auto problem = name_problem(member)) {
        throw UsageError(fmt::format("The team {} has \"{}\". {}", team.name(),
                                     printable(member.substr(0, max_name_bytes)), *problem));
      }
      const auto [first, is_new] = team_by_member.emplace(fold_name(member), team.name());
      if (!is_new) {
        throw UsageError(
            fmt::format("{} is in the team {}, and again in {}. A player has one team.", member,
                        first->second, team.name()));
      }
    }
  }
  if (rules.teams_size() > max_teams || team_by_member.size() > max_team_members) {
    throw UsageError(fmt::format("An event has {} teams at most, with {} members in all.",
                                 max_teams, max_team_members));
  }
}

void apply_teams(const EventSettings& settings, v1::Event& rules) {
  auto& teams = *rules.mutable_teams();
  if (settings.has_teams()) teams = settings.teams().teams();
  const auto folded_name = [](const v1::Event::Team& team) { return fold_name(team.name()); };
  std::set<std::string> changed;
  for (const v1::Event::Team& team : settings.changed_teams()) {
    if (!changed.insert(folded_name(team)).second)
      throw UsageError(fmt::format("The team {} is given twice.", printable(team.name())));
    const auto old = std::ranges::find(teams, folded_name(team), folded_name);
    if (!team.members().empty()) {
      (old == teams.end() ? *teams.Add() : *old) = team;
    } else if (old != teams.end()) {
      teams.erase(old);
    } else {
      throw UsageError(fmt::format("There is no team {} to remove.", printable(team.name())));
    }
  }
  for (v1::Event::Team& team : teams)
    team.set_name(checked_line(team.name(), "A team's name", max_name_columns));
  check_teams(rules);
}

void apply_settings(const ServerContext& context, const EventSettings& settings,
                    HostedEvent& event) {
  v1::Event& rules = event.rules;
  if (settings.has_name())
    rules.set_name(checked_line(settings.name(), "An event's name", max_event_name_columns));
  if (rules.name().empty()) throw UsageError("An event needs a name.");
  if (settings.has_about())
    rules.set_about(checked_line(settings.about(), "The text about an event", max_about_columns));
  apply_dates(settings, to_unix_seconds(context.runtime.now()), rules);
  apply_quest(context.rulesets.current().content, settings, rules);
  apply_limits(context, settings, rules);
  apply_teams(settings, rules);
  if (settings.has_allows_bots()) event.allows_bots = settings.allows_bots();
  if (settings.has_has_shared_seed()) rules.set_has_shared_seed(settings.has_shared_seed());
  if (rules.has_shared_seed() && event.secret.empty()) {
    const game::RandomKey key = context.runtime.random_key();
    event.secret = to_hex(std::string(key.begin(), key.end()));
  }
}

}  // namespace

HostedEvent new_event(const ServerContext& context, const EventSettings& settings) {
  if (settings.name().empty()) throw UsageError("An event needs a name.");
  if (!settings.has_ends() && !settings.has_seconds())
    throw UsageError("An event needs an end. Give --ends or --for, or put `ends` in its file.");
  HostedEvent event;
  event.rules.set_key(checked_key(settings));
  event.rules.set_starts(to_unix_seconds(context.runtime.now()));
  event.rules.set_quest(contest_quest(context.rulesets.current().content).key);
  event.rules.set_party_size(1);
  apply_settings(context, settings, event);
  return event;
}

HostedEvent changed_event(const ServerContext& context, const HostedEvent& old,
                          const EventSettings& settings) {
  // A file that is given again repeats the dates that it had, which may by now have passed.
  EventSettings changes = settings;
  if (changes.ends() == old.rules.ends()) changes.clear_ends();
  HostedEvent event = old;
  apply_settings(context, changes, event);
  if (event.rules.ends() != old.rules.ends()) event.is_cancelled = false;
  if (!old.has_tries) return event;

  const v1::Event& before = old.rules;
  const v1::Event& after = event.rules;
  if (after.quest() != before.quest() || after.has_shared_seed() != before.has_shared_seed() ||
      !std::ranges::equal(after.challenges(), before.challenges())) {
    throw UsageError(
        "Heroes have started in this event, so its quest, challenges and seed stay as they are. "
        "Cancel it, and make another.");
  }
  if (after.has_shared_seed() && after.ends() != before.ends() &&
      to_unix_seconds(context.runtime.now()) >= before.ends()) {
    throw UsageError(
        "This event is over, and anybody may have watched its dungeon since, so it cannot be "
        "reopened. Make another.");
  }
  if (after.starts() > before.starts()) {
    throw UsageError(
        fmt::format("Heroes have started in this event, so it cannot start later than {}.",
                    date_text(before.starts())));
  }
  return event;
}

}  // namespace warren::service
