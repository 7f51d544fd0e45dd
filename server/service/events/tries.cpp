#include "service/events/tries.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/daily.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

// This long after a crash, a try that was held for a hero who was never stored is free again.
constexpr std::int64_t try_hold_seconds = 15;

int limit_of(const Contest& contest) { return contest.event ? contest.event->rules.tries() : 1; }

wire::Frame no_try_left_reply(const Contest& contest) {
  if (!contest.event) return spent_try_reply(contest.key != contest.day);
  const v1::Event& rules = contest.event->rules;
  return refusal_reply(
      v1::Refusal::NOT_ALLOWED,
      fmt::format("You have had your {} at {}.",
                  rules.tries() == 1 ? "try" : fmt::format("{} tries", rules.tries()),
                  rules.name()));
}

// Tells a try that is spent from one that is only held for another request.
void explain_full(const ServerContext& context, const std::shared_ptr<TryGrant>& grant,
                  const TryRequest& request) {
  const auto on_loaded = [grant, request](const std::vector<store::Try>& tries) {
    const Contest& contest = grant->contest;
    const int used = count_used_tries(tries, contest.key);
    grant->refusal = used < limit_of(contest) && used < std::ssize(tries)
                         ? refusal_reply(v1::Refusal::UNAVAILABLE,
                                         "Your last try is being started from somewhere else. "
                                         "Try again in a few seconds.")
                         : no_try_left_reply(contest);
    request.then(request.caller, grant);
  };
  context.store.load_tries(request.who.folded_name(), {grant->contest.key},
                           unless_store_fails(request.caller, on_loaded));
}

void hold_try(const ServerContext& context, const std::shared_ptr<TryGrant>& grant,
              const TryRequest& request) {
  const auto on_taken = [&context, grant, request](store::WriteResult result) {
    if (result != store::WriteResult::done) return explain_full(context, grant, request);
    const RequestGuard give_back =
        make_request_guard([&context, grant, guard = request.caller.guard] {
          if (!grant->is_used)
            context.store.release_try(grant->ticket, [guard](const auto& /*done*/) {});
        });
    request.then({request.caller.outbox, give_back}, grant);
  };
  const std::int64_t now = to_unix_seconds(context.runtime.now());
  context.store.take_try({.ticket = grant->ticket,
                          .contest = grant->contest.key,
                          .folded_name = request.who.folded_name(),
                          .world = request.world,
                          .held_until = now + try_hold_seconds},
                         limit_of(grant->contest), now,
                         unless_store_fails(request.caller, on_taken));
}

wire::Frame check_entrant(const TryGrant& grant, Instant now) {
  const std::optional<HostedEvent>& event = grant.contest.event;
  if (!event) return nullptr;
  if (wire::Frame refusal = check_event_dates(*event, now)) return refusal;
  return grant.is_bot ? check_bots_allowed(*event) : nullptr;
}

// The account is read again, since the host may have just renamed or marked it on another server.
void take_contest_try(const ServerContext& context, Contest contest, const TryRequest& request) {
  const auto grant = std::make_shared<TryGrant>();
  grant->contest = std::move(contest);
  grant->ticket = random_ticket(context.runtime);
  const auto on_loaded = [&context, grant, request](const std::optional<store::Account>& account) {
    if (!account || account->id != request.who.account) {
      return request.caller.outbox->send(refusal_reply(
          v1::Refusal::NOT_SIGNED_IN, "The host has just changed your name. Sign in again."));
    }
    grant->is_bot = account->is_bot || request.who.is_bot;
    grant->refusal = check_entrant(*grant, context.runtime.now());
    grant->refusal ? request.then(request.caller, grant) : hold_try(context, grant, request);
  };
  context.store.load_account(request.who.folded_name(),
                             unless_store_fails(request.caller, on_loaded));
}

}  // namespace

void take_daily_try(const ServerContext& context, const std::string& day, bool is_for_parties,
                    const TryRequest& request) {
  const auto on_loaded = [&context, day, key = store::daily_key(day, is_for_parties),
                          request](const store::DailyStatus& daily) {
    take_contest_try(context, {.key = key, .dungeon = daily_dungeon(daily.secret, key), .day = day},
                     request);
  };
  context.store.load_daily({day, request.who.folded_name()},
                           unless_store_fails(request.caller, on_loaded));
}

void take_event_try(const ServerContext& context, const std::string& key,
                    const TryRequest& request) {
  load_event(context, request.caller, key, [&context, request](HostedEvent event) {
    Contest contest{.key = event.rules.key()};
    // This is the first try at a weekly event. Whichever server saves the event first is right.
    if (event.version == 0) {
      const auto again = [&context, key = contest.key, request](store::WriteResult /*result*/) {
        take_event_try(context, key, request);
      };
      return context.store.save_event(to_stored(event), unless_store_fails(request.caller, again));
    }
    if (event.rules.has_shared_seed()) contest.dungeon = event.shared_dungeon();
    contest.event = std::move(event);
    take_contest_try(context, std::move(contest), request);
  });
}

wire::Frame check_event_dates(const HostedEvent& event, Instant now) {
  const v1::Event& rules = event.rules;
  const v1::Event::Phase phase = event.phase_at(now);
  if (phase == v1::Event::RUNNING) return nullptr;
  const Duration wait = Instant(std::chrono::seconds(rules.starts())) - now;
  return refusal_reply(v1::Refusal::NOT_ALLOWED,
                       phase == v1::Event::UPCOMING
                           ? fmt::format("{} starts in {}, at {}.", rules.name(),
                                         duration_text(wait), date_text(rules.starts()))
                           : fmt::format("{} ended at {}, so no hero can start in it.",
                                         rules.name(), date_text(rules.ends())));
}

wire::Frame check_bots_allowed(const HostedEvent& event) {
  if (event.allows_bots) return nullptr;
  return refusal_reply(v1::Refusal::NOT_ALLOWED,
                       fmt::format("{} is for people, and takes no bots.", event.rules.name()));
}

int count_used_tries(const std::vector<store::Try>& tries, const std::string& contest) {
  return static_cast<int>(std::ranges::count_if(
      tries, [&](const store::Try& one) { return one.contest == contest && one.held_until == 0; }));
}

std::string random_ticket(Runtime& runtime) {
  const game::RandomKey key = runtime.random_key();
  return to_hex(std::string(key.begin(), key.begin() + 16));
}

}  // namespace warren::service
