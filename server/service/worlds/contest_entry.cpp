#include "service/worlds/contest_entry.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "service/base/daily.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

wire::Frame check_party_daily(const LoadedWorld& world, const PlayRequest& request) {
  const std::string& day = world.state->options().day();
  if (world.state->has_played(request.who.account)) return spent_try_reply(true);
  if (day >= day_text(to_unix_seconds(world.context.runtime.now()))) return nullptr;
  return refusal_reply(
      v1::Refusal::NOT_ALLOWED,
      fmt::format("The world {} is the dungeon of {}, and nobody joins it after that day.",
                  world.name, day));
}

// A party shares its score, so one with both would lift a person up the people's boards.
wire::Frame check_same_kind(const LoadedWorld& world, const std::string& account, bool is_bot) {
  const bool has_other_kind = std::ranges::any_of(world.state->seats(), [&](const auto& entry) {
    return entry.first != account && entry.second.is_bot() != is_bot;
  });
  if (!has_other_kind) return nullptr;
  return refusal_reply(
      v1::Refusal::NOT_ALLOWED,
      fmt::format("People and bots are ranked apart in an event, and the world {} is one of {}.",
                  world.name, is_bot ? "people" : "bots"));
}

// Everybody who has had a hero counts, or a large party could take turns.
wire::Frame check_party_size(const LoadedWorld& world, const std::string& account,
                             const v1::Event& rules) {
  const WorldWithSeats& state = *world.state;
  const auto& former = state.options().former_players();
  std::set<std::string> players(former.begin(), former.end());
  for (const auto& [seated, seat] : state.seats()) players.insert(seated);
  if (players.contains(account) || std::ssize(players) < rules.party_size()) return nullptr;
  return refusal_reply(
      v1::Refusal::FULL,
      rules.party_size() == 1
          ? fmt::format("Everybody plays alone in {}.", rules.name())
          : fmt::format("A party in {} has {} players at most, and the world {} has had that many.",
                        rules.name(), rules.party_size(), world.name));
}

}  // namespace

wire::Frame check_contest_entry(const LoadedWorld& world, const PlayRequest& request) {
  const v1::WorldOptions& options = world.state->options();
  if (!options.day().empty()) {
    if (wire::Frame refusal = check_party_daily(world, request)) return refusal;
  }
  const std::string contest =
      options.day().empty() ? options.event() : daily_key_of(world.state->audience());
  const TryGrant* const grant = request.grant.get();
  if ((grant == nullptr ? "" : grant->contest.key) != contest)
    return refusal_reply(v1::Refusal::UNAVAILABLE, "That world has just changed. Try again.");
  if (grant == nullptr) return nullptr;
  if (grant->refusal || !grant->contest.event) return grant->refusal;
  if (wire::Frame refusal =
          check_party_size(world, request.who.account, grant->contest.event->rules))
    return refusal;
  return check_same_kind(world, request.who.account, grant->is_bot);
}

wire::Frame check_try_is_agreed(const LoadedWorld& world, const PlayRequest& request) {
  if (!request.grant || !request.grant->contest.event) return nullptr;
  const v1::Event& rules = request.grant->contest.event->rules;
  if (rules.tries() == 0 || request.play.event() == rules.key() ||
      world.state->has_played(request.who.account))
    return nullptr;
  v1::ServerMessage message;
  v1::Refusal& refusal = *message.mutable_refusal();
  refusal.set_reason(v1::Refusal::NOT_ALLOWED);
  refusal.set_remedy(v1::Refusal::AGREE_TO_TRY);
  refusal.set_event(rules.key());
  refusal.set_text(fmt::format(
      "This game is played for {}. Joining it uses {}.", rules.name(),
      rules.tries() == 1 ? "your only try"
                         : fmt::format("a try. Each player has {} in all", rules.tries())));
  return wire::encode_frame(message);
}

wire::Frame check_contest_return(const LoadedWorld& world, const PlayRequest& request,
                                 const Seat& seat) {
  if (world.state->options().event().empty() || !request.who.is_bot || seat.is_bot())
    return nullptr;
  return check_same_kind(world, request.who.account, true);
}

Entrant use_try(TryGrant& grant, const Identity& who, CommitBuffer& output) {
  grant.is_used = true;
  output.record(store::UsedTry{grant.ticket});
  const std::optional<HostedEvent>& event = grant.contest.event;
  return {who.account, grant.ticket, grant.is_bot, event ? event->team_of(who.name) : ""};
}

}  // namespace warren::service
