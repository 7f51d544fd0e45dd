// How the lobby finds a player their world, or founds it.
#include <algorithm>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/daily.hpp"
#include "service/base/quests.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/admission.hpp"

namespace warren::service {
namespace {

store::WorldId random_id(Runtime& runtime) {
  store::WorldId id{};
  std::memcpy(&id, runtime.random_key().data(), sizeof id);
  return id;
}

// True if the request is for a world that must exist already.
bool only_joins(const v1::Play& play) {
  if (play.must_exist()) return true;
  if (day_of_world(play.world())) return play.kind() != v1::Charter::DAILY;
  return !play.invite().empty() && play.kind() != v1::Charter::PRIVATE;
}

// Returns a refusal, or null if the server offers all that the founder of a world asks for.
wire::Frame check_choices(const ServerContext& context, const v1::Play& play) {
  const game::Content& content = context.rulesets.current().content;
  if (wire::Frame refusal = check_role(content, play.role())) return refusal;
  if (wire::Frame refusal = check_quest_choice(content, play)) return refusal;
  return check_companions(context, play);
}

void take_rules_of(const v1::Event& rules, v1::Play& play) {
  play.set_quest(rules.quest());
  *play.mutable_challenges() = rules.challenges();
  const bool is_solo = rules.party_size() == 1;
  if (!play.has_kind() || (is_solo && play.kind() == v1::Charter::OPEN))
    play.set_kind(is_solo ? v1::Charter::SOLO : v1::Charter::PRIVATE);
}

// Returns the key of the contest in which a newcomer to the world uses a try, or "" if there is
// none. Nobody joins the dungeon of a lone daily player.
std::string contest_to_join(const v1::Audience& audience) {
  return audience.is_party_daily() ? daily_key_of(audience) : audience.event();
}

// A try that was taken for a world which has since ended, or been replaced, may be in another
// contest.
bool has_grant_for(const PlayRequest& request, const std::string& contest) {
  return request.grant && request.grant->contest.key == contest;
}

// True if a program asks for a person's hero in an event, which may be closed to bots.
bool takes_over_as_bot(const PlayRequest& request, const v1::Audience& audience) {
  return request.who.is_bot && !audience.event().empty() &&
         request.event_open_to_bots != audience.event() &&
         std::ranges::count(audience.bots(), request.who.account) == 0;
}

}  // namespace

void Lobby::send_to_world(PlayRequest request) {
  const Caller caller = request.caller;
  when_synced(caller, [this, request = std::move(request)]() mutable {
    if (request.play.world().empty()) request.play.set_world(choose_world_name(request));
    const std::string key = fold_name(request.play.world());
    const bool exists = directory_.has(key);
    if (!exists && !request.play.ticket().empty())
      return refuse_ticket(context_.store, request.caller, request.play.ticket());
    if (const wire::Frame refusal = check_play(request, key))
      return request.caller.outbox->send(refusal);
    exists ? join_world(request, key) : create_world(std::move(request), key);
  });
}

void Lobby::join_world(const PlayRequest& request, const std::string& key) {
  const v1::Audience& audience = directory_.at(key).audience;
  if (!request.play.event().empty() && request.play.event() != audience.event()) {
    return request.caller.outbox->send(refusal_reply(
        v1::Refusal::NOT_ALLOWED,
        fmt::format("The world {} exists already, and is not played for that event. Choose another "
                    "name.",
                    request.play.world())));
  }
  v1::ClientMessage message;
  *message.mutable_play() = request.play;
  // The request has a world's name by now, and a daily game is asked for by kind or by name, but
  // not both.
  if (request.play.kind() == v1::Charter::DAILY) message.mutable_play()->clear_kind();
  // Another server has founded the world meanwhile, and will take a try of its own.
  if (request.grant && !request.grant->refusal && is_remote(key)) {
    return request.caller.outbox->send(
        refusal_reply(v1::Refusal::UNAVAILABLE, "That world has just changed. Try again."));
  }
  if (relay_if_remote(key, *request.client, request.caller, message)) return;

  const bool has_hero = directory_.worlds_of(request.who.account).contains(key);
  const std::string contest = contest_to_join(audience);
  if (!contest.empty() && !has_hero && request.play.ticket().empty() &&
      !has_grant_for(request, contest)) {
    return audience.is_party_daily()
               ? take_daily_try(context_, audience.day(), true, try_for(request))
               : take_event_try(context_, contest, try_for(request));
  }
  if (takes_over_as_bot(request, audience)) return check_bot_may_play(request, audience.event());
  if (has_hero || !refuse_if_opening_too_fast(request.caller, key))
    get_or_open(key, request.caller.outbox.get())->play(request, [this, request] {
      send_to_world(request);
    });
}

void Lobby::check_bot_may_play(const PlayRequest& request, const std::string& event) {
  load_event(context_, request.caller, event, [this, request](const HostedEvent& loaded) {
    if (const wire::Frame refusal = check_bots_allowed(loaded))
      return request.caller.outbox->send(refusal);
    PlayRequest checked = request;
    checked.event_open_to_bots = loaded.rules.key();
    send_to_world(std::move(checked));
  });
}

void Lobby::create_world(PlayRequest request, const std::string& key) {
  v1::Play& play = request.play;
  const auto refuse = [&](const wire::Frame& refusal) { request.caller.outbox->send(refusal); };
  if (only_joins(play)) {
    return refuse(refusal_reply(v1::Refusal::NOT_FOUND,
                                fmt::format("The world {} has ended.", play.world())));
  }
  const std::string day =
      day_of_world(play.world()).value_or(day_text(to_unix_seconds(context_.runtime.now())));
  if (asks_for_daily(play)) {
    if (!has_grant_for(request, store::daily_key(day, play.party_daily())))
      return take_daily_try(context_, day, play.party_daily(), try_for(request));
  } else if (play.event().empty()) {
    request.grant.reset();
  } else if (!has_grant_for(request, play.event())) {
    return take_event_try(context_, play.event(), try_for(request));
  }
  if (request.grant && request.grant->refusal) return refuse(request.grant->refusal);
  if (request.grant && request.grant->contest.event)
    take_rules_of(request.grant->contest.event->rules, play);
  if (const wire::Frame refusal = check_choices(context_, play)) return refuse(refusal);
  if (!play.has_kind() && play.private_if_new()) play.set_kind(v1::Charter::PRIVATE);
  if (const wire::Frame refusal =
          context_.quotas.spend_game(request.who.account, request.address, context_.runtime.now()))
    return refuse(refusal);

  v1::Audience audience;
  audience.set_visibility(v1::Wishes::PARTY);  // Until the world reports its real audience.
  audience.set_is_party_daily(play.party_daily());
  audience.set_event(play.event());
  if (asks_for_daily(play)) audience.set_day(day);
  // The world counts against its founder's limit at once, or many connections could each create one
  // at the same time.
  directory_.put(store::WorldListing{.id = random_id(context_.runtime),
                                     .name = play.world(),
                                     .members = {{request.who.account, request.who.name, 1}},
                                     .access = {.kind = static_cast<store::WorldKind>(play.kind()),
                                                .audience = audience.SerializeAsString()}});
  make_world(key, request.caller.outbox.get())->create(request);
}

TryRequest Lobby::try_for(const PlayRequest& request) {
  return {request.caller, request.who, request.play.world(),
          [this, request](Caller caller, std::shared_ptr<TryGrant> grant) {
            PlayRequest granted = request;
            granted.caller = std::move(caller);
            granted.grant = std::move(grant);
            send_to_world(std::move(granted));
          }};
}

// Returns a refusal, or null if the server and the account both have room for the game.
wire::Frame Lobby::check_play(const PlayRequest& request, const std::string& key) const {
  if (!directory_.has(key) &&
      std::cmp_greater_equal(directory_.size(), context_.settings.max_worlds.get())) {
    return refusal_reply(v1::Refusal::FULL,
                         "This server has no room for another world. Join one that exists.");
  }
  const std::set<std::string>& theirs = directory_.worlds_of(request.who.account);
  const int limit = context_.settings.worlds_per_account;
  if (theirs.contains(key) || !request.play.ticket().empty()) return nullptr;
  if (context_.runtime.is_overloaded()) {
    return refusal_reply(
        v1::Refusal::FULL,
        "This server is too busy for a new hero just now. Try again in a few minutes.");
  }
  if (std::ssize(theirs) < limit) return nullptr;
  return refusal_reply(
      v1::Refusal::FULL,
      fmt::format("You have as many living heroes as this server allows ({}). Play one to its end "
                  "first, such as the one in the world {}.",
                  limit, directory_.at(*theirs.begin()).name));
}

// Chooses a world's name for a request that has none.
std::string Lobby::choose_world_name(const PlayRequest& request) const {
  const std::string& founder = request.who.name;
  const v1::Play& play = request.play;
  if (play.kind() == v1::Charter::DAILY) {
    const std::string today = day_text(to_unix_seconds(context_.runtime.now()));
    // The player may have had another name when they began today's dungeon.
    for (const std::string& key : directory_.worlds_of(request.who.account)) {
      if (day_of_world(key) == today) return directory_.at(key).name;
    }
    return daily_world_name(today, founder);
  }
  // Asking twice to play alone in an event must not cost a second try.
  if (!play.event().empty() && (!play.has_kind() || play.kind() == v1::Charter::SOLO)) {
    const DirectoryEntry* const own = directory_.own_event_world(request.who.account, play.event());
    if (own != nullptr && (!play.has_kind() || own->access.kind == store::WorldKind::solo))
      return own->name;
  }
  std::string name = founder;
  for (int number = 2; directory_.has(fold_name(name)); ++number) {
    const std::string suffix = fmt::format("-{}", number);
    std::string stem = founder;
    while (name_problem(stem + suffix))
      stem.resize(stem.size() - glyphs_of(stem).back().text.size());
    name = stem + suffix;
  }
  return name;
}

}  // namespace warren::service
