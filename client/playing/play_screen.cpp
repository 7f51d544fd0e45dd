#include "playing/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/pathfinding.hpp"
#include "core/text.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "pages/pages.hpp"

namespace warren {
namespace {

constexpr std::chrono::milliseconds least_lag_shown{100};

std::string describe(const v1::Journey& journey) {
  if (journey.has_follow()) return "Following " + journey.follow();
  if (journey.has_repeat()) return "Repeating";
  return journey.has_rest() ? "Resting" : "On the way";
}

}  // namespace

PlayScreen::PlayScreen(Sender& sender, Profile& profile, ToPlay start)
    : start_(std::move(start)),
      seating_(sender, start_.choice),
      desk_(sender, profile, cues(), seating_.copy(), &seating_.charter()) {}

void PlayScreen::connected() {
  desk_.is_in_world = false;
  seating_.connected();
}

void PlayScreen::receive(const v1::ServerMessage& message) {
  const bool was_following = is_following();
  seating_.receive(message);
  if (seating_.refusal()) return take_refusal();
  type_ahead_.receive(message);
  desk_.receive(message);
  notices_.receive(message);
  if (message.has_playing()) {
    may_rejoin_ = shows_ending_ = false;
    aside_ = message.playing().note();
    recording_ = message.playing().recording();
  }
  if (message.has_update()) take_update(message.update());
  if (message.has_pause()) aside_.clear();
  if (message.has_rejoin_offer()) may_rejoin_ = message.rejoin_offer().open();
  if (message.has_refusal() && seating_.is_seated()) {
    hands_.close();  // A page would hide it.
    aside_ = message.refusal().text();
  }
  if (const v1::Answer& answer = message.answer(); message.has_answer()) {
    if (was_following && !is_following())
      aside_ = is_in_a_fight(copy().view()) ? "You stop following: a foe is about."
                                            : "You stop following.";
    if (answer.outcome() != v1::Answer::DONE) pickups_.stop();
    if (answer.outcome() != v1::Answer::DROPPED && !answer.text().empty()) aside_ = answer.text();
    pick_up_finds();
  }
  if (message.has_left() && leaving_) finish_leaving();
}

void PlayScreen::take_refusal() {
  if (!start_.from_lobby && !copy().is_ready()) throw_refusal(*seating_.refusal());
  go(ToLobby{{start_.choice.name}, printable(seating_.refusal()->text())});
}

void PlayScreen::take_update(const v1::Update& update) {
  pickups_.see(copy().view());
  if (desk_.profile.preferences.animation) animation_.start(update);
  const bool is_over = is_finished(copy().standing());
  if (std::exchange(has_finished_, is_over) != is_over) hands_.close();

  const std::optional<v1::Charter::Kind> kind = start_.choice.kind;
  const bool is_founded_for_friends = kind == v1::Charter::PRIVATE || kind == v1::Charter::OPEN;
  if (!std::exchange(has_arrived_, true) && is_founded_for_friends)
    follow(hands_.take_up(invite_page(desk_)));
}

void PlayScreen::pick_up_finds() {
  if (!type_ahead_.is_idle() || hands_.is_asking() || leaving_ ||
      copy().standing() != Standing::to_move)
    return;
  if (const auto letter = pickups_.next(copy().view(), desk_.profile.preferences.pickup))
    follow(act(PickUp{letter}));
}

void PlayScreen::press(const Keystroke& key) {
  const bool saves = !hands_.is_asking() && desk_.bindings().verb_of(key) == Verb::save;
  if (key.text == keys::interrupt || saves) return leave(false);
  if (!copy().is_ready() && key.text == keys::escape && start_.from_lobby) return leave(true);
  if (leaving_ || !copy().is_ready()) return;
  aside_.clear();
  animation_.stop();
  notices_.key_pressed(key, hands_.is_asking());
  desk_.is_behind = !type_ahead_.is_idle();

  if (hands_.is_asking()) return follow(hands_.press(key));
  if (is_finished(copy().standing())) {
    if (!takes_for_ending(key)) follow(hands_.press(key));
  } else if (copy().standing() != Standing::stepped_out) {
    press_when_present(key);
  } else if (type_ahead_.is_idle() && key.pasted.empty()) {
    v1::Command command;
    command.mutable_come_back();
    send(command);
    // Or the message that follows would be taken for commands.
    if (desk_.bindings().verb_of(key) == Verb::say) follow(hands_.press(key));
  }
}

// Keys that were meant for the last fight must not skip the ending.
bool PlayScreen::takes_for_ending(const Keystroke& key) {
  if (key.text == " " || (key.text == keys::enter && !shows_ending_)) {
    shows_ending_ = !shows_ending_;
    return true;
  }
  if (!shows_ending_) return false;
  if (key.text == "q" || key.text == "l") leave(key.text == "l");
  if (key.text == "w") go(ToWatch{.world = copy().view().status.world, .from_lobby = true});
  if (key.text == "r") {
    desk_.sender.ask(&v1::ClientMessage::mutable_leave);
    go(ToWatch{.from_lobby = true, .recording = recording_, .is_replay = true});
  }
  if (key.text == keys::enter && seating_.is_seated() && may_start_again())
    seating_.ask_for_new_hero();
  return true;
}

void PlayScreen::press_when_present(const Keystroke& key) {
  if (key.text == keys::escape && type_ahead_.waiting() > 0) return type_ahead_.withdraw();
  const v1::Journey* journey = type_ahead_.journey();
  Reply reply = hands_.press(key);
  // A follower may chat and look about on the way, and a command ends a journey by itself.
  const bool goes_on = journey == nullptr || std::holds_alternative<v1::Command>(reply) ||
                       (journey->has_follow() && !is_escape(key));
  if (!goes_on) {
    v1::Command command;
    command.mutable_stop();
    send(command);
    if (std::holds_alternative<Remark>(reply)) return;
  }
  follow(std::move(reply));
}

void PlayScreen::follow(Reply reply) {
  if (const auto* remark = std::get_if<Remark>(&reply); remark != nullptr && !remark->text.empty())
    aside_ = remark->text;
  if (const auto* next = std::get_if<Next>(&reply)) leave(std::holds_alternative<ToLobby>(*next));
  if (auto* command = std::get_if<v1::Command>(&reply)) send(std::move(*command));
}

void PlayScreen::send(v1::Command command) {
  if (std::string problem = type_ahead_.add(std::move(command)); !problem.empty())
    aside_ = std::move(problem);
}

void PlayScreen::second_passed() {
  seating_.second_passed();
  notices_.second_passed();
  // The hero steps out on losing contact as well, so the server's word is not worth a long wait.
  if (leaving_ && ++leaving_->seconds > 2) finish_leaving();
}

void PlayScreen::leave(bool to_lobby) {
  const bool asked_before = std::exchange(leaving_, Leaving{to_lobby}).has_value();
  desk_.sender.ask(&v1::ClientMessage::mutable_leave);
  if (asked_before || !seating_.is_seated()) finish_leaving();
}

void PlayScreen::finish_leaving() {
  const View& view = copy().view();
  const Status& status = view.status;
  if (leaving_->to_lobby) return go(ToLobby{{start_.choice.name}});
  if (!copy().is_ready()) return go(Quit{});
  go(Quit{printable(is_finished(copy().standing())
                        ? fmt::format("{}: {}, on turn {}. Score: {}.", status.name, fate_of(view),
                                      status.turn, view.ending.score)
                        : fmt::format("Saved. {} waits on level {} of the world {}.", status.name,
                                      status.depth, status.world))});
}

bool PlayScreen::is_following() const {
  return type_ahead_.journey() != nullptr && type_ahead_.journey()->has_follow();
}

bool PlayScreen::may_start_again() const { return seating_.charter().kind() != v1::Charter::DAILY; }

void PlayScreen::draw(Canvas& canvas) const {
  if (!copy().is_ready()) {
    return draw_notice(canvas, desk_.sender.is_connected() && seating_.hold_up().empty()
                                   ? "Entering the dungeon..."
                                   : prompt());
  }
  if (shows_ending_ && is_finished(copy().standing())) {
    return draw_ending(canvas, copy().view(),
                       fmt::format("{}l: the lobby, w: watch, r: replay, q: quit.",
                                   may_start_again() ? "Enter: a new hero, " : ""));
  }
  draw_view(canvas, copy().view(),
            {.aside = aside_,
             .prompt = prompt(),
             .hint = hint(),
             .trouble = trouble(),
             .notices = notices_.current()});
  notices_.draw_pings(canvas);
  animation_.draw(canvas);
  hands_.draw(canvas);
  if (hands_.covers_screen() && desk_.can_act()) canvas.write({1, 1}, prompt(), alert_style);
}

std::string PlayScreen::prompt() const {
  if (desk_.sender.is_connected() && !seating_.hold_up().empty()) return seating_.hold_up();
  if (!seating_.is_seated()) return reconnecting_notice;
  switch (copy().standing()) {
    case Standing::dead: return "You are dead. Press Space.";
    case Standing::won: return "You have won! Press Space.";
    case Standing::stepped_out: return "You have stepped out. Any key brings you back.";
    case Standing::to_move: return prompt_when_to_move();
    case Standing::waiting: break;
  }
  const std::string slow = listed(companions_who(copy().view(), &Companion::holds_you_up));
  return seating_.may_go_on() ? fmt::format("Waiting for {0}. {1} goes on without {0}.", slow,
                                            desk_.bindings().key_of(Verb::go_on))
                              : fmt::format("Waiting for {}.", slow);
}

std::string PlayScreen::prompt_when_to_move() const {
  if (may_rejoin_)
    return desk_.bindings().spell(
        "The party has gone on. {catch_up} catches up; a move stays here.");
  if (const v1::Journey* journey = type_ahead_.journey())
    return describe(*journey) +
           (journey->has_follow() ? ". A move or Escape stops." : ". Any key stops.");
  const auto patient = companions_who(copy().view(), &Companion::waits_for_you);
  if (patient.empty()) return "";
  return fmt::format("Your move: {} {} waiting.", listed(patient),
                     patient.size() > 1 ? "are" : "is");
}

std::string PlayScreen::hint() const {
  const std::uint32_t watchers = desk_.spectators().count();
  if (watchers == 0) return desk_.bindings().spell("{help} for help");
  return std::to_string(watchers) + desk_.bindings().spell(" watching ({watchers})");
}

// One command on its way is just play.
std::string PlayScreen::trouble() const {
  const auto lag = std::chrono::duration_cast<std::chrono::milliseconds>(desk_.sender.round_trip());
  const bool is_slow = desk_.sender.is_connected() && lag >= least_lag_shown;
  const bool is_held_up = copy().standing() == Standing::waiting || !seating_.is_seated() ||
                          lag >= std::chrono::seconds(1);
  std::string text = is_slow ? fmt::format(" {} ms ", lag.count()) : "";
  if (const std::size_t queued = type_ahead_.waiting(); queued > (is_held_up ? 0 : 1))
    text += fmt::format(" {} queued, Esc clears ", queued);
  return text;
}

}  // namespace warren
