#include "service/worlds/command_processor.hpp"

#include "core/overloaded.hpp"
#include "core/warnings.hpp"
#include "game/game.hpp"
#include "game/party/joining.hpp"
#include "game/text/reasons.hpp"
#include "game/time/scheduler.hpp"
#include "journeys/charging.hpp"
#include "service/base/replies.hpp"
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

}  // namespace

void CommandProcessor::receive(Seat& seat, const v1::Command& message) {
  CommandQueue& commands = seat.commands();
  const auto number = commands.accept(message.number());
  if (!number) return;
  seat.mark_active(context_.runtime.now());
  const bool is_a_talent = message.action().has_learn();
  if (!is_a_talent) seat.end_journey();

  if (seat.has_finished()) {
    commands.answer(*number, v1::Answer::DROPPED, "Your game is over.");
  } else if (message.has_abandon()) {
    attempt(seat, *number, game::Retire{seat.hero()});
  } else if (is_a_talent) {
    attempt(seat, *number, game::Act{seat.hero(), Learn{message.action().learn()}});
  } else if (game::can_come_back(world(), seat.hero())) {
    bring_back(seat);
    commands.answer(*number, v1::Answer::CAME_BACK);
  } else if (message.has_come_back()) {
    commands.answer(*number, v1::Answer::REFUSED, game::describe(game::Refusal::not_stepped_out));
  } else if (message.has_go_on()) {
    if (seat.waiting_since() && !seat.may_go_on(seat.seen_by(message))) {
      commands.answer(*number, v1::Answer::REFUSED, "Give your friends a moment more.");
    } else {
      attempt(seat, *number, game::GoOn{seat.hero()});
    }
  } else if (message.has_stop() || message.has_withdraw()) {
    if (message.has_withdraw()) commands.drop_all("you cleared them");
    commands.answer(*number, v1::Answer::DONE);
  } else if (message.has_rejoin() && seat.may_rejoin()) {
    attempt(seat, *number, game::Rejoin{seat.hero()});
  } else if (message.has_rejoin()) {
    commands.answer(*number, v1::Answer::REFUSED, game::describe(game::Refusal::not_left_behind));
  } else {
    enqueue(seat, *number, message);
  }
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

void CommandProcessor::enqueue(Seat& seat, std::uint64_t number, const v1::Command& message) {
  if (std::optional<Order> order = order_in(message)) {
    seat.commands().push(
        {number, seat.seen_by(message), ++arrivals_, std::move(*order), message.wary()});
  } else {
    seat.commands().answer(number, v1::Answer::REFUSED,
                           "This server does not know that command, or it lacks a part.");
  }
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
  for (auto& [account, seat] : state_.seats()) {
    // A follower whose leader is thinking does not count as idle. Following holds nobody up, since
    // a fight ends the journey.
    if (seat.is_following()) seat.mark_active(context_.runtime.now());
    const std::optional<Action> step = seat.next_step();
    if (!step) continue;
    const game::Command command = game::Act{seat.hero(), *step};
    if (const auto why_not = game::check(world(), command)) {
      seat.end_journey(game::describe(*why_not));
      continue;
    }
    seat.mark_active(context_.runtime.now());
    seat.offer_rejoining(false);
    apply(command);
    is_saving_steps_ = true;
  }
  return is_saving_steps_;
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
