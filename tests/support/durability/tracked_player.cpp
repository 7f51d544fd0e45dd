#include "support/durability/tracked_player.hpp"

#include <fmt/core.h>

#include "wire/actions.hpp"
#include "wire/diff.hpp"
#include "wire/frames.hpp"

namespace warren::service {

std::size_t digest_of(const View& view) {
  return std::hash<std::string>{}(wire::diff({}, view).SerializeAsString());
}

TrackedPlayer::TrackedPlayer(std::string name, std::string world, int seed)
    : options_{std::move(name), world, "fighter", std::move(world)},
      rng_(game::derive_key(options_.name, std::to_string(seed))) {
  session_.emplace(*this, options_);
}

void TrackedPlayer::receive(const v1::ServerMessage& message) {
  if (message.has_welcome()) {
    is_welcomed_ = true;
    session_->on_connected();
  }
  if (message.has_playing() &&
      std::exchange(ticket_, message.playing().ticket()) != message.playing().ticket()) {
    last_update_ = 0;
    bot_ = {};
    moves_to_live_ = rng_.between(50, 700);
  }
  if (message.has_answer()) {
    const v1::Answer& answer = message.answer();
    const auto [known, is_new] =
        memory.answers.try_emplace({ticket_, answer.command()}, answer.outcome());
    if (!is_new)
      memory.complaints.push_back(fmt::format("command {} was answered twice", answer.command()));
    if (answer.outcome() == v1::Answer::REFUSED) bot_.on_refusal();
  }
  session_->receive(message);
  if (message.has_update()) record_update(message.update());

  if (const std::optional<v1::Refusal> refusal = session_->refusal()) {
    const bool is_too_busy = refusal->reason() == v1::Refusal::FULL &&
                             refusal->text().find("too busy") != std::string::npos;
    if (refusal->reason() != v1::Refusal::GAME_OVER && !(is_too_busy && expects_overload))
      memory.complaints.push_back(refusal->text());
    session_.emplace(*this, options_).on_connected();
  }
}

void TrackedPlayer::record_update(const v1::Update& update) {
  const View& view = session_->copy().view();
  if (std::exchange(last_update_, update.number()) > update.number()) {
    memory.complaints.push_back(fmt::format("its view went back to update {}", update.number()));
  }
  const std::size_t digest = digest_of(view);
  if (memory.views.try_emplace({ticket_, update.number()}, digest).first->second != digest) {
    memory.complaints.push_back(fmt::format("update {} changed", update.number()));
  }
  if (is_finished(view.status.standing)) memory.scores[ticket_] = view.ending.score;
}

void TrackedPlayer::play() {
  if (!session_->is_seated()) return;
  if (is_finished(session_->copy().standing())) {
    if (is_settled()) session_->ask_for_new_hero();
    return;
  }
  const bool types_ahead = session_->unanswered().size() < 3 && rng_.one_in(10);
  const bool has_a_move = session_->copy().standing() != Standing::waiting || session_->may_go_on();
  if ((is_settled() && has_a_move) || types_ahead) static_cast<void>(session_->send(choose()));
}

v1::Command TrackedPlayer::choose() {
  v1::Command command;
  const View& view = session_->copy().view();
  if (session_->may_go_on() && is_settled()) {
    command.mutable_go_on();
  } else if (--moves_to_live_ < 0 || !is_settled() || view.status.standing != Standing::to_move) {
    wire::write_action(Search{}, *command.mutable_action());
  } else if (const std::optional<Give> gift = choose_gift()) {
    wire::write_action(*gift, *command.mutable_action());
  } else if (const auto stairs = view.find(Terrain::stairs_down); stairs && stairs == view.self()) {
    wire::write_action(GoDown{}, *command.mutable_action());
  } else if (rng_.one_in(8)) {
    wire::write_journey(stairs ? Journey(Travel{*stairs}) : Explore{}, *command.mutable_journey());
  } else {
    bot_.stop_waiting();
    wire::write_action(bot_.choose(view).value_or(Search{}), *command.mutable_action());
  }
  return command;
}

std::optional<Give> TrackedPlayer::choose_gift() {
  const View& view = session_->copy().view();
  std::vector<Give> gifts;
  for (const Direction way : all_directions) {
    if (!view.self() || !view.has_companion_at(*view.self() + way)) continue;
    for (const auto& [letter, entry] : view.pack) {
      if (!entry.in_use) gifts.push_back({letter, way, 1});
    }
  }
  if (gifts.empty() || !rng_.one_in(4)) return std::nullopt;
  return rng_.pick(gifts);
}

void TrackedPlayer::send(const v1::ClientMessage& message) {
  if (message.has_command())
    memory.commands[{ticket_, message.command().number()}] = message.command();
  if (is_welcomed_) sender_(message);
}

void TrackedPlayer::sign_in(const std::string& name) {
  v1::ClientMessage message;
  message.mutable_sign_in()->set_name(name);
  message.mutable_sign_in()->set_key(std::string(wire::name_key_bytes, 'k'));
  send(message);
}

std::deque<TrackedPlayer> three_parties() {
  std::deque<TrackedPlayer> players;
  for (const auto& [name, world] :
       {std::pair{"Ada", "a"}, {"Bo", "a"}, {"Cy", "a"}, {"Di", "b"}, {"Ed", "b"}, {"Flo", "c"}}) {
    players.emplace_back(name, world, 0);
  }
  return players;
}

}  // namespace warren::service
