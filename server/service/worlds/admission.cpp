#include "service/worlds/admission.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "game/time/scheduler.hpp"
#include "service/base/companion_names.hpp"
#include "service/base/quests.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/contest_entry.hpp"
#include "service/worlds/party_request_handler.hpp"

namespace warren::service {
namespace {

wire::Frame too_many_companions() {
  return refusal_reply(v1::Refusal::FULL,
                       fmt::format("A party has {} bots at most.", companion_names.size()));
}

// Returns a refusal, or null. If it returns null, the game has been counted against the quota.
wire::Frame check_new_hero(const LoadedWorld& world, const PlayRequest& request, const Seat* seat) {
  const WorldWithSeats& state = *world.state;
  if (state.seats().empty()) return nullptr;  // The lobby has checked the world's founder.
  const Instant now = world.context.runtime.now();
  if (wire::Frame refusal = check_contest_entry(world, request)) return refusal;
  if (wire::Frame refusal = check_role(*state.world().content, request.play.role())) return refusal;
  if (wire::Frame refusal = check_room(world, request.who.account)) return refusal;
  // Giving up and starting again must not be a way round a wait to come back.
  const std::string wait = seat == nullptr ? "" : world.commands.reason_to_stay_out(*seat);
  if (!wait.empty()) return refusal_reply(v1::Refusal::TOO_FAST, wait);
  if (wire::Frame refusal = check_try_is_agreed(world, request)) return refusal;
  return world.context.quotas.spend_game(request.who.account, request.address, now);
}

Seat& start_hero(const LoadedWorld& world, const Identity& who, const std::string& role,
                 TryGrant* grant = nullptr) {
  WorldWithSeats& state = *world.state;
  const Instant now = world.context.runtime.now();
  const game::Join join{who.name, role.empty() ? state.world().content->default_role().key : role,
                        state.has_played(who.account)};
  if (!state.seats().contains(who.account) && state.seats().size() >= max_seats) {
    const Seat& old = *seat_to_free(state);
    // A connection whose seat was taken over still points to that seat until it has closed.
    world.connections.remove_all_of(old);
    state.free_seat(old, now);
  }
  const Entrant entrant =
      grant != nullptr ? use_try(*grant, who, world.output)
                       : Entrant{who.account, random_ticket(world.context.runtime), who.is_bot};
  Seat& seat = state.join(entrant, join, now);
  spdlog::info("{} joins world {}", who.name, world.name);
  return seat;
}

Seat& start_players_hero(LoadedWorld& world, const PlayRequest& request) {
  const bool is_founder = world.state->seats().empty();
  Seat& seat = start_hero(world, request.who, request.play.role(), request.grant.get());
  if (is_founder) {
    for (const std::string& role : request.play.companions())
      ensure(!add_companion(world, role), "the lobby let a bad request for a bot through");
  } else if (world.state->options().kind() == v1::Charter::PRIVATE) {
    world.spectators.keep_watchers_as_guests();
  }
  return seat;
}

void resume_hero(LoadedWorld& world, Seat& seat, const Identity& who, v1::Playing& playing) {
  const Instant now = world.context.runtime.now();
  // The host may have renamed the player while this world could not be opened.
  world.state->rename(seat, who.name, now);
  if (who.is_bot && !seat.has_finished()) world.state->mark_as_bot(seat);
  playing.set_away_seconds(seconds_between(seat.absent_since().value_or(now), now));
  if (!game::can_come_back(world.state->world(), seat.hero())) return;
  playing.set_note(world.commands.reason_to_stay_out(seat));
  if (playing.note().empty()) world.commands.bring_back(seat);
}

// Tells a player of anything in their request that could not be followed. Usually empty.
std::string note_on_request(const WorldWithSeats& state, const Seat& seat, const v1::Play& play) {
  if (!play.seed().empty() && play.seed() != state.seed())
    return "This world already exists, so your seed was not used.";
  if (play.party_daily() && state.options().day().empty())
    return "This world already exists, and is not today's dungeon.";
  if (asks_for_another_quest(state.world(), play))
    return "This world already exists, so it keeps its own quest and challenges.";
  if (!play.ticket().empty()) return "";
  if (!play.role().empty() && play.role() != seat.status().role)
    return fmt::format("You go on with the {} that you already have here.", seat.status().role);
  if (!play.companions().empty() && !state.has_played(companion_account(companion_names.front())))
    return "This world already exists, so no bot was added.";
  return "";
}

}  // namespace

bool admit_player(LoadedWorld& world, const PlayRequest& request) {
  WorldWithSeats& state = *world.state;
  const ServerContext& context = world.context;
  const Caller& caller = request.caller;
  const v1::Play& play = request.play;
  const Instant now = context.runtime.now();
  if (const wire::Frame refusal = check_entry(state, request.who, play, now)) {
    caller.outbox->send(refusal);
    return false;
  }

  const auto found = state.seats().find(request.who.account);
  Seat* seat = found == state.seats().end() ? nullptr : &found->second;
  const bool has_ticket = !play.ticket().empty();
  if (has_ticket && (seat == nullptr || seat->ticket() != play.ticket())) {
    world.output.after_batch([&context, caller, ticket = play.ticket()] {
      refuse_ticket(context.store, caller, ticket);
    });
    return false;
  }
  const bool needs_hero = !has_ticket && (seat == nullptr || seat->has_finished());
  if (const wire::Frame refusal = needs_hero ? check_new_hero(world, request, seat)
                                             : check_contest_return(world, request, *seat)) {
    caller.outbox->send(refusal);
    return false;
  }

  v1::Playing playing;
  if (seat != nullptr) seat->disconnect_player();
  if (seat == nullptr || needs_hero) {
    seat = &start_players_hero(world, request);
  } else {
    resume_hero(world, *seat, request.who, playing);
  }

  add_notice(*playing.mutable_note(), note_on_request(state, *seat, play));
  add_notice(*playing.mutable_note(), request.who.notice);
  *playing.mutable_charter() = charter_of(state, context.settings, seat);
  world.remove_unauthorised_watchers();
  *playing.mutable_spectators() = world.spectators.spectators_for(request.who.account);
  seat->attach_player(caller.outbox, std::move(playing), now);
  announce_charter(state, context.settings, seat);
  world.connections.add(caller.outbox, *seat);
  return true;
}

wire::Frame check_room(const LoadedWorld& world, const std::string& account) {
  const WorldWithSeats& state = *world.state;
  const bool has_seat = state.seats().contains(account) || state.seats().size() < max_seats ||
                        seat_to_free(state) != nullptr;
  const auto heroes = std::ranges::count_if(
      state.seats(), [](const auto& entry) { return entry.second.is_in_party(); });
  if (has_seat && heroes < world.context.settings.heroes_per_world) return nullptr;
  return refusal_reply(v1::Refusal::FULL,
                       fmt::format("The world {} has no room for another hero.", world.name));
}

wire::Frame check_companions(const ServerContext& context, const v1::Play& play) {
  if (std::cmp_greater(play.companions_size(), companion_names.size()))
    return too_many_companions();
  for (const std::string& role : play.companions()) {
    if (wire::Frame refusal = check_role(context.rulesets.current().content, role)) return refusal;
  }
  const int limit = context.settings.heroes_per_world;
  if (play.companions_size() < limit) return nullptr;
  return refusal_reply(v1::Refusal::FULL,
                       fmt::format("A world of this server has {} at most, bots included.",
                                   limit == 1 ? "one hero" : fmt::format("{} heroes", limit)));
}

wire::Frame add_companion(LoadedWorld& world, const std::string& role) {
  WorldWithSeats& state = *world.state;
  if (!state.audience().day().empty())
    return refusal_reply(v1::Refusal::NOT_ALLOWED, no_daily_bots_notice);
  if (!state.options().event().empty())
    return refusal_reply(v1::Refusal::NOT_ALLOWED, no_event_companions_notice);
  if (wire::Frame refusal = check_role(*state.world().content, role)) return refusal;
  const auto* const name = std::ranges::find_if(companion_names, [&](std::string_view one) {
    const auto seat = state.seats().find(companion_account(one));
    return seat == state.seats().end() || seat->second.has_finished();
  });
  if (name == companion_names.end()) return too_many_companions();
  const Identity bot{companion_account(*name), std::string(*name)};
  if (wire::Frame refusal = check_room(world, bot.account)) return refusal;

  if (is_removed(state.options(), bot.account)) {
    v1::WorldOptions options = state.options();
    options.mutable_removed()->erase(std::ranges::find(options.removed(), bot.account));
    state.set_options(std::move(options));
  }
  start_hero(world, bot, role);
  return nullptr;
}

}  // namespace warren::service
