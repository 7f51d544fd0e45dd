#include "service/worlds/admission.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "game/time/scheduler.hpp"
#include "service/base/quests.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/party_request_handler.hpp"

namespace warren::service {
namespace {

std::string random_ticket(Runtime& runtime) {
  const game::RandomKey key = runtime.random_key();
  return to_hex(std::string(key.begin(), key.begin() + 16));
}

// Returns a refusal, or null. If it returns null, the game has been counted against the quota.
wire::Frame check_new_hero(const LoadedWorld& world, const PlayRequest& request) {
  const WorldWithSeats& state = *world.state;
  if (state.seats().empty()) return nullptr;  // The lobby has checked the world's founder.
  if (wire::Frame refusal = check_role(*state.world().content, request.play.role())) return refusal;

  const bool has_seat = state.seats().contains(request.who.account) ||
                        state.seats().size() < max_seats || seat_to_free(state) != nullptr;
  if (!has_seat ||
      std::ssize(state.world().living_heroes()) >= world.context.settings.heroes_per_world) {
    return refusal_reply(
        v1::Refusal::FULL,
        fmt::format("The world {} has no room for another hero. Choose another world.",
                    world.name));
  }
  return world.context.quotas.spend_game(request.who.account, request.address,
                                         world.context.runtime.now());
}

Seat& start_hero(const LoadedWorld& world, const PlayRequest& request, Instant now) {
  WorldWithSeats& state = *world.state;
  const Identity& who = request.who;
  if (!state.seats().contains(who.account) && state.seats().size() >= max_seats) {
    const Seat& old = *seat_to_free(state);
    // A connection whose seat was taken over still points to that seat until it has closed.
    world.connections.remove_all_of(old);
    state.free_seat(old, now);
  }
  const std::string& role = request.play.role();
  Seat& seat = state.join(
      who.account, {who.name, role.empty() ? state.world().content->default_role().key : role},
      random_ticket(world.context.runtime), now);
  spdlog::info("{} joins world {}", who.name, world.name);
  return seat;
}

// Tells a player of anything in their request that could not be followed. Usually empty.
std::string note_on_request(const WorldWithSeats& state, const Seat& seat, const v1::Play& play) {
  if (!play.seed().empty() && play.seed() != state.seed())
    return "This world already exists, so your seed was not used.";
  if (asks_for_another_quest(state.world(), play))
    return "This world already exists, so it keeps its own quest and challenges.";
  if (play.ticket().empty() && !play.role().empty() && play.role() != seat.status().role)
    return fmt::format("You go on with the {} that you already have here.", seat.status().role);
  return "";
}

}  // namespace

bool admit_player(LoadedWorld& world, const PlayRequest& request) {
  WorldWithSeats& state = *world.state;
  const ServerContext& context = world.context;
  const Caller& caller = request.caller;
  const v1::Play& play = request.play;
  if (const wire::Frame refusal = check_entry(state, request.who.account, play)) {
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
  if (const wire::Frame refusal = needs_hero ? check_new_hero(world, request) : nullptr) {
    caller.outbox->send(refusal);
    return false;
  }

  const Instant now = context.runtime.now();
  v1::Playing playing;
  if (seat != nullptr) seat->disconnect_player();
  if (seat == nullptr || needs_hero) {
    seat = &start_hero(world, request, now);
  } else {
    playing.set_away_seconds(seconds_between(seat->absent_since().value_or(now), now));
    if (game::can_come_back(state.world(), seat->hero())) world.commands.bring_back(*seat);
  }

  playing.set_note(note_on_request(state, *seat, play));
  add_notice(*playing.mutable_note(), request.who.notice);
  *playing.mutable_charter() = charter_of(state, context.settings, seat);
  world.remove_unauthorised_watchers();
  *playing.mutable_spectators() = world.spectators.spectators_for(request.who.account);
  seat->attach_player(caller.outbox, std::move(playing), now);
  announce_charter(state, context.settings, seat);
  world.connections.add(caller.outbox, *seat);
  return true;
}

void remove_deleted_account(LoadedWorld& world, Seat& seat) {
  WorldWithSeats& state = *world.state;
  if (is_removed(state.options(), seat.account())) return;
  v1::WorldOptions options = state.options();
  options.add_removed(seat.account());
  state.set_options(std::move(options));
  if (!seat.has_finished())
    state.apply(game::Retire{seat.hero(), true}, world.context.runtime.now());
  world.connections.disconnect_removed_player(seat, world.name);
  announce_charter(state, world.context.settings);
  world.remove_unauthorised_watchers();
}

}  // namespace warren::service
