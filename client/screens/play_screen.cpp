#include "screens/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "draw/view_drawing.hpp"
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
  if (message.has_left()) quit();
  if (message.has_answer()) {
    unanswered_.erase(message.answer().command());
    if (!message.answer().text().empty()) aside_ = message.answer().text();
  }
}

void PlayScreen::press(const Keystroke& key) {
  const bool closes_page = std::exchange(page_, std::nullopt).has_value();
  if (key.text == keys::interrupt || key.text == "S") return leave();
  if (closes_page || seconds_leaving_ || !copy_.is_ready()) return;
  aside_.clear();
  if (copy_.standing() == Standing::stepped_out) {
    v1::Command command;
    command.mutable_come_back();
    if (unanswered_.empty()) send_command(command);
  } else if (const auto page = page_for(key)) {
    page_ = page;
  } else if (copy_.standing() == Standing::dead) {
    press_when_dead(key);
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
  } else {
    draw_view(canvas, copy_.view(), {.aside = aside_, .prompt = prompt(), .hint = "? for help"});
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
  may_go_on_ = false;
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

void PlayScreen::press_when_dead(const Keystroke& key) {
  if (key.text == "q") return quit();
  if (key.text == "w") return go(ToWatch{});
  if (key.text == keys::enter && seated_ && sender_.is_connected()) {
    ticket_.clear();
    ask_to_play();
  }
}

void PlayScreen::press_when_alive(const Keystroke& key) {
  v1::Command command;
  if (key.text == keys::control_g) {
    command.mutable_go_on();
    send_command(command);
  } else if (read_action_key(key, *command.mutable_action())) {
    send_command(command);
  } else if (key.text != keys::escape && key.text != keys::enter && key.text != " ") {
    aside_ = "That key does nothing. Press ? for help.";
  }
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
      copy_.standing() == Standing::dead
          ? fmt::format("{}: {} on level {}, turn {}.", status.name, status.condition, status.depth,
                        status.turn)
          : fmt::format("Saved. {} waits on level {} of the world {}, while the server runs.",
                        status.name, status.depth, status.world))});
}

std::string PlayScreen::prompt() const {
  if (!sender_.is_connected() || !seated_) return reconnecting_notice;
  const View& view = copy_.view();
  switch (copy_.standing()) {
    case Standing::dead: return "You are dead. Enter: a new hero, w: watch, q: quit.";
    case Standing::stepped_out: return "You have stepped out. Any key brings you back.";
    case Standing::waiting: {
      const std::string slow = listed(companions_who(view, &Companion::holds_you_up));
      return may_go_on_ ? fmt::format("Waiting for {0}. Ctrl-G goes on without {0}.", slow)
                        : fmt::format("Waiting for {}.", slow);
    }
    case Standing::to_move: break;
  }
  const auto patient = companions_who(view, &Companion::waits_for_you);
  if (patient.empty()) return "";
  return fmt::format("Your move: {} {} waiting.", listed(patient),
                     patient.size() > 1 ? "are" : "is");
}

}  // namespace warren
