#include "watching/watch_screen.hpp"

#include "core/text.hpp"
#include "session/refusals.hpp"
#include "widgets/ui_context.hpp"
#include "wire/diff.hpp"

namespace warren::client {

WatchScreen::WatchScreen(ServerLink& server, Profile& profile, ToWatch start)
    : server_(server),
      start_(std::move(start)),
      playback_(server, {[this](const v1::Update& update) { show_past(update); },
                         [this] { return_to_now(); },
                         [this] { note_ = "That part of the game is not to be had."; }}),
      ui_(server, profile, terminal_requests(), shown_, nullptr) {
  if (start_.name.empty()) start_.name = profile.state.name_on(server.destination());
  if (!start_.is_replay) watch_session_.emplace(server, start_, start_.name);
}

void WatchScreen::on_connected() {
  ui_.is_in_world = is_signed_in_ = must_sign_in_again_ = false;
  if (server_.welcome().is_for_members() && start_.name.empty())
    return on_not_a_member(std::nullopt);
  if (watch_session_) {
    watch_session_->on_connected();
  } else if (!start_.name.empty()) {
    server_.sign_in(start_.name);
  }
  watch_session_ || shown_.is_ready() ? playback_.on_connected() : start_replay();
}

void WatchScreen::start_replay() {
  watch_session_.reset();
  is_rewound_ = true;
  playback_.open(start_.recording);
  playback_.ask_for_index([this] { playback_.play(0); });
}

void WatchScreen::receive(const v1::ServerMessage& message) {
  if (message.has_signed_in()) is_signed_in_ = true;
  if (message.has_refusal() && !is_signed_in_ && server_.welcome().is_for_members())
    return on_refusal_of_member(message.refusal());
  if (message.has_refusal() && !(watch_session_ && watch_session_->is_awaiting_reply()))
    on_refusal(message.refusal());
  if (watch_session_) on_live_message(message);
  if (message.has_update()) return;
  ui_.receive(message);
  notices_.receive(message);
  playback_.receive(message);
  if (message.has_summary()) summary_ = message.summary();
  if (message.has_pause()) note_ = message.pause().text();
}

void WatchScreen::on_refusal_of_member(const v1::Refusal& refusal) {
  // This answers a request that was sent behind the SignIn.
  if (refusal.reason() == v1::Refusal::NOT_SIGNED_IN) return;
  if (refusal.reason() != v1::Refusal::UNAVAILABLE && refusal.reason() != v1::Refusal::TOO_FAST)
    return on_not_a_member(refusal);
  note_ = refusal.text();
  must_sign_in_again_ = true;
}

// `refusal` is that of the watcher's name, if they have one.
void WatchScreen::on_not_a_member(const std::optional<v1::Refusal>& refusal) {
  if (start_.from_lobby)
    return navigate(
        ToLobby{.problem = refusal ? printable(refusal->text())
                                   : "Only members can watch here. Sign in with Your name."});
  if (refusal) throw_refusal(*refusal, server_, start_.name);
  throw std::runtime_error(explain_members_only(server_));
}

void WatchScreen::on_live_message(const v1::ServerMessage& message) {
  if (message.has_watching() && !shown_.is_ready()) note_.clear();
  watch_session_->receive(message);
  if (const std::optional<v1::Refusal> refusal = watch_session_->refusal()) {
    const bool is_over = !start_.recording.empty() && refusal->reason() == v1::Refusal::NOT_FOUND;
    return is_over ? start_replay() : on_refusal(*refusal);
  }
  if (std::string note = watch_session_->take_note(); !note.empty()) note_ = std::move(note);
  ui_.may_chat = watch_session_->has_name() && !watch_session_->is_searching();
  if (const std::string& recording = watch_session_->watching().recording();
      recording != playback_.recording()) {
    playback_.open(recording);
    input_.close();
    ui_.clear_messages();
    is_rewound_ = false;
    // Keep the view if the player is the same: the first update of their next hero is a diff from
    // it.
    if (watch_session_->watching().player() != live_.view().status.name) live_ = {};
    shown_ = live_;
  }
  if (!message.has_update()) return;
  live_.apply(message.update());
  if (!is_rewound_) show(message.update());
}

void WatchScreen::on_refusal(const v1::Refusal& refusal) {
  const bool has_failed = !shown_.is_ready() && (!watch_session_ || watch_session_->refusal());
  if (has_failed && refusal.reason() != v1::Refusal::NAME_TAKEN &&
      refusal.remedy() == v1::Refusal::NO_REMEDY) {
    if (!start_.from_lobby) throw std::runtime_error(printable(refusal.text()));
    return navigate(ToLobby{.problem = printable(refusal.text()), .page = start_.back_to});
  }
  note_ = refusal.text();
  if (has_failed) return;  // The replay goes on without a name.
  if (playback_.is_waiting()) playback_.cancel();
  input_.close();
}

void WatchScreen::show(const v1::Update& update) {
  const bool is_next = update.number() == shown_.number() + 1;
  if (!is_next && update.number() != shown_.number()) ui_.clear_messages();
  shown_.apply(update);
  ui_.append_new_messages();
  const bool animates = is_next && ui_.profile.preferences.animation;
  animates ? animation_.start(update) : animation_.stop();
}

void WatchScreen::show_past(const v1::Update& update) {
  show(update);
  if (watch_session_ ? update.number() >= live_.number() : is_at_end()) return_to_now();
}

void WatchScreen::return_to_now() {
  playback_.cancel();
  if (!watch_session_ || !std::exchange(is_rewound_, false)) return;
  v1::Update keyframe;
  keyframe.set_number(live_.number());
  keyframe.set_keyframe(true);
  *keyframe.mutable_diff() = wire::diff({}, live_.view());
  show(keyframe);
}

void WatchScreen::press(const Keystroke& key) {
  note_.clear();
  if (key.text == keys::interrupt) return navigate(Quit{printable(start_.warning)});
  const std::optional<Verb> verb = ui_.bindings().verb_of(key);
  if (input_.is_asking()) return handle_result(input_.press(key));
  // The watcher's own keys come first: + is a faster replay, and not the character sheet.
  if (const std::optional<WatchControl> control = control_of(key))
    return handle_result(input_.handle(run_control(*control)));
  const bool needs_name = verb == Verb::say && !is_verb_allowed(ui_, Verb::say);
  handle_result(needs_name ? input_.handle(ask_name()) : input_.press(key));
}

void WatchScreen::handle_result(PromptResult result) {
  if (const auto* closed = std::get_if<PromptClosed>(&result)) note_ = closed->text;
  if (const auto* next = std::get_if<Navigation>(&result))
    leave(std::holds_alternative<ToLobby>(*next));
}

// A replay that was not opened from the lobby quits instead, since a file has no lobby.
void WatchScreen::leave(bool to_lobby) {
  if (!to_lobby || (start_.is_replay && !start_.from_lobby))
    return navigate(Quit{printable(start_.warning)});
  server_.ask(&v1::ClientMessage::mutable_leave);
  navigate(ToLobby{.page = start_.back_to});
}

void WatchScreen::on_second() {
  notices_.on_second();
  if (must_sign_in_again_ && server_.is_connected()) return on_connected();
  // A server closes a connection that is idle for long, as a paused replay's would be.
  constexpr int keep_alive_seconds = 60;
  if (!watch_session_ && ++seconds_ % keep_alive_seconds == 0 && !playback_.is_waiting())
    playback_.ask_for_index();
  if (watch_session_)
    watch_session_->on_second(is_finished(live_.standing()), is_rewound_ || input_.is_asking());
}

void WatchScreen::on_frame() {
  animation_.advance();
  playback_.pass_time(frame_time);
}

}  // namespace warren::client
