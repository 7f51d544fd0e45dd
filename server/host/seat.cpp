#include "host/seat.hpp"

#include <algorithm>
#include <utility>

#include "game/perception/knowledge.hpp"
#include "game/perception/narration.hpp"
#include "game/perception/reasons.hpp"
#include "host/replies.hpp"

namespace warren {

Seat::Seat(Outgoing& outgoing)
    : outgoing_(outgoing), commands_([this](Frame frame) { send_to_player(std::move(frame)); }) {}

void Seat::take_hero(CreatureId hero, std::string ticket) {
  hero_ = hero;
  ticket_ = std::move(ticket);
  stream_.start_afresh();
  has_shown_ending_ = false;
  rejoining_offered_ = false;
}

void Seat::show(const World& world, const Events& events, Instant now) {
  // The dead learn nothing more, until the whole game is over.
  if (has_shown_ending_ && (stream_.view().ending.is_last || !world.has_ended())) return;
  const Standing before = status().standing;
  const Frame update = stream_.advance(view_of(world, hero_), narrate(events, world.hero(hero_)));
  if (update) {
    send_to_player(update);
    for (const auto& watcher : watchers_) outgoing_.send(watcher, update);
  }
  has_shown_ending_ = has_finished();

  if (status().standing != before) {
    standing_since_ = now;
    standing_update_ = stream_.number();
    offer_go_on(false);
  }
  if (journey_ && is_interrupted_by(events)) end_journey();
  for (const Alarmed& alarmed : events_of<Alarmed>(events)) {
    if (alarmed.hero == hero_) commands_.raise_alarm(stream_.number(), describe(alarmed.alarm));
  }
}

void Seat::dismiss_player() {
  if (!player_) return;
  dismiss(std::exchange(player_, nullptr),
          goodbye(v1::Goodbye::TAKEN_OVER, "Your hero is now being played from somewhere else."),
          "taken over by a newer connection");
  end_journey();
  commands_.drop_all("the connection was replaced");
}

void Seat::admit_player(std::shared_ptr<Outbox> outbox, const std::string& note, Instant now) {
  player_ = std::move(outbox);
  go_on_offered_ = false;
  note_activity(now);

  v1::ServerMessage message;
  v1::Playing& playing = *message.mutable_playing();
  playing.set_world(status().world);
  playing.set_ticket(ticket_);
  playing.set_next_command(commands_.next_number());
  playing.set_note(note);
  send_to_player(encode_frame(message));
  send_to_player(stream_.keyframe());
  offer_rejoining(std::exchange(rejoining_offered_, false));
}

void Seat::admit_watcher(std::shared_ptr<Outbox> outbox) {
  v1::ServerMessage message;
  message.mutable_watching()->set_world(status().world);
  message.mutable_watching()->set_player(status().name);
  outgoing_.send(outbox, encode_frame(message));
  outgoing_.send(outbox, stream_.keyframe());
  watchers_.insert(std::move(outbox));
}

void Seat::remove(const std::shared_ptr<Outbox>& outbox) {
  watchers_.erase(outbox);
  if (player_ != outbox) return;
  end_journey();
  commands_.drop_all("you had left");
  player_.reset();
}

void Seat::dismiss_everybody(const Frame& last_words, const std::string& reason) {
  if (player_) dismiss(std::exchange(player_, nullptr), last_words, reason);
  for (const auto& watcher : std::exchange(watchers_, {})) dismiss(watcher, last_words, reason);
}

std::uint64_t Seat::seen_by(const v1::Command& command) const {
  return command.has_seen() ? std::min(command.seen(), stream_.number()) : stream_.number();
}

std::optional<Instant> Seat::idle_since() const {
  if (!player_ || status().standing != Standing::to_move) return std::nullopt;
  return std::max(active_at_, standing_since_);
}

std::optional<Instant> Seat::waiting_since() const {
  if (!player_ || status().standing != Standing::waiting) return std::nullopt;
  return standing_since_;
}

void Seat::begin_journey(std::uint64_t command, Journey journey) {
  journey_ = {command, Guide(std::move(journey))};
}

std::optional<Action> Seat::next_step() {
  if (!journey_ || status().standing != Standing::to_move) return std::nullopt;
  Guidance guidance = journey_->guide.next(stream_.view());
  if (auto* action = std::get_if<Action>(&guidance)) return std::move(*action);
  if (const auto* halt = std::get_if<Halt>(&guidance)) end_journey(halt->why);
  return std::nullopt;
}

void Seat::end_journey(const std::string& why) {
  if (!journey_) return;
  const bool has_set_off = journey_->guide.has_set_off();
  const bool is_refused = !has_set_off && !why.empty();
  commands_.answer(journey_->command, is_refused ? v1::Answer::REFUSED : v1::Answer::DONE, why);
  if (has_set_off) commands_.raise_alarm(stream_.number(), "you were on your way");
  journey_.reset();
}

bool Seat::is_interrupted_by(const Events& events) const {
  const Standing standing = status().standing;
  return standing == Standing::stepped_out || is_finished(standing) ||
         std::ranges::any_of(events, [&](const Event& event) {
           const auto* alarmed = std::get_if<Alarmed>(&event);
           const auto* attacked = std::get_if<Attacked>(&event);
           return (alarmed != nullptr && alarmed->hero == hero_) ||
                  (attacked != nullptr && attacked->target.id == hero_);
         });
}

std::optional<Instant> Seat::absent_since() const {
  return status().standing == Standing::stepped_out ? std::optional(standing_since_) : std::nullopt;
}

void Seat::offer_rejoining(bool open) {
  if (std::exchange(rejoining_offered_, open) == open) return;
  v1::ServerMessage message;
  message.mutable_rejoin_offer()->set_open(open);
  send_to_player(encode_frame(message));
}

void Seat::offer_go_on(bool open) {
  if (std::exchange(go_on_offered_, open) == open) return;
  v1::ServerMessage message;
  message.mutable_go_on_offer()->set_open(open);
  send_to_player(encode_frame(message));
}

bool Seat::may_go_on(std::uint64_t seen) const {
  return go_on_offered_ && seen >= standing_update_;
}

void Seat::send_to_player(Frame frame) {
  if (player_) outgoing_.send(player_, std::move(frame));
}

void Seat::dismiss(const std::shared_ptr<Outbox>& outbox, const Frame& last_words,
                   const std::string& reason) {
  outgoing_.send(outbox, last_words);
  outgoing_.then([outbox, reason] { outbox->close(reason); });
}

}  // namespace warren
