#include "bot_runner.hpp"

#include <chrono>
#include <iostream>

#include <fmt/core.h>
#include <poll.h>

#include "bot/bot.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "draw/ending_drawing.hpp"
#include "screens/view_copy.hpp"
#include "wire/actions.hpp"

namespace warren {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr int watchable_pace_ms = 100;
constexpr int longest_poll_ms = 200;
// A bot that has a number of moves to make waits no longer than this for a friend who stands still.
constexpr milliseconds patience{1'000};

class BotRunner {
 public:
  BotRunner(Remote& remote, Choice choice, const BotLimits& limits)
      : remote_(remote),
        choice_(std::move(choice)),
        most_moves_(limits.moves),
        pace_(limits.pace_ms.value_or(limits.moves ? 0 : watchable_pace_ms)) {}

  std::string run() {
    while (true) {
      for (const v1::ServerMessage& message : remote_.receive()) receive(message);
      if (has_left_ || is_finished(copy_.standing())) return summary();
      if (is_seated_ && remote_.is_connected() && !is_expecting_ && Clock::now() >= next_move_)
        play();
      const auto until_move = std::chrono::ceil<milliseconds>(next_move_ - Clock::now()).count();
      pollfd ready{remote_.descriptor(), POLLIN};
      ::poll(&ready, 1,
             until_move > 0 && until_move < longest_poll_ms ? static_cast<int>(until_move)
                                                            : longest_poll_ms);
    }
  }

 private:
  void receive(const v1::ServerMessage& message) {
    if (message.has_welcome()) {
      // It thinks afresh after a reconnection, so nothing is sent twice.
      is_seated_ = is_expecting_ = may_go_on_ = false;
      remote_.sign_in(choice_.name);
    }
    if (message.has_signed_in()) ask_to_play();
    if (message.has_playing()) take_seat(message.playing());
    if (message.has_go_on_offer()) may_go_on_ = message.go_on_offer().open();
    if (message.has_left()) has_left_ = true;
    if (message.has_update()) {
      copy_.apply(message.update());
      is_seated_ = true;
    }
    if (message.has_answer()) take_answer(message.answer());
    if (!message.has_refusal()) return;
    const std::string text = printable(message.refusal().text());
    if (message.refusal().reason() == v1::Refusal::BAD_REQUEST) throw UsageError(text);
    throw std::runtime_error(text);
  }

  void ask_to_play() {
    v1::ClientMessage message;
    v1::Play& play = *message.mutable_play();
    play.set_world(choice_.world.empty() ? choice_.name : choice_.world);
    play.set_role(choice_.role);
    play.set_seed(choice_.seed);
    play.set_ticket(ticket_);
    remote_.send(message);
  }

  void take_seat(const v1::Playing& playing) {
    if (ticket_.empty())
      std::cerr << printable(
                       fmt::format("{} is playing in the world {}.", choice_.name, playing.world()))
                << '\n';
    ticket_ = playing.ticket();
  }

  void take_answer(const v1::Answer& answer) {
    is_expecting_ = false;
    if (answer.outcome() == v1::Answer::REFUSED && sent_a_move_) bot_.take_refusal();
    if (answer.outcome() != v1::Answer::DONE || !sent_a_move_) return;
    ++moves_;
    next_move_ = Clock::now() + pace_;
  }

  void play() {
    v1::ClientMessage message;
    sent_a_move_ = false;
    if (moves_ == most_moves_) {
      message.mutable_leave();
    } else if (copy_.standing() == Standing::stepped_out) {
      message.mutable_command()->mutable_come_back();
    } else if (copy_.standing() == Standing::waiting) {
      // Without a number of moves to make, it never hurries anybody.
      if (!may_go_on_ || !most_moves_) return;
      message.mutable_command()->mutable_go_on();
    } else if (const std::optional<Action> action = choose()) {
      write_action(*action, *message.mutable_command()->mutable_action());
      message.mutable_command()->set_seen(copy_.number());
      sent_a_move_ = true;
    } else {
      return;
    }
    is_expecting_ = true;
    remote_.send(message);
  }

  // Once it has been kept standing too long, it waits no more.
  std::optional<Action> choose() {
    const bool is_impatient =
        most_moves_ && standing_since_ && Clock::now() - *standing_since_ > patience;
    if (is_impatient) bot_.lose_patience();
    std::optional<Action> action = bot_.choose(copy_.view());
    if (action && !is_impatient) standing_since_.reset();
    if (!action && !standing_since_) standing_since_ = Clock::now();
    return action;
  }

  [[nodiscard]] std::string summary() const {
    const View& view = copy_.view();
    const std::string outcome = is_finished(view.status.standing)
                                    ? fmt::format("{}. Score: {}", fate_of(view), view.ending.score)
                                    : fmt::format("Saved on level {} of the world {}",
                                                  view.status.depth, view.status.world);
    return printable(fmt::format("{} made {} moves. {}.", view.status.name, moves_, outcome));
  }

  Remote& remote_;
  Choice choice_;
  std::optional<int> most_moves_;
  milliseconds pace_;
  Bot bot_;
  ViewCopy copy_;
  std::string ticket_;
  int moves_ = 0;
  Clock::time_point next_move_;
  std::optional<Clock::time_point> standing_since_;
  bool is_seated_ = false;
  bool is_expecting_ = false;
  bool sent_a_move_ = false;
  bool may_go_on_ = false;
  bool has_left_ = false;
};

}  // namespace

std::string run_bot(Remote& remote, Choice choice, const BotLimits& limits) {
  return BotRunner(remote, std::move(choice), limits).run();
}

}  // namespace warren
