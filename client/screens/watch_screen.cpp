#include "screens/watch_screen.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/view_drawing.hpp"

namespace warren {

WatchScreen::WatchScreen(Sender& sender, Profile& profile, ToWatch start)
    : sender_(sender),
      player_(std::move(start.player)),
      first_world_(std::move(start.world)),
      from_lobby_(start.from_lobby),
      desk_(sender, profile, cues(), copy_, nullptr) {}

void WatchScreen::connected() { player_.empty() ? sender_.ask_for_games() : watch(player_); }

void WatchScreen::receive(const v1::ServerMessage& message) {
  if (message.has_game_list()) choose_from(message.game_list());
  if (message.has_update()) copy_.apply(message.update());
  desk_.receive(message);
  if (desk_.profile.preferences.animation) animation_.start(message.update());
  if (message.has_watching()) {
    player_ = message.watching().player();
    has_watched_ = true;
    if (std::exchange(must_ask_again_, false)) aside_.clear();
  }
  if (message.has_pause()) aside_ = message.pause().text();
  if (message.refusal().reason() == v1::Refusal::UNAVAILABLE) {
    aside_ = message.refusal().text();
    must_ask_again_ = true;
  } else if (message.has_refusal()) {
    // Only a name that the user gave is their mistake. Any other has just left.
    if (!has_watched_) throw std::runtime_error(printable(message.refusal().text()));
    player_.clear();
    copy_ = {};
  }
}

void WatchScreen::press(const Keystroke& key) {
  aside_.clear();
  if (key.text == keys::interrupt) return go(Quit{});
  if (!hands_.is_asking() && key.text == "q") return leave(from_lobby_);
  if (!hands_.is_asking() && key.text == keys::tab) {
    wants_next_ = true;
    return sender_.ask_for_games();
  }
  const Reply reply = hands_.press(key);
  if (const auto* remark = std::get_if<Remark>(&reply)) aside_ = remark->text;
  if (const auto* next = std::get_if<Next>(&reply)) leave(std::holds_alternative<ToLobby>(*next));
}

void WatchScreen::leave(bool to_lobby) {
  if (!to_lobby) return go(Quit{});
  sender_.ask(&v1::ClientMessage::mutable_leave);
  go(ToLobby{});
}

void WatchScreen::second_passed() {
  if (must_ask_again_) return connected();
  if (player_.empty() || is_finished(copy_.standing())) sender_.ask_for_games();
}

void WatchScreen::draw(Canvas& canvas) const {
  if (copy_.is_ready() && is_finished(copy_.standing())) {
    draw_ending(canvas, copy_.view(), prompt() + " Tab: next, q: quit.");
  } else if (copy_.is_ready()) {
    draw_view(canvas, copy_.view(),
              {.aside = aside_, .prompt = prompt(), .hint = "Tab: next, q: quit"});
    animation_.draw(canvas);
  } else if (!sender_.is_connected()) {
    draw_notice(canvas, reconnecting_notice);
  } else if (player_.empty()) {
    draw_notice(canvas, "Nobody is playing yet. Their game will appear here; q quits.");
  } else {
    draw_notice(canvas, aside_);
  }
  hands_.draw(canvas);
}

void WatchScreen::watch(const std::string& player) {
  v1::ClientMessage message;
  message.mutable_watch()->set_player(player);
  player_ = player;
  sender_.send(message);
}

void WatchScreen::choose_from(const v1::GameList& list) {
  std::deque<std::string> names;
  for (const auto& game : list.games()) {
    const bool comes_first = !first_world_.empty() && game.world() == first_world_;
    for (const auto& player : game.players()) {
      if (player.connected())
        names.insert(comes_first ? names.begin() : names.end(), player.name());
    }
  }
  const auto current = std::ranges::find(names, player_);
  if (std::exchange(wants_next_, false) || player_.empty()) {
    const auto next =
        current == names.end() || current + 1 == names.end() ? names.begin() : current + 1;
    if (next == current) {
      aside_ = player_.empty() ? "" : "Nobody else is playing.";
      return;
    }
    has_watched_ = true;
    watch(*next);
  } else if (current != names.end() && is_finished(copy_.standing())) {
    watch(player_);  // They have started again in another world.
  }
}

std::string WatchScreen::prompt() const {
  if (!sender_.is_connected()) return reconnecting_notice;
  std::string text =
      fmt::format("Watching {} in {}", copy_.view().status.name, copy_.view().status.world);
  if (copy_.standing() == Standing::dead) text += ", who has died";
  if (copy_.standing() == Standing::won) text += ", who has won";
  if (copy_.standing() == Standing::stepped_out) text += ", who has stepped out";
  if (copy_.standing() == Standing::waiting) {
    text += ", who waits for " + listed(companions_who(copy_.view(), &Companion::holds_you_up));
  }
  return text + '.';
}

}  // namespace warren
