#include "watching/watch_screen.hpp"

#include "core/text.hpp"
#include "wire/diff.hpp"
#include "widgets/ui_context.hpp"

namespace warren {

WatchScreen::WatchScreen(Sender& sender, Profile& profile, ToWatch start)
    : sender_(sender),
      start_(std::move(start)),
      playback_(sender, {[this](const v1::Update& update) { show_past(update); },
                         [this] { return_to_now(); },
                         [this] { aside_ = "That part of the game is not to be had."; }}),
      desk_(sender, profile, cues(), shown_, nullptr) {
  if (start_.name.empty()) start_.name = profile.notebook.name_on(sender.destination());
  if (!start_.is_replay) tuner_.emplace(sender, start_, start_.name);
}

void WatchScreen::connected() {
  desk_.is_in_world = false;
  if (tuner_) {
    tuner_->connected();
  } else if (!start_.name.empty()) {
    sender_.sign_in(start_.name);
  }
  tuner_ || shown_.is_ready() ? playback_.connected() : start_replay();
}

void WatchScreen::start_replay() {
  tuner_.reset();
  is_rewound_ = true;
  playback_.open(start_.recording);
  playback_.ask_for_index([this] { playback_.play(0); });
}

void WatchScreen::receive(const v1::ServerMessage& message) {
  if (message.has_refusal() && !(tuner_ && tuner_->is_asking())) take_refusal(message.refusal());
  if (tuner_) take_live(message);
  if (message.has_update()) return;
  desk_.receive(message);
  notices_.receive(message);
  playback_.receive(message);
  if (message.has_summary()) summary_ = message.summary();
  if (message.has_pause()) aside_ = message.pause().text();
}

void WatchScreen::take_live(const v1::ServerMessage& message) {
  if (message.has_watching() && !shown_.is_ready()) aside_.clear();
  tuner_->receive(message);
  if (const std::optional<v1::Refusal> refusal = tuner_->refusal()) {
    const bool is_over = !start_.recording.empty() && refusal->reason() == v1::Refusal::NOT_FOUND;
    return is_over ? start_replay() : take_refusal(*refusal);
  }
  if (std::string remark = tuner_->take_remark(); !remark.empty()) aside_ = std::move(remark);
  desk_.may_chat = tuner_->has_name() && !tuner_->is_seeking();
  if (const std::string& recording = tuner_->watching().recording();
      recording != playback_.recording()) {
    playback_.open(recording);
    hands_.close();
    desk_.forget_messages();
    is_rewound_ = false;
    // A player's next hero goes on from the last one's view, which the next update needs.
    if (tuner_->watching().player() != live_.view().status.name) live_ = {};
    shown_ = live_;
  }
  if (!message.has_update()) return;
  live_.apply(message.update());
  if (!is_rewound_) show(message.update());
}

void WatchScreen::take_refusal(const v1::Refusal& refusal) {
  const bool has_failed = !shown_.is_ready() && (!tuner_ || tuner_->refusal());
  if (has_failed && refusal.reason() != v1::Refusal::NAME_TAKEN) {
    if (!start_.from_lobby) throw std::runtime_error(printable(refusal.text()));
    return go(ToLobby{.problem = printable(refusal.text())});
  }
  aside_ = refusal.text();
  if (has_failed) return;  // The replay goes on without a name.
  if (playback_.is_waiting()) playback_.give_up();
  hands_.close();
}

void WatchScreen::show(const v1::Update& update) {
  const bool is_next = update.number() == shown_.number() + 1;
  if (!is_next && update.number() != shown_.number()) desk_.forget_messages();
  shown_.apply(update);
  desk_.note_messages();
  is_next&& desk_.profile.preferences.animation ? animation_.start(update) : animation_.stop();
}

void WatchScreen::show_past(const v1::Update& update) {
  show(update);
  if (tuner_ ? update.number() >= live_.number() : is_at_end()) return_to_now();
}

void WatchScreen::return_to_now() {
  playback_.give_up();
  if (!tuner_ || !std::exchange(is_rewound_, false)) return;
  v1::Update keyframe;
  keyframe.set_number(live_.number());
  keyframe.set_keyframe(true);
  *keyframe.mutable_diff() = diff({}, live_.view());
  show(keyframe);
}

void WatchScreen::press(const Keystroke& key) {
  aside_.clear();
  if (key.text == keys::interrupt) return go(Quit{printable(start_.warning)});
  const std::optional<Verb> verb = desk_.bindings().verb_of(key);
  if (hands_.is_asking() || (verb && is_open_to(desk_, *verb))) return follow(hands_.press(key));
  if (const std::optional<Control> control = control_of(key))
    return follow(hands_.take_up(obey(*control)));
  follow(verb == Verb::say ? hands_.take_up(ask_name()) : hands_.press(key));
}

void WatchScreen::follow(Reply reply) {
  if (const auto* remark = std::get_if<Remark>(&reply)) aside_ = remark->text;
  if (const auto* next = std::get_if<Next>(&reply)) leave(std::holds_alternative<ToLobby>(*next));
}

// A file has no lobby.
void WatchScreen::leave(bool to_lobby) {
  if (!to_lobby || (start_.is_replay && !start_.from_lobby))
    return go(Quit{printable(start_.warning)});
  sender_.ask(&v1::ClientMessage::mutable_leave);
  go(ToLobby{});
}

void WatchScreen::second_passed() {
  notices_.second_passed();
  // A server closes a connection that does nothing for long, as a replay does while it is paused.
  constexpr int seconds_between_signs_of_life = 60;
  if (!tuner_ && ++seconds_ % seconds_between_signs_of_life == 0 && !playback_.is_waiting())
    playback_.ask_for_index();
  if (tuner_)
    tuner_->second_passed(is_finished(live_.standing()), is_rewound_ || hands_.is_asking());
}

void WatchScreen::frame_passed() {
  animation_.advance();
  playback_.pass_time(frame_time);
}

}  // namespace warren
