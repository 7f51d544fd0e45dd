#include "service/worlds/command_processor.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "core/warnings.hpp"
#include "game/game.hpp"
#include "game/heroes/actions.hpp"
#include "game/party/joining.hpp"
#include "game/text/reasons.hpp"
#include "game/time/scheduler.hpp"
#include "journeys/charging.hpp"
#include "service/base/replies.hpp"
#include "service/seats/leadership.hpp"
#include "wire/actions.hpp"

namespace warren::service {
namespace {

std::optional<Order> order_in(const v1::Command& message) {
  if (message.has_charge()) return Charge{};
  if (auto action = wire::read_action(message.action())) return std::move(*action);
  return wire::read_journey(message.journey());
}

// Returns why a wary command should not be played, or "" if it may be.
std::string reason_to_hold_back(const View& view, const Action& action) {
  const auto* move = std::get_if<Move>(&action);
  if (move != nullptr && view.leads_to_trap(move->direction)) return "You stop short of a trap.";
  const std::string warning = warning_for(view, action);
  return warning.empty() ? "" : warning + " You hold back.";
}

std::string plight_notice(Plight plight) {
  return plight == Plight::down ? "You are down, and can only crawl a step at a time."
                                : "You cannot do that until you are in play.";
}

// Returns why the seat's hero cannot be ordered to follow the leader's, or "" if they can.
std::string reason_not_to_follow(WorldWithSeats& state, const Seat& seat, Seat* leader) {
  if (leader == nullptr || !leader->is_in_party())
    return "No living hero of the party has that name.";
  if (leader == &seat) return "You cannot follow yourself.";
  const std::string& name = leader->status().name;
  if (leader->absent_since()) return name + " has stepped out.";
  if (leader->is_companion()) return name + " is a bot, and never leads.";
  // No order is allowed to close a ring, so this walk ends.
  for (Seat* ahead = leader; ahead != nullptr;
       ahead = state.seat_named(ahead->standing_follow().leader())) {
    if (ahead == &seat) return name + " is following you.";
  }
  return "";
}

// A rest or a hold pauses a standing order to follow. Whatever else moves the hero ends it, except
// for the actions of a player who has been given their hero back.
void yield_to(const Order& order, StandingFollow& follow) {
  const auto* journey = std::get_if<Journey>(&order);
  const bool stays_put = journey != nullptr && (std::holds_alternative<Rest>(*journey) ||
                                                std::holds_alternative<Hold>(*journey));
  if (stays_put) return follow.pause();
  if (journey != nullptr || follow.is_active()) follow.end();
}

std::vector<Seat*> connected_seats_in_play(WorldWithSeats& state) {
  std::vector<Seat*> seats;
  for (auto& [account, seat] : state.seats()) {
    if (seat.is_connected() && state.is_in_play(seat)) seats.push_back(&seat);
  }
  return seats;
}

Followers followers_in(const WorldWithSeats& state) {
  Followers followers;
  for (const auto& [account, seat] : state.seats()) {
    if (seat.is_following() || seat.has_order_to_follow() || seat.is_companion())
      followers.insert(seat.status().name);
  }
  return followers;
}

}  // namespace

void CommandProcessor::receive(Seat& seat, const v1::Command& message) {
  CommandQueue& commands = seat.commands();
  if (is_dropped_for_overload(seat, message)) {
    commands.raise_alarm(seat.update_number(), "the server is busy");
    return seat.send_to_player(commands.drop_unrecorded(
        message.number(), "Queued moves were dropped: the server is busy."));
  }
  const auto number = commands.accept(message.number());
  if (!number) return;
  seat.mark_active(context_.runtime.now());
  seat.standing_follow().on_command();
  if (seat.has_finished())
    return commands.answer(*number, v1::Answer::DROPPED, "Your game is over.");

  std::optional<Order> order = order_in(message);
  const Action* const action = order ? std::get_if<Action>(&*order) : nullptr;
  const std::uint64_t seen = seat.seen_by(message);
  if (action != nullptr && is_played_at_once(seat, *action)) {
    if (!std::holds_alternative<Move>(*action) || !commands.drop_if_before_alarm(*number, seen))
      attempt(seat, *number, game::Act{seat.hero(), *action});
    return;
  }

  seat.end_journey();
  if (message.has_abandon()) {
    attempt(seat, *number, game::Retire{seat.hero()});
  } else if (game::can_come_back(world(), seat.hero())) {
    come_back(seat, *number);
  } else if (order) {
    enqueue(seat, {*number, seen, ++arrivals_, std::move(*order), message.wary()});
  } else {
    carry_out(seat, *number, message);
  }
}

// An overloaded server plays a move only if its player has seen their last. Otherwise whoever typed
// faster than it could play would wait longer and longer. The answer is not stored, or refusing
// would cost nearly as much as playing.
bool CommandProcessor::is_dropped_for_overload(Seat& seat, const v1::Command& message) const {
  return seat.seen_by(message) < seat.last_own_update() &&
         (message.has_action() || message.has_charge()) && !seat.is_on_journey() &&
         seat.commands().is_new(message.number()) && context_.runtime.is_overloaded();
}

// No action of a hero with a plight needs the move. If they have stepped out, it must still bring
// them back.
bool CommandProcessor::is_played_at_once(const Seat& seat, const Action& action) const {
  if (game::needs_the_move(world().hero(seat.hero()), action)) return false;
  return std::holds_alternative<Learn>(action) || !seat.has_plight() || state_.is_in_play(seat);
}

// Answers a command that is no action or journey, for a hero who is in play.
void CommandProcessor::carry_out(Seat& seat, std::uint64_t number, const v1::Command& message) {
  CommandQueue& commands = seat.commands();
  const auto refuse = [&](const std::string& why) {
    commands.answer(number, v1::Answer::REFUSED, why);
  };
  switch (message.kind_case()) {
    case v1::Command::kComeBack: return refuse(game::describe(game::Refusal::not_stepped_out));
    case v1::Command::kGoOn: return go_on(seat, number, seat.seen_by(message));
    case v1::Command::kStayWith: return stay_with(seat, number, message.stay_with());
    case v1::Command::kStop:
      seat.standing_follow().end();
      return commands.answer(number, v1::Answer::DONE);
    case v1::Command::kWithdraw:
      commands.drop_all("you cleared them");
      return commands.answer(number, v1::Answer::DONE);
    case v1::Command::kRejoin:
      if (seat.may_rejoin()) return attempt(seat, number, game::Rejoin{seat.hero()});
      return refuse(game::describe(game::Refusal::not_left_behind));
    default: return refuse("This server does not know that command, or it lacks a part.");
  }
}

void CommandProcessor::come_back(Seat& seat, std::uint64_t number) {
  if (const std::string why_not = reason_to_stay_out(seat); !why_not.empty())
    return seat.commands().answer(number, v1::Answer::REFUSED, why_not);
  bring_back(seat);
  seat.commands().answer(number, v1::Answer::CAME_BACK);
}

void CommandProcessor::go_on(Seat& seat, std::uint64_t number, std::uint64_t seen) {
  const game::GoOn command{seat.hero()};
  if (seat.has_plight() && game::check(world(), command)) {
    seat.commands().answer(number, v1::Answer::REFUSED, "A friend is still in play.");
  } else if (seat.waiting_since() && !seat.may_go_on(seen)) {
    seat.commands().answer(number, v1::Answer::REFUSED, "Give your friends a moment more.");
  } else {
    const std::vector<Seat*> in_play = connected_seats_in_play(state_);
    attempt(seat, number, command);
    for (Seat* const other : in_play) {
      if (const std::string wait = reason_to_stay_out(*other); !wait.empty()) other->notify(wait);
    }
  }
}

void CommandProcessor::stay_with(Seat& seat, std::uint64_t number, const std::string& name) {
  Seat* const leader = state_.seat_named(name);
  const std::string why_not = reason_not_to_follow(state_, seat, leader);
  if (leader == nullptr || !why_not.empty())
    return seat.commands().answer(number, v1::Answer::REFUSED, why_not);
  seat.standing_follow().begin(leader->status().name);
  seat.commands().answer(number, v1::Answer::DONE);
}

void CommandProcessor::receive_while_paused(Seat& seat, const v1::Command& message) {
  Outbox& player = *seat.player();
  // The answer to a resent command may not be stored yet. So the client is disconnected, and will
  // send the command again later.
  if (!seat.commands().is_new(message.number()))
    return disconnect(player, v1::Goodbye::WORLD_MOVED, pause_notice);
  player.send(
      seat.commands().drop_unrecorded(message.number(), "That key was dropped: play is paused."));
}

void CommandProcessor::enqueue(Seat& seat, QueuedAction queued) {
  CommandQueue& commands = seat.commands();
  if (seat.has_plight()) {
    if (commands.drop_if_before_alarm(queued.number, queued.seen)) return;
    return commands.answer(queued.number, v1::Answer::REFUSED,
                           plight_notice(seat.status().teamwork.plight));
  }
  StandingFollow& follow = seat.standing_follow();
  yield_to(queued.order, follow);
  if (!std::holds_alternative<Journey>(queued.order) && follow.has_stepped_since(queued.seen))
    return commands.drop(queued.number, "you were on your way");
  commands.push(std::move(queued));
}

std::string CommandProcessor::reason_to_stay_out(const Seat& seat) const {
  const Instant now = context_.runtime.now();
  const std::chrono::seconds left = seat.pass_penalty().time_left(now);
  if (left.count() == 0) return leader_wait_notice(state_, seat.account(), now);
  return fmt::format("Your friends have had to go on without you again. You can come back in {}.",
                     duration_text(left));
}

void CommandProcessor::bring_back(Seat& seat) {
  const std::optional<Instant> since = seat.absent_since();
  apply(game::Return{seat.hero()});
  if (since && context_.runtime.now() - *since > context_.settings.rejoin_wait) {
    seat.offer_rejoining(game::is_left_behind(world(), seat.hero()));
  }
}

void CommandProcessor::attempt(Seat& seat, std::uint64_t number, const game::Command& command) {
  if (const auto why_not = game::check(world(), command)) {
    seat.commands().answer(number, v1::Answer::REFUSED, game::describe(*why_not));
    return;
  }
  apply(command);
  seat.note_own_update();
  seat.offer_rejoining(false);
  seat.commands().answer(number, v1::Answer::DONE);
}

void CommandProcessor::play_queued_actions() {
  while (Seat* const seat = next_to_act()) {
    const QueuedAction queued = seat->commands().pop();
    seat->end_journey();
    play(*seat, queued);
  }
}

void CommandProcessor::play(Seat& seat, const QueuedAction& queued) {
  CommandQueue& commands = seat.commands();
  const auto act = [&](const Action& action) {
    const std::string refusal = queued.is_wary ? reason_to_hold_back(seat.view(), action) : "";
    if (refusal.empty()) return attempt(seat, queued.number, game::Act{seat.hero(), action});
    commands.answer(queued.number, v1::Answer::REFUSED, refusal);
    commands.drop_all("you stopped short");
  };
  std::visit(Overloaded{
                 [&](const Journey& journey) { seat.begin_journey(queued.number, journey); },
                 [&](const Action& action) { act(action); },
                 [&](Charge) {
                   const journeys::JourneyStep step = journeys::plan_charge(seat.view());
                   if (const auto* action = std::get_if<Action>(&step)) return act(*action);
                   commands.answer(queued.number, v1::Answer::REFUSED,
                                   std::get<journeys::StopJourney>(step).reason);
                 },
             },
             queued.order);
}

bool CommandProcessor::step_journeys() {
  if (is_saving_steps_) return false;
  const bool is_anybody_on_their_way = std::ranges::any_of(state_.seats(), [](const auto& entry) {
    return entry.second.is_on_journey() || entry.second.has_order_to_follow();
  });
  const Followers followers = is_anybody_on_their_way ? followers_in(state_) : Followers();
  for (auto& [account, seat] : state_.seats()) {
    if (step_journey(seat, followers)) is_saving_steps_ = true;
  }
  if (companions_.step()) is_saving_steps_ = true;
  return is_saving_steps_;
}

bool CommandProcessor::step_journey(Seat& seat, const Followers& followers) {
  // A follower whose leader is thinking does not count as idle. Following holds nobody up, since a
  // fight stops it.
  if (seat.is_following()) seat.mark_active(context_.runtime.now());
  const std::optional<Action> step = seat.next_step(followers);
  if (!step) return false;
  StandingFollow& follow = seat.standing_follow();
  const game::Command command = game::Act{seat.hero(), *step};
  if (const auto why_not = game::check(world(), command)) {
    seat.end_journey(game::describe(*why_not));
    follow.pause();
    return false;
  }
  seat.mark_active(context_.runtime.now());
  seat.offer_rejoining(false);
  const bool is_by_standing_order = follow.is_active();
  apply(command);
  if (is_by_standing_order) follow.on_step(seat.update_number());
  return true;
}

// Drops stale commands from every queue. Of the seats whose heroes have the move, it then returns
// the one whose command arrived first, or null if none has a command.
Seat* CommandProcessor::next_to_act() {
  Seat* first = nullptr;
  for (auto& [account, seat] : state_.seats()) {
    CommandQueue& commands = seat.commands();
    if (seat.has_finished()) commands.drop_all("your game is over");
    commands.drop_sent_before_alarm();
    if (commands.front() == nullptr || seat.status().standing != Standing::to_move) continue;
    if (first == nullptr || commands.front()->arrival < first->commands().front()->arrival) {
      first = &seat;
    }
  }
  return first;
}

}  // namespace warren::service
