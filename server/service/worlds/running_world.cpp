#include "service/worlds/running_world.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "game/time/scheduler.hpp"
#include "service/base/log_scope.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/party_requests.hpp"

namespace warren::service {
namespace {

std::string random_ticket(Runtime& runtime) {
  const game::RandomKey key = runtime.random_key();
  return to_hex(std::string(key.begin(), key.begin() + 16));
}

}  // namespace

RunningWorld::RunningWorld(ServerContext context, std::shared_ptr<Strand> strand, store::WorldId id,
                           std::string name, Callbacks report)
    : context_(std::move(context)),
      strand_(std::move(strand)),
      id_(id),
      name_(std::move(name)),
      callbacks_(std::move(report)) {}

void RunningWorld::play(PlayRequest request, Task try_again) {
  const Caller caller = request.caller;
  run_at_leisure(caller, [this, request = std::move(request), try_again = std::move(try_again)] {
    if (!turns_away(request.caller, try_again)) admit_player(request);
  });
}

void RunningWorld::command(const Caller& caller, v1::Command message) {
  run(caller, [this, caller, message = std::move(message)] {
    Seat* const seat = seat_played_by(caller);
    if (seat == nullptr) return;
    if (!is_paused_) return receive(*seat, message);
    // The answer to one that is sent again may not be stored yet, so it is asked for anew later.
    if (!seat->commands().is_new(message.number()))
      return disconnect(*caller.outbox, v1::Goodbye::WORLD_MOVED, pause_notice);
    caller.outbox->send(seat->commands().drop_unrecorded(message.number(),
                                                         "That key was dropped: play is paused."));
  });
}

void RunningWorld::send_request(const Caller& caller, v1::ClientMessage request) {
  run(caller, [this, caller, request = std::move(request)] {
    if (request.has_get_lore())
      return caller.outbox->send((state_ ? state_->ruleset() : context_.rulesets.current()).lore);
    if (request.has_say() && speaks_as_watcher(caller, request.say().text())) return;
    Seat* const seat = seat_played_by(caller);
    if (seat == nullptr) return;
    seat->mark_active(context_.runtime.now());
    PartyRequests company(context_, *state_, *seat);
    if (request.has_say()) return company.say(request.say().text());
    if (request.has_beckon()) return company.beckon(request.beckon());
    if (is_paused_)
      return caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, pause_notice));
    if (request.has_survey()) return company.survey();
    if (phase_ != Phase::open)
      return caller.outbox->send(refusal_reply(v1::Refusal::GAME_OVER, "This world has ended."));
    if (request.has_note()) return company.note(request.note());
    if (request.has_usher()) {
      spectators_->set_wishes(*seat, request.usher().wishes());
    } else if (Seat* const removed = company.govern(request.govern())) {
      show_out(*removed);
    }
    show_out_unwanted_watchers();
  });
}

void RunningWorld::show_out(Seat& seat) {
  const std::shared_ptr<Outbox> outbox = seat.player();
  if (!outbox) return;
  seat.remove(outbox);
  attending_.erase(outbox);
  output_.after_batch([outbox, text = fmt::format("You were removed from the world {}.", name_)] {
    disconnect(*outbox, v1::Goodbye::REMOVED, text);
  });
}

void RunningWorld::leave(const Caller& caller, game::StepOutReason why) {
  run_at_leisure(caller, [this, caller, why] {
    part_with(caller, [&](const Seat& seat) {
      if (!world().is_absent(seat.hero())) apply(game::StepOut{seat.hero(), why});
    });
  });
}

void RunningWorld::leave_with_grace(const Caller& caller) {
  run_at_leisure(caller, [this, caller] {
    part_with(caller, [&](const Seat& /*seat*/) { extend_grace(context_.settings.lease); });
  });
}

void RunningWorld::part_with(const Caller& caller,
                             const std::function<void(const Seat&)>& if_player) {
  if (const auto attendance = attending_.extract(caller.outbox)) {
    Seat& seat = *attendance.mapped();
    const bool was_player = seat.is_played_by(*caller.outbox);
    seat.remove(caller.outbox);
    if (was_player && phase_ == Phase::open) {
      if_player(seat);
      announce_charter(*state_, context_.settings);
    }
  }
  if (is_paused_) let_go_of_connections();
}

void RunningWorld::run(Caller caller, Task work) {
  strand_->post([self = shared_from_this(), caller = std::move(caller), work = std::move(work)] {
    self->handle(caller, work);
  });
}

// For comings and goings. Their connection waits for its receipt or has gone, so nothing of its own
// can overtake them.
void RunningWorld::run_at_leisure(Caller caller, Task work) {
  strand_->post_low_priority([self = shared_from_this(), caller = std::move(caller),
                              work = std::move(work)] { self->handle(caller, work); });
}

// Every message and timer takes this same way through the world.
void RunningWorld::handle(const Caller& caller, const Task& work) {
  if (phase_ == Phase::opening) {
    waiting_to_open_.emplace_back([this, caller, work] { handle(caller, work); });
    return;
  }
  const LogScope scope(caller.outbox.get(), id_);
  try {
    follow_clock(context_.runtime.now());
    work();
    if (phase_ == Phase::open && !is_paused_) advance();
    if (phase_ == Phase::ended && !is_paused_) set_timer(spectators_->update(false));
  } catch (const std::exception& error) {
    fail(caller, error);
  }
  if (!is_paused_) output_.hold_request(caller.guard);
  commit();
}

// Does all that has become due.
void RunningWorld::advance() {
  step_out_the_missing();
  do {
    play_queued_actions();
    take_a_step_of_each_journey();
    play_queued_actions();
  } while (step_out_an_idler());
  recover_relic();
  const bool has_news = report_presence();
  if (phase_ == Phase::open) review_waits(spectators_->update(has_news));
}

// Whether there was anything to report.
bool RunningWorld::report_presence() {
  std::vector<PlayerPresence> present;
  for (const auto& [account, seat] : state_->seats()) {
    if (seat.has_finished()) continue;
    present.push_back({{account, seat.status().name, seat.status().depth}, seat.is_connected()});
  }
  if (present.empty()) {
    spdlog::info("world {} ends: {}", name_, world().won ? "it is won" : "no hero is left alive");
    phase_ = Phase::ended;
    set_timer(std::nullopt);
    journal_writer_->set_access(state_->access());
    journal_writer_->mark_ended();
    output_.after_stored([this] { part(CloseReason::gone); });
    return true;
  }
  const store::WorldAccess& access = state_->access();
  if (present == reported_ && access == reported_access_) return false;
  std::vector<store::PartyMember> members(present.size());
  std::ranges::transform(present, members.begin(), &PlayerPresence::member);
  journal_writer_->set_members(std::move(members));
  if (std::exchange(reported_access_, access) != access) journal_writer_->set_access(access);
  output_.after_stored([this, present, access] { callbacks_.on_players_changed(present, access); });
  reported_ = std::move(present);
  return true;
}

bool RunningWorld::turns_away(const Caller& caller, const Task& try_again) {
  if (is_paused_) {
    caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, pause_notice));
  } else if (objection_) {
    output_.after_batch([caller, refusal = objection_] { caller.outbox->send(refusal); });
  } else if (phase_ != Phase::open) {
    output_.after_batch(try_again);
  } else {
    return false;
  }
  return true;
}

void RunningWorld::admit_player(const PlayRequest& request) {
  const auto& [caller, who, address, play, admitted, refer, daily_dungeon] = request;
  if (const wire::Frame refusal = check_entry(*state_, who.account, play))
    return caller.outbox->send(refusal);
  const auto place = state_->seats().find(who.account);
  Seat* seat = place == state_->seats().end() ? nullptr : &place->second;
  const bool has_ticket = !play.ticket().empty();
  if (has_ticket && (seat == nullptr || seat->ticket() != play.ticket())) {
    return output_.after_batch(
        [this, request] { refuse_ticket(context_.store, request.caller, request.play.ticket()); });
  }
  const bool needs_hero = !has_ticket && (seat == nullptr || seat->has_finished());
  if (const wire::Frame refusal = needs_hero ? objection_to_new_hero(request) : nullptr)
    return caller.outbox->send(refusal);

  const Instant now = context_.runtime.now();
  v1::Playing playing;
  if (seat != nullptr) seat->disconnect_player();
  if (seat == nullptr || needs_hero) {
    start_hero(request);
    seat = &state_->seats().at(who.account);
  } else {
    playing.set_away_seconds(seconds_between(seat->absent_since().value_or(now), now));
    if (game::can_come_back(world(), seat->hero())) bring_back(*seat);
  }
  if (!play.seed().empty() && play.seed() != state_->seed()) {
    playing.set_note("This world already exists, so your seed was not used.");
  } else if (!has_ticket && !play.role().empty() && play.role() != seat->status().role) {
    playing.set_note(
        fmt::format("You go on with the {} that you already have here.", seat->status().role));
  }
  add_notice(*playing.mutable_note(), who.notice);
  *playing.mutable_charter() = charter_of(*state_, context_.settings, seat);
  show_out_unwanted_watchers();
  *playing.mutable_spectators() = spectators_->spectators_for(who.account);
  seat->attach_player(caller.outbox, std::move(playing), now);
  announce_charter(*state_, context_.settings, seat);
  attending_[caller.outbox] = seat;
  admitted(shared_from_this(), name_);
}

// Null if there is none, and the game then counts against the player's quota.
wire::Frame RunningWorld::objection_to_new_hero(const PlayRequest& request) {
  const WorldWithSeats::Seats& seats = state_->seats();
  if (seats.empty()) return nullptr;  // The lobby has checked its founder.
  if (wire::Frame refusal = check_role(*world().content, request.play.role())) return refusal;
  const bool has_seat = seats.contains(request.who.account) || seats.size() < max_seats ||
                        seat_to_free(*state_) != nullptr;
  if (!has_seat || std::ssize(world().living_heroes()) >= context_.settings.heroes_per_world) {
    return refusal_reply(
        v1::Refusal::FULL,
        fmt::format("The world {} has no room for another hero. Choose another world.", name_));
  }
  return context_.quotas.spend_game(request.who.account, request.address, context_.runtime.now());
}

void RunningWorld::start_hero(const PlayRequest& request) {
  const Identity& who = request.who;
  const Instant now = context_.runtime.now();
  if (!state_->seats().contains(who.account) && state_->seats().size() >= max_seats) {
    const Seat* const old = seat_to_free(*state_);
    // A connection that was taken over attends its seat until it has closed.
    std::erase_if(attending_, [&](const auto& attendance) { return attendance.second == old; });
    state_->free_seat(*old, now);
  }
  const std::string& role = request.play.role();
  state_->join(who.account, {who.name, role.empty() ? world().content->roles.begin()->first : role},
               random_ticket(context_.runtime), now);
  spdlog::info("{} joins world {}", who.name, name_);
}

Seat* RunningWorld::seat_played_by(const Caller& caller) {
  const auto found = attending_.find(caller.outbox);
  if (found != attending_.end() && found->second->is_played_by(*caller.outbox))
    return found->second;
  // Once the world has closed, its caller has a goodbye coming.
  if (phase_ != Phase::closed)
    caller.outbox->send(refusal_reply(v1::Refusal::NOT_PLAYING, "You are not playing a hero."));
  return nullptr;
}

}  // namespace warren::service
