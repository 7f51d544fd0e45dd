#include "screens/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "screens/orders.hpp"
#include "wire/actions.hpp"
#include "wire/frames.hpp"

namespace warren {

void PlayScreen::connected() {
  seated_ = false;
  sender_.sign_in(start_.choice.name);
}

void PlayScreen::receive(const v1::ServerMessage& message) {
  if (message.has_signed_in()) ask_to_play();
  if (message.has_playing()) take_seat(message.playing());
  if (message.has_refusal()) take_refusal(message.refusal());
  if (message.has_update()) copy_.apply(message.update());
  if (message.has_go_on_offer()) may_go_on_ = message.go_on_offer().open();
  if (message.has_rejoin_offer()) may_rejoin_ = message.rejoin_offer().open();
  if (copy_.standing() == Standing::stepped_out || is_finished(copy_.standing())) asking_.reset();
  if (message.has_left()) quit();
  if (message.has_answer()) {
    unanswered_.erase(message.answer().command());
    if (!message.answer().text().empty()) aside_ = message.answer().text();
  }
}

void PlayScreen::press(const Keystroke& key) {
  const bool closes_page = std::exchange(page_, std::nullopt).has_value();
  if (key.text == keys::interrupt || (key.text == "S" && !asking_)) return leave();
  if (closes_page || seconds_leaving_ || !copy_.is_ready()) return;
  aside_.clear();
  if (copy_.standing() == Standing::stepped_out) {
    v1::Command command;
    command.mutable_come_back();
    if (unanswered_.empty()) send_command(command);
  } else if (asking_) {
    follow(key.text == keys::escape ? Remark{} : asking_->press(key, copy_.view()));
  } else if (const auto page = page_for(key); page && journey_under_way().empty()) {
    page_ = page;
  } else if (is_finished(copy_.standing())) {
    press_when_finished(key);
  } else {
    press_when_alive(key);
  }
}

void PlayScreen::second_passed() {
  // The hero steps out on losing contact as well, so the server's word is not worth a long wait.
  if (seconds_leaving_ && ++*seconds_leaving_ > 2) quit();
}

void PlayScreen::draw(Canvas& canvas) const {
  if (!copy_.is_ready()) {
    draw_notice(canvas, sender_.is_connected() ? "Entering the dungeon..." : reconnecting_notice);
  } else if (page_) {
    draw_page(canvas, *page_, copy_.view());
  } else if (shows_ending_ && is_finished(copy_.standing())) {
    draw_ending(canvas, copy_.view(), "Enter: a new hero, l: the lobby, w: watch, q: quit.");
  } else {
    draw_view(canvas, copy_.view(), {.aside = aside_, .prompt = prompt(), .hint = "? for help"});
    if (asking_) asking_->draw(canvas, copy_.view());
  }
}

void PlayScreen::ask_to_play() {
  v1::ClientMessage message;
  v1::Play& play = *message.mutable_play();
  play.set_world(start_.choice.world);
  play.set_role(start_.choice.role);
  if (ticket_.empty()) play.set_seed(start_.choice.seed);
  play.set_ticket(ticket_);
  seated_ = false;
  sender_.send(message);
}

void PlayScreen::take_seat(const v1::Playing& playing) {
  if (playing.ticket() != ticket_) {
    unanswered_.clear();
    next_command_ = 1;
  }
  ticket_ = playing.ticket();
  next_command_ = std::max(next_command_, playing.next_command());
  seated_ = true;
  may_go_on_ = may_rejoin_ = shows_ending_ = false;
  aside_ = playing.note();
  // The server knows which of these it has had before, and runs none twice.
  for (const auto& [number, message] : unanswered_) sender_.send(message);
}

void PlayScreen::take_refusal(const v1::Refusal& refusal) {
  const std::string text = printable(refusal.text());
  if (start_.from_lobby || copy_.is_ready()) return go(ToLobby{start_.choice, text});
  if (refusal.reason() == v1::Refusal::BAD_REQUEST) throw UsageError(text);
  throw std::runtime_error(text);
}

// Keys that were meant for the last fight must not skip the ending.
void PlayScreen::press_when_finished(const Keystroke& key) {
  if (key.text == " " || (key.text == keys::enter && !shows_ending_)) {
    shows_ending_ = !shows_ending_;
    return;
  }
  if (!shows_ending_) return;
  if (key.text == "q") return quit();
  if (key.text == "w") return go(ToWatch{.world = copy_.view().status.world});
  if (key.text == "l") return go(ToLobby{start_.choice});
  if (key.text == keys::enter && seated_ && sender_.is_connected()) {
    ticket_.clear();
    ask_to_play();
  }
}

void PlayScreen::press_when_alive(const Keystroke& key) {
  v1::Command command;
  if (key.text == keys::control_g) {
    command.mutable_go_on();
    return send_command(command);
  }
  if (key.text == keys::control_r) {
    command.mutable_rejoin();
    return send_command(command);
  }
  Reply reply = reply_to(key, copy_.view());
  if (journey_under_way().empty() || std::holds_alternative<Order>(reply))
    return follow(std::move(reply));
  command.mutable_stop();
  send_command(command);
  if (!std::holds_alternative<Remark>(reply)) follow(std::move(reply));
}

void PlayScreen::follow(Reply reply) {
  if (std::holds_alternative<StillAsking>(reply)) return;
  asking_.reset();
  if (auto* next = std::get_if<std::shared_ptr<Prompt>>(&reply)) asking_ = std::move(*next);
  if (const auto* remark = std::get_if<Remark>(&reply)) aside_ = remark->text;
  if (const auto* order = std::get_if<Order>(&reply)) send_order(*order);
}

void PlayScreen::send_order(const Order& order) {
  v1::Command command;
  if (const auto* journey = std::get_if<Journey>(&order)) {
    write_journey(*journey, *command.mutable_journey());
  } else {
    write_action(std::get<Action>(order), *command.mutable_action());
  }
  send_command(command);
}

void PlayScreen::send_command(v1::Command command) {
  if (!seated_ || !sender_.is_connected() || unanswered_.size() >= max_unanswered_commands) {
    aside_ = "That key was not sent: the server has not answered.";
    return;
  }
  command.set_number(next_command_);
  command.set_seen(copy_.number());
  v1::ClientMessage& message = unanswered_[next_command_++];
  *message.mutable_command() = std::move(command);
  sender_.send(message);
}

void PlayScreen::leave() {
  if (!seated_ || !sender_.is_connected() || seconds_leaving_) return quit();
  seconds_leaving_ = 0;
  v1::ClientMessage message;
  message.mutable_leave();
  sender_.send(message);
}

void PlayScreen::quit() {
  const Status& status = copy_.view().status;
  if (!copy_.is_ready()) return go(Quit{});
  go(Quit{printable(
      is_finished(copy_.standing())
          ? fmt::format("{}: {}, on turn {}. Score: {}.", status.name, fate_of(copy_.view()),
                        status.turn, copy_.view().ending.score)
          : fmt::format("Saved. {} waits on level {} of the world {}, while the server runs.",
                        status.name, status.depth, status.world))});
}

// A journey's command is answered only when it ends.
std::string PlayScreen::journey_under_way() const {
  for (const auto& [number, message] : unanswered_) {
    const v1::Journey& journey = message.command().journey();
    if (journey.has_follow()) return "Following " + journey.follow();
    if (message.command().has_journey()) return journey.has_rest() ? "Resting" : "On the way";
  }
  return "";
}

std::string PlayScreen::prompt() const {
  if (!sender_.is_connected() || !seated_) return reconnecting_notice;
  const View& view = copy_.view();
  switch (copy_.standing()) {
    case Standing::dead: return "You are dead. Press Space.";
    case Standing::won: return "You have won! Press Space.";
    case Standing::stepped_out: return "You have stepped out. Any key brings you back.";
    case Standing::waiting: {
      const std::string slow = listed(companions_who(view, &Companion::holds_you_up));
      return may_go_on_ ? fmt::format("Waiting for {0}. Ctrl-G goes on without {0}.", slow)
                        : fmt::format("Waiting for {}.", slow);
    }
    case Standing::to_move: break;
  }
  if (may_rejoin_) return "The party has gone on. Ctrl-R catches up; a move stays here.";
  if (const std::string doing = journey_under_way(); !doing.empty())
    return doing + ". Any key stops.";
  const auto patient = companions_who(view, &Companion::waits_for_you);
  if (patient.empty()) return "";
  return fmt::format("Your move: {} {} waiting.", listed(patient),
                     patient.size() > 1 ? "are" : "is");
}

}  // namespace warren
