#include "watching/watch_session.hpp"

#include <algorithm>

namespace warren::client {
namespace {

// These limits stop automatic switching from flitting between similar games, or from cutting away
// from a death.
constexpr int min_seconds_watched = 8;
constexpr int seconds_shown_after_end = 5;
constexpr int min_gain_in_interest = 15;
constexpr int seconds_between_lists = 2;

}  // namespace

WatchSession::WatchSession(ServerLink& server, const ToWatch& start, std::string name)
    : server_(server),
      name_(std::move(name)),
      first_world_(start.world),
      follows_best_(start.player.empty() && start.world.empty() && start.recording.empty()) {
  wanted_.set_player(start.player);
  wanted_.set_recording(start.recording);
  if (!start.player.empty()) wanted_.set_world(start.world);
  is_awaiting_reply_ = !is_searching();
}

void WatchSession::on_connected() {
  is_signing_in_ = has_name();
  if (has_name()) server_.sign_in(name_);
  is_searching() ? server_.ask_for_games() : ask_to_watch();
}

void WatchSession::receive(const v1::ServerMessage& message) {
  if (message.has_signed_in()) is_signing_in_ = false;
  if (message.has_game_list()) choose_from(message.game_list());
  if (message.has_refusal() && is_awaiting_reply()) on_refusal(message.refusal());
  if (!message.left().text().empty() && !is_awaiting_reply_) {
    on_game_lost(message.left().text());
    was_removed_ = !follows_best_;
  }
  if (!message.has_watching()) return;
  watching_ = message.watching();
  wanted_.Clear();
  wanted_.set_player(watching_.player());
  wanted_.set_world(watching_.world());
  is_awaiting_reply_ = is_first_choice_ = false;
}

void WatchSession::on_second(bool has_finished, bool must_stay) {
  if (std::exchange(must_retry_, false)) return ask_to_watch();
  seconds_finished_ = has_finished ? seconds_finished_ + 1 : 0;
  may_switch_ = !must_stay && (has_finished ? seconds_finished_ >= seconds_shown_after_end
                                            : seconds_watched_ >= min_seconds_watched);
  const bool is_due = ++seconds_watched_ % seconds_between_lists == 0;
  if ((is_searching() && !was_removed_) ||
      (is_due && may_switch_ && (follows_best_ || has_finished)))
    server_.ask_for_games();
}

// A world knows a watcher by the name that they joined with, so this asks to watch again.
void WatchSession::sign_in(std::string name) {
  name_ = std::move(name);
  on_connected();
}

void WatchSession::next_game() {
  follows_best_ = false;
  wants_next_ = true;
  server_.ask_for_games();
}

void WatchSession::next_hero(const View& view) {
  if (view.party.empty()) {
    note_ = "This party has no other hero.";
    return;
  }
  follows_best_ = false;
  const auto cyclic_order = [&](const Companion& other) {
    return std::pair{other.name < view.status.name, other.name};
  };
  watch(std::ranges::min(view.party, {}, cyclic_order).name, view.status.world);
}

void WatchSession::follow_best(bool follows) {
  follows_best_ = may_switch_ = follows;
  was_removed_ = false;
  if (follows) server_.ask_for_games();
}

void WatchSession::watch(const std::string& player, const std::string& world) {
  wanted_.Clear();
  wanted_.set_player(player);
  wanted_.set_world(world);
  is_first_choice_ = may_switch_ = was_removed_ = false;
  seconds_watched_ = seconds_finished_ = 0;
  ask_to_watch();
}

void WatchSession::ask_to_watch() {
  is_awaiting_reply_ = true;
  server_.ask(&v1::ClientMessage::mutable_watch, wanted_);
}

void WatchSession::on_game_lost(std::string reason) {
  note_ = std::move(reason);
  wanted_.Clear();
  watching_.Clear();
  is_awaiting_reply_ = false;
}

void WatchSession::on_refusal(const v1::Refusal& refusal) {
  note_ = refusal.text();
  if (std::exchange(is_signing_in_, false)) return name_.clear();
  must_retry_ = refusal.reason() == v1::Refusal::UNAVAILABLE;
  if (must_retry_) return;
  // The refusal is an error only for the game that the user named. A game chosen later has merely
  // ended or become unavailable.
  if (is_first_choice_) refusal_ = refusal;
  on_game_lost(refusal.reason() == v1::Refusal::NOT_FOUND ? "That game is over." : refusal.text());
}

void WatchSession::choose_from(const v1::GameList& list) {
  const std::vector<Candidate> all = candidates_in(list);
  const auto current = std::ranges::find_if(all, [&](const Candidate& one) {
    return one.player == wanted_.player() && one.world == wanted_.world();
  });
  auto next = all.end();
  if (std::exchange(wants_next_, false)) {
    next = current == all.end() || current + 1 == all.end() ? all.begin() : current + 1;
    if (next == current) note_ = "Nobody else is playing.";
  } else if (follows_best_ && (is_searching() || may_switch_)) {
    next = std::ranges::max_element(all, {}, &Candidate::interest);
    if (current != all.end() && seconds_finished_ == 0 &&
        std::int64_t{next->interest} - current->interest < min_gain_in_interest)
      return;
  } else if (is_searching() && !was_removed_) {
    next = all.begin();
  } else if (seconds_finished_ > 0 && may_switch_) {
    next =
        // Follow the same player if they have started a new game.
        std::ranges::find(all, wanted_.player(), &Candidate::player);
  }
  if (next != all.end() && (next != current || seconds_finished_ > 0))
    watch(next->player, next->world);
}

std::vector<WatchSession::Candidate> WatchSession::candidates_in(const v1::GameList& list) const {
  std::vector<Candidate> all;
  for (const v1::GameList::Game& game : list.games()) {
    for (const v1::GameList::Player& player : game.players()) {
      if (player.connected() && !game.hidden())
        all.push_back({player.name(), game.world(), player.interest()});
    }
  }
  std::ranges::stable_partition(all,
                                [&](const Candidate& one) { return one.world == first_world_; });
  return all;
}

}  // namespace warren::client
