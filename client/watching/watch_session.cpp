#include "watching/watch_session.hpp"

#include <algorithm>

namespace warren::client {
namespace {

// So that the channel does not flit between games that are much alike, or cut away from a death.
constexpr int least_seconds_watched = 8;
constexpr int seconds_at_the_grave = 5;
constexpr int least_gain_in_interest = 15;
constexpr int seconds_between_lists = 2;

}  // namespace

WatchSession::WatchSession(ServerPort& sender, const ToWatch& start, std::string name)
    : sender_(sender),
      name_(std::move(name)),
      first_world_(start.world),
      follows_best_(start.player.empty() && start.world.empty() && start.recording.empty()) {
  wanted_.set_player(start.player);
  wanted_.set_recording(start.recording);
  if (!start.player.empty()) wanted_.set_world(start.world);
  is_asking_ = !is_seeking();
}

void WatchSession::on_connected() {
  is_signing_in_ = has_name();
  if (has_name()) sender_.sign_in(name_);
  is_seeking() ? sender_.ask_for_games() : ask_to_watch();
}

void WatchSession::receive(const v1::ServerMessage& message) {
  if (message.has_signed_in()) is_signing_in_ = false;
  if (message.has_game_list()) choose_from(message.game_list());
  if (message.has_refusal() && is_asking()) on_refusal(message.refusal());
  if (!message.left().text().empty() && !is_asking_) {
    on_game_lost(message.left().text());
    was_removed_ = !follows_best_;
  }
  if (!message.has_watching()) return;
  watching_ = message.watching();
  wanted_.Clear();
  wanted_.set_player(watching_.player());
  wanted_.set_world(watching_.world());
  is_asking_ = is_first_choice_ = false;
}

void WatchSession::on_second(bool has_finished, bool is_held) {
  if (std::exchange(must_ask_again_, false)) return ask_to_watch();
  seconds_finished_ = has_finished ? seconds_finished_ + 1 : 0;
  may_move_on_ = !is_held && (has_finished ? seconds_finished_ >= seconds_at_the_grave
                                           : seconds_watched_ >= least_seconds_watched);
  const bool is_due = ++seconds_watched_ % seconds_between_lists == 0;
  if ((is_seeking() && !was_removed_) ||
      (is_due && may_move_on_ && (follows_best_ || has_finished)))
    sender_.ask_for_games();
}

// A world knows its watchers by the names that they came with.
void WatchSession::sign_in(std::string name) {
  name_ = std::move(name);
  on_connected();
}

void WatchSession::next_game() {
  follows_best_ = false;
  wants_next_ = true;
  sender_.ask_for_games();
}

void WatchSession::next_hero(const View& view) {
  if (view.party.empty()) {
    note_ = "This party has no other hero.";
    return;
  }
  follows_best_ = false;
  const auto turn = [&](const Companion& other) {
    return std::pair{other.name < view.status.name, other.name};
  };
  watch(std::ranges::min(view.party, {}, turn).name, view.status.world);
}

void WatchSession::follow_best(bool follows) {
  follows_best_ = may_move_on_ = follows;
  was_removed_ = false;
  if (follows) sender_.ask_for_games();
}

void WatchSession::watch(const std::string& player, const std::string& world) {
  wanted_.Clear();
  wanted_.set_player(player);
  wanted_.set_world(world);
  is_first_choice_ = may_move_on_ = was_removed_ = false;
  seconds_watched_ = seconds_finished_ = 0;
  ask_to_watch();
}

void WatchSession::ask_to_watch() {
  is_asking_ = true;
  sender_.ask(&v1::ClientMessage::mutable_watch, wanted_);
}

void WatchSession::on_game_lost(std::string why) {
  note_ = std::move(why);
  wanted_.Clear();
  watching_.Clear();
  is_asking_ = false;
}

void WatchSession::on_refusal(const v1::Refusal& refusal) {
  note_ = refusal.text();
  if (std::exchange(is_signing_in_, false)) return name_.clear();
  must_ask_again_ = refusal.reason() == v1::Refusal::UNAVAILABLE;
  if (must_ask_again_) return;
  // Only a game that the user named is their mistake. Any other has just gone.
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
  } else if (follows_best_ && (is_seeking() || may_move_on_)) {
    next = std::ranges::max_element(all, {}, &Candidate::interest);
    if (current != all.end() && seconds_finished_ == 0 &&
        std::int64_t{next->interest} - current->interest < least_gain_in_interest)
      return;
  } else if (is_seeking() && !was_removed_) {
    next = all.begin();
  } else if (seconds_finished_ > 0 && may_move_on_) {
    next =
        std::ranges::find(all, wanted_.player(), &Candidate::player);  // They have started again.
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
