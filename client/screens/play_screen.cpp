#include "screens/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "screens/orders.hpp"
#include "wire/actions.hpp"

namespace warren {

void PlayScreen::receive(const v1::ServerMessage& message) {
  seating_.receive(message);
  if (seating_.refusal()) return take_refusal();
  if (message.has_playing()) {
    may_rejoin_ = shows_ending_ = false;
    aside_ = message.playing().note();
  }
  if (message.has_pause()) aside_.clear();
  if (message.has_rejoin_offer()) may_rejoin_ = message.rejoin_offer().open();
  if (message.has_chat()) aside_ = message.chat().sender() + ": " + message.chat().text();
  if (!message.answer().text().empty()) aside_ = message.answer().text();
  if (copy().standing() == Standing::stepped_out || is_finished(copy().standing())) asking_.reset();
  if (message.has_left()) quit();
}

void PlayScreen::press(const Keystroke& key) {
  const bool closes_page = std::exchange(page_, std::nullopt).has_value();
  if (key.text == keys::interrupt || (key.text == "S" && !asking_)) return leave();
  if (closes_page || seconds_leaving_ || !copy().is_ready()) return;
  aside_.clear();
  if (copy().standing() == Standing::stepped_out) {
    v1::Command command;
    command.mutable_come_back();
    if (seating_.unanswered().empty()) send_command(command);
  } else if (asking_) {
    follow(key.text == keys::escape ? Remark{} : asking_->press(key, copy().view()));
  } else if (const auto page = page_for(key); page && journey_under_way().empty()) {
    page_ = page;
  } else if (is_finished(copy().standing())) {
    press_when_finished(key);
  } else {
    press_when_alive(key);
  }
}

void PlayScreen::second_passed() {
  seating_.second_passed();
  // The hero steps out on losing contact as well, so the server's word is not worth a long wait.
  if (seconds_leaving_ && ++*seconds_leaving_ > 2) quit();
}

void PlayScreen::draw(Canvas& canvas) const {
  if (!copy().is_ready()) {
    draw_notice(canvas, sender_.is_connected() && seating_.hold_up().empty()
                            ? "Entering the dungeon..."
                            : prompt());
  } else if (page_) {
    draw_page(canvas, *page_, copy().view());
  } else if (shows_ending_ && is_finished(copy().standing())) {
    draw_ending(canvas, copy().view(), "Enter: a new hero, l: the lobby, w: watch, q: quit.");
  } else {
    draw_view(canvas, copy().view(), {.aside = aside_, .prompt = prompt(), .hint = "? for help"});
    if (asking_) asking_->draw(canvas, copy().view());
  }
}

void PlayScreen::take_refusal() {
  if (!start_.from_lobby && !copy().is_ready()) throw_refusal(*seating_.refusal());
  go(ToLobby{start_.choice, printable(seating_.refusal()->text())});
}

// Keys that were meant for the last fight must not skip the ending.
void PlayScreen::press_when_finished(const Keystroke& key) {
  if (key.text == " " || (key.text == keys::enter && !shows_ending_)) {
    shows_ending_ = !shows_ending_;
    return;
  }
  if (!shows_ending_) return;
  if (key.text == "q") return quit();
  if (key.text == "w") return go(ToWatch{.world = copy().view().status.world});
  if (key.text == "l") return go(ToLobby{start_.choice});
  if (key.text == keys::enter && seating_.is_seated()) seating_.ask_for_new_hero();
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
  Reply reply = reply_to(key, copy().view());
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
  if (!seating_.send(std::move(command)))
    aside_ = "That key was not sent: the server has not answered.";
}

void PlayScreen::leave() {
  if (!seating_.is_seated() || seconds_leaving_) return quit();
  seconds_leaving_ = 0;
  v1::ClientMessage message;
  message.mutable_leave();
  sender_.send(message);
}

void PlayScreen::quit() {
  const Status& status = copy().view().status;
  if (!copy().is_ready()) return go(Quit{});
  go(Quit{
      printable(is_finished(copy().standing())
                    ? fmt::format("{}: {}, on turn {}. Score: {}.", status.name,
                                  fate_of(copy().view()), status.turn, copy().view().ending.score)
                    : fmt::format("Saved. {} waits on level {} of the world {}.", status.name,
                                  status.depth, status.world))});
}

// A journey's command is answered only when it ends.
std::string PlayScreen::journey_under_way() const {
  for (const auto& [number, message] : seating_.unanswered()) {
    const v1::Journey& journey = message.command().journey();
    if (journey.has_follow()) return "Following " + journey.follow();
    if (message.command().has_journey()) return journey.has_rest() ? "Resting" : "On the way";
  }
  return "";
}

std::string PlayScreen::prompt() const {
  if (sender_.is_connected() && !seating_.hold_up().empty()) return seating_.hold_up();
  if (!seating_.is_seated()) return reconnecting_notice;
  const View& view = copy().view();
  switch (copy().standing()) {
    case Standing::dead: return "You are dead. Press Space.";
    case Standing::won: return "You have won! Press Space.";
    case Standing::stepped_out: return "You have stepped out. Any key brings you back.";
    case Standing::waiting: {
      const std::string slow = listed(companions_who(view, &Companion::holds_you_up));
      return seating_.may_go_on()
                 ? fmt::format("Waiting for {0}. Ctrl-G goes on without {0}.", slow)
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
