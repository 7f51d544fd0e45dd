#include "cli/bot_runner.hpp"

#include <chrono>
#include <iostream>

#include <fmt/core.h>
#include <poll.h>

#include "bot/bot.hpp"
#include "core/text.hpp"
#include "draw/ending_drawing.hpp"
#include "session/invites.hpp"
#include "session/player_session.hpp"
#include "session/refusals.hpp"
#include "wire/actions.hpp"

namespace warren::client {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr int watchable_pace_ms = 100;
constexpr int max_poll_ms = 200;
// A bot with a move limit waits no longer than this for a friend who stands still.
constexpr milliseconds max_standing_time{1'000};

class BotRunner {
 public:
  BotRunner(RemoteServer& remote, PlayOptions choice, const BotLimits& limits)
      : remote_(remote),
        name_(choice.name),
        session_(remote, std::move(choice)),
        max_moves_(limits.moves),
        pace_(limits.pace_ms.value_or(limits.moves ? 0 : watchable_pace_ms)) {}

  std::string run() {
    while (true) {
      remote_.deliver([this](const v1::ServerMessage& message) {
        receive(message);
        return !session_.refusal();
      });
      if (const auto& refusal = session_.refusal()) {
        if (refusal->reason() != v1::Refusal::GAME_OVER) throw_refusal(*refusal, remote_, name_);
        return printable(refusal->text());
      }
      if (has_left_ || is_finished(copy().standing())) return summary();
      if (Clock::now() >= next_second_) {
        next_second_ = Clock::now() + std::chrono::seconds(1);
        session_.on_second();
      }
      if (is_free_to_play()) play();
      const auto until_move = std::chrono::ceil<milliseconds>(next_move_ - Clock::now()).count();
      pollfd ready{remote_.descriptor(), POLLIN};
      ::poll(
          &ready, 1,
          until_move > 0 && until_move < max_poll_ms ? static_cast<int>(until_move) : max_poll_ms);
    }
  }

 private:
  [[nodiscard]] const ViewCopy& copy() const { return session_.copy(); }

  [[nodiscard]] bool is_free_to_play() const {
    return session_.is_seated() && session_.unanswered().empty() &&
           session_.pause_reason().empty() && !is_leaving_ && Clock::now() >= next_move_;
  }

  void receive(const v1::ServerMessage& message) {
    if (message.has_welcome()) {
      is_leaving_ = false;
      session_.on_connected();
    }
    if (message.has_left()) has_left_ = true;
    if (message.has_answer()) on_answer(message.answer());
    session_.receive(message);
    if (message.has_playing() && !copy().is_ready()) announce(message.playing().world());
    if (message.has_playing()) take_place_in(message.playing().charter());
  }

  // Bots that all go by the charter's order never follow each other in a circle.
  void take_place_in(const v1::Charter& charter) {
    const auto& players = charter.players();
    const auto own = std::ranges::find(players, fold_name(name_),
                                       [](const std::string& name) { return fold_name(name); });
    if (own != players.end()) bot_.set_earlier_members({players.begin(), own});
  }

  void announce(const std::string& world) const {
    std::cerr << printable(fmt::format("{} is playing in the world {}.", name_, world)) << '\n';
    if (!session_.has_founded_private_world()) return;
    std::cerr << "It is private. A friend joins with:\n  "
              << command_for(invite_to(remote_, world, session_.charter().invite())) << '\n';
  }

  void on_answer(const v1::Answer& answer) {
    const auto sent = session_.unanswered().find(answer.command());
    if (sent == session_.unanswered().end() || !sent->second.command().has_action()) return;
    if (answer.outcome() == v1::Answer::REFUSED) bot_.on_refusal();
    if (answer.outcome() != v1::Answer::DONE) return;
    ++moves_;
    next_move_ = Clock::now() + pace_;
  }

  void play() {
    if (moves_ == max_moves_) return leave();
    v1::Command command;
    if (copy().standing() == Standing::stepped_out) {
      command.mutable_come_back();
    } else if (copy().standing() == Standing::waiting) {
      // A bot without a move limit never goes on without a friend.
      if (!session_.may_go_on() || !max_moves_) return;
      command.mutable_go_on();
    } else if (const std::optional<Action> action = choose()) {
      wire::write_action(*action, *command.mutable_action());
    } else {
      return;
    }
    // Sending cannot fail, since is_free_to_play() was true.
    static_cast<void>(session_.send(std::move(command)));
  }

  void leave() {
    remote_.ask(&v1::ClientMessage::mutable_leave);
    is_leaving_ = true;
  }

  // A bot with a move limit stops waiting for friends once it has stood still for too long.
  std::optional<Action> choose() {
    const bool is_impatient =
        max_moves_ && standing_since_ && Clock::now() - *standing_since_ > max_standing_time;
    if (is_impatient) bot_.stop_waiting();
    std::optional<Action> action = bot_.choose(copy().view());
    if (action && !is_impatient) standing_since_.reset();
    if (!action && !standing_since_) standing_since_ = Clock::now();
    return action;
  }

  [[nodiscard]] std::string summary() const {
    const View& view = copy().view();
    const std::string outcome =
        is_finished(view.status.standing)
            ? fmt::format("{}. Score: {}", draw::describe_ending(view), view.ending.score)
            : fmt::format("Saved on level {} of the world {}", view.status.depth,
                          view.status.world);
    return printable(fmt::format("{} made {} moves. {}.", view.status.name, moves_, outcome));
  }

  RemoteServer& remote_;
  std::string name_;
  PlayerSession session_;
  std::optional<int> max_moves_;
  milliseconds pace_;
  bot::Bot bot_;
  int moves_ = 0;
  Clock::time_point next_move_;
  std::optional<Clock::time_point> standing_since_;
  Clock::time_point next_second_;
  bool is_leaving_ = false;
  bool has_left_ = false;
};

}  // namespace

std::string run_bot(RemoteServer& remote, PlayOptions choice, const BotLimits& limits) {
  remote.declare_bot();
  if (choice.world.empty() && choice.event.empty()) choice.world = choice.name;
  return BotRunner(remote, std::move(choice), limits).run();
}

}  // namespace warren::client
