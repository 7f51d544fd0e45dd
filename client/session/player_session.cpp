#include "session/player_session.hpp"

#include <algorithm>
#include <utility>

#include "wire/frames.hpp"

namespace warren::client {

void PlayerSession::on_connected() {
  is_seated_ = must_retry_ = is_awaiting_event_ = false;
  is_awaiting_reply_ = true;
  server_.sign_in(choice_.name);
}

void PlayerSession::receive(const v1::ServerMessage& message) {
  if (message.has_signed_in()) on_signed_in();
  if (message.has_event_page() && std::exchange(is_awaiting_event_, false))
    on_event(message.event_page().event());
  if (message.has_playing()) on_playing(message.playing());
  if (message.has_charter()) charter_ = message.charter();
  if (message.has_refusal() && is_awaiting_reply_) on_refusal(message.refusal());
  if (message.has_pause()) pause_reason_ = message.pause().text();
  if (message.has_go_on_offer()) may_go_on_ = message.go_on_offer().open();
  if (message.has_answer()) unanswered_.erase(message.answer().command());
  if (unanswered_.empty()) is_withdrawing_ = false;
  if (!message.has_update()) return;
  copy_.apply(message.update());
  is_seated_ = is_seated_ || message.update().keyframe();
}

void PlayerSession::on_second() {
  if (must_retry_ && server_.is_connected()) on_connected();
}

void PlayerSession::ask_for_new_hero(const std::string& role) {
  ticket_.clear();
  // A resumed hero's role was never chosen here, so it comes from the view.
  choice_.role = !role.empty() ? role : copy_.view().status.role;
  // If the world has ended, it is created again with the same kind, invite, quest, challenges and
  // bots. Today's dungeon gives only one try, so an ordinary game of its quest follows it.
  choice_.kind = charter_.kind();
  choice_.invite = charter_.invite();
  choice_.quest = charter_.quest();
  choice_.challenges.assign(charter_.challenges().begin(), charter_.challenges().end());
  choice_.companions.assign(charter_.companion_roles().begin(), charter_.companion_roles().end());
  choice_.is_party_daily = choice_.must_exist = false;
  if (charter_.kind() == v1::Charter::DAILY) {
    choice_.kind = v1::Charter::SOLO;
    choice_.world.clear();
  }
  choice_.event = charter_.event();
  if (!choice_.event.empty()) choice_.clear_dungeon();
  ask_to_play();
}

bool PlayerSession::send(v1::Command command) {
  if (!is_seated() || unanswered_.size() >= wire::max_unanswered_commands) return false;
  command.set_number(next_command_);
  if (!command.has_seen()) command.set_seen(copy_.number());
  v1::ClientMessage& message = unanswered_[next_command_++];
  *message.mutable_command() = std::move(command);
  server_.send(message);
  return true;
}

void PlayerSession::on_signed_in() {
  // A server that knows no events would ignore Play.event, but it refuses this.
  if (ticket_.empty() && !choice_.event.empty()) {
    is_awaiting_event_ = true;
    v1::GetEvent request;
    request.set_key(choice_.event);
    return server_.ask(&v1::ClientMessage::mutable_get_event, request);
  }
  const bool has_chosen = ticket_.empty() && charter_.quest().empty() &&
                          !(choice_.quest.empty() && choice_.challenges.empty());
  if (!has_chosen || !server_.welcome().quests().empty()) return ask_to_play();
  // Warren 0.1.0 would ignore the choice, and start another game than the player asked for.
  v1::Refusal& refusal = refusal_.emplace();
  refusal.set_reason(v1::Refusal::BAD_REQUEST);
  refusal.set_text("This server is too old to offer a choice of quest or challenges.");
}

// A player who names only the event resumes their hero in it, and so spends no try by mistake.
void PlayerSession::on_event(const v1::Event& event) {
  choice_.event = event.key();
  if (choice_.world.empty() && !choice_.kind) {
    choice_.world = event.own_world();
    choice_.must_exist = !choice_.world.empty();
    if (choice_.world.empty()) choice_.kind = v1::Charter::SOLO;
    if (choice_.must_exist) choice_.event.clear();
  }
  ask_to_play();
}

// A gateway reaches its server on loopback, but its visitors are not that server's host.
bool PlayerSession::is_private_if_new() const {
  if (choice_.kind || choice_.is_open || choice_.must_exist) return false;
  const Destination destination = server_.destination();
  return destination.credentials || !is_loopback(destination.address);
}

void PlayerSession::ask_to_play() {
  v1::ClientMessage message;
  v1::Play& play = *message.mutable_play();
  play.set_world(choice_.world);
  play.set_role(choice_.role);
  if (ticket_.empty()) {
    play.set_seed(choice_.seed);
    play.set_invite(choice_.invite);
    play.set_must_exist(choice_.must_exist);
    play.set_quest(choice_.quest);
    play.mutable_challenges()->Assign(choice_.challenges.begin(), choice_.challenges.end());
    if (choice_.kind) play.set_kind(*choice_.kind);
    play.set_private_if_new(is_private_if_new());
    play.set_event(choice_.event);
    play.set_party_daily(choice_.is_party_daily);
    play.mutable_companions()->Assign(choice_.companions.begin(), choice_.companions.end());
  }
  play.set_ticket(ticket_);
  is_seated_ = false;
  is_awaiting_reply_ = true;
  server_.send(message);
}

void PlayerSession::on_playing(const v1::Playing& playing) {
  if (playing.ticket() != ticket_) {
    unanswered_.clear();
    next_command_ = 1;
    has_founded_private_world_ = is_private_if_new() && !playing.has_away_seconds() &&
                                 playing.charter().kind() == v1::Charter::PRIVATE &&
                                 playing.charter().players_size() == 1;
  }
  ticket_ = playing.ticket();
  if (choice_.world.empty()) choice_.world = playing.world();
  charter_ = playing.charter();
  is_awaiting_reply_ = false;
  next_command_ = std::max(next_command_, playing.next_command());
  may_go_on_ = false;
  pause_reason_.clear();
  if (std::exchange(is_withdrawing_, false))
    unanswered_.erase(unanswered_.lower_bound(playing.next_command()), unanswered_.end());
  // The server recognises commands that it has already received, and runs none twice.
  for (const auto& [number, message] : unanswered_) server_.send(message);
}

void PlayerSession::on_refusal(const v1::Refusal& refusal) {
  if (refusal.reason() == v1::Refusal::NOT_PLAYING) return;  // It answers some other request.
  must_retry_ = refusal.reason() == v1::Refusal::UNAVAILABLE;
  if (must_retry_) {
    pause_reason_ = refusal.text();
  } else {
    refusal_ = refusal;
    if (is_awaiting_event_ && refusal.reason() == v1::Refusal::BAD_REQUEST)
      refusal_->set_text("That event cannot be played here. " + refusal.text());
  }
}

}  // namespace warren::client
