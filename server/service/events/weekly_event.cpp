#include "service/events/weekly_event.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "service/base/quests.hpp"
#include "service/base/rulesets.hpp"

namespace warren::service {
namespace {

constexpr int weekly_party_size = 4;

std::chrono::sys_days monday_of(Instant now) {
  const auto today = std::chrono::floor<std::chrono::days>(now);
  return today - (std::chrono::weekday(today) - std::chrono::Monday);
}

// Every other week has no challenge, so that a newcomer soon meets the plain game.
const game::Challenge* challenge_of_week(const game::Content& content, Instant now) {
  std::vector<const game::Challenge*> harder;
  for (const auto& [key, challenge] : content.challenges) {
    if (challenge.score_percent > 100) harder.push_back(&challenge);
  }
  const auto week = static_cast<std::size_t>(monday_of(now).time_since_epoch().count() / 7);
  return harder.empty() || week % 2 == 1 ? nullptr : harder[week / 2 % harder.size()];
}

}  // namespace

std::string weekly_event_key(Instant now) {
  return fmt::format("{}-{}", weekly_key_stem, day_text(to_unix_seconds(monday_of(now))));
}

// It has no shared seed and no limit on tries, so that anybody may watch its games, and a second
// name gains nobody anything.
std::optional<HostedEvent> weekly_event(const ServerContext& context, Instant now) {
  if (!context.settings.weekly_event.get()) return std::nullopt;
  const game::Content& content = context.rulesets.current().content;
  HostedEvent event;
  v1::Event& rules = event.rules;
  rules.set_key(weekly_event_key(now));
  rules.set_starts(to_unix_seconds(monday_of(now)));
  rules.set_ends(to_unix_seconds(monday_of(now) + std::chrono::weeks(1)));
  rules.set_name("Week of " + day_text(rules.starts()));
  rules.set_quest(contest_quest(content).key);
  rules.set_party_size(std::min(weekly_party_size, context.settings.heroes_per_world.get()));
  rules.set_about("Play as often as you like. The boards start afresh each Monday.");
  if (const game::Challenge* challenge = challenge_of_week(content, now)) {
    rules.add_challenges(challenge->key);
    rules.set_about(fmt::format("{} This week's challenge is {}. {}", rules.about(),
                                challenge->name, challenge->about));
  }
  return event;
}

}  // namespace warren::service
