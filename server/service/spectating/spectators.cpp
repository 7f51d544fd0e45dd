#include "service/spectating/spectators.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/base/chat.hpp"

namespace warren {
namespace {

constexpr int max_listed_names = 100;
// Each message goes to every watcher, so a crowd's chat must not become the world's main work.
constexpr Rate chat_of_a_crowd{30, std::chrono::milliseconds(200)};

Frame problem_with(const v1::Wishes& wishes) {
  if (!v1::Wishes::Visibility_IsValid(wishes.visibility()))
    return refusal(v1::Refusal::BAD_REQUEST, "A game is shown to ANYBODY, NAMES or the PARTY.");
  if (wishes.delay_seconds() > max_delay_seconds) {
    return refusal(v1::Refusal::BAD_REQUEST,
                   fmt::format("The delay is {} seconds at most.", max_delay_seconds));
  }
  for (const auto* names : {&wishes.barred(), &wishes.muted()}) {
    if (names->size() > max_listed_names) {
      return refusal(v1::Refusal::FULL,
                     fmt::format("You can bar or mute {} names at most. Make the game private.",
                                 max_listed_names));
    }
    for (const std::string& name : *names) {
      if (const auto problem = name_problem(name)) return refusal(v1::Refusal::BAD_NAME, *problem);
    }
  }
  return nullptr;
}

bool is_muted(const v1::Customs& customs, const std::string& folded_name) {
  return std::ranges::any_of(customs.wishers(), [&](const v1::Customs::Wisher& wisher) {
    return std::ranges::any_of(wisher.wishes().muted(), [&](const std::string& name) {
      return folded(name) == folded_name;
    });
  });
}

}  // namespace

Seat* Gallery::admit(const std::shared_ptr<Outbox>& outbox, const Viewer& viewer,
                     const std::string& player) {
  Seat* const seat = state_.seat_named(player);
  const Permit allowed = permit(state_.audience(), viewer, host_.machine.now());
  if (!allowed.is_given()) {
    outbox->send(refusal(v1::Refusal::NOT_ALLOWED, allowed.objection));
    return nullptr;
  }
  if (seat == nullptr) {
    outbox->send(refusal(v1::Refusal::NOT_FOUND, "That game has just ended."));
    return nullptr;
  }
  Broadcast& broadcast = seat->broadcast();
  broadcast.release(host_.machine.now());
  broadcast.admit(outbox, viewer);
  return seat;
}

void Gallery::say(Outbox& outbox, const Viewer& speaker, const std::string& text) {
  if (const Frame objection = objection_to_speech(speaker, text)) return outbox.send(objection);
  const Frame chat = chat_frame(speaker.name, text, true);
  for (const auto& [account, seat] : state_.seats()) {
    if (seat.is_connected() && wishes_of(state_.customs(), account).chats())
      seat.player()->send(chat);
  }
  tell_watchers_now(state_, chat);
}

Frame Gallery::objection_to_speech(const Viewer& speaker, const std::string& text) {
  if (speaker.account.empty())
    return refusal(v1::Refusal::NOT_SIGNED_IN, "To chat, sign in before you watch.");
  if (is_muted(state_.customs(), folded_name_in(speaker.account)))
    return refusal(v1::Refusal::NOT_ALLOWED, "A player of this game has muted you.");
  if (Frame objection = objection_to_chat(text)) return objection;
  const Instant now = host_.machine.now();
  if (Frame objection = objection_to_haste(
          chat_by_account_.spend(speaker.account, chat_rate(host_.settings), now)))
    return objection;
  if (chat_of_all_.spend(chat_of_a_crowd, now) == Duration::zero()) return nullptr;
  return refusal(v1::Refusal::TOO_FAST, "That was not sent: too many are talking at once.");
}

void Gallery::usher(Seat& player, v1::Wishes wishes) {
  if (const Frame problem = problem_with(wishes)) return player.player()->send(problem);
  wishes.DiscardUnknownFields();
  v1::Customs::Wisher wisher;
  wisher.set_account(player.account());
  *wisher.mutable_wishes() = std::move(wishes);
  state_.set_wishes(wisher);
  tell_players();
  player.send_to_player(done());
}

Gallery::Outboxes Gallery::show_out_the_unwanted() {
  Outboxes unwanted;
  for (auto& [account, seat] : state_.seats()) {
    for (const auto& [outbox, viewer] : Broadcast::Watchers(seat.broadcast().watchers())) {
      const Permit allowed = permit(state_.audience(), viewer, host_.machine.now());
      if (allowed.is_given()) continue;
      v1::ServerMessage message;
      message.mutable_left()->set_text(allowed.objection);
      outgoing_.then([to = outbox, left = encode_frame(message)] { to->send(left); });
      seat.broadcast().remove(outbox);
      unwanted.push_back(outbox);
    }
  }
  return unwanted;
}

v1::Spectators Gallery::spectators_for(const std::string& account) {
  v1::Spectators spectators = count_spectators();
  if (spectators.SerializeAsString() != told_) tell_players();
  *spectators.mutable_own() = wishes_of(state_.customs(), account);
  return spectators;
}

v1::Spectators Gallery::count_spectators() const {
  v1::Spectators spectators;
  std::set<std::string> names;
  for (const auto& [account, seat] : state_.seats()) {
    for (const auto& [outbox, viewer] : seat.broadcast().watchers()) {
      spectators.set_count(spectators.count() + 1);
      if (!viewer.name.empty()) names.insert(viewer.name);
    }
  }
  for (const std::string& name : names) {
    if (spectators.names_size() < max_listed_names) spectators.add_names(name);
  }
  spectators.set_visibility(state_.audience().visibility());
  spectators.set_delay_seconds(state_.audience().delay_seconds());
  return spectators;
}

void Gallery::tell_players() {
  v1::ServerMessage message;
  *message.mutable_spectators() = count_spectators();
  told_ = message.spectators().SerializeAsString();
  for (auto& [account, seat] : state_.seats()) {
    if (!seat.is_connected()) continue;
    *message.mutable_spectators()->mutable_own() = wishes_of(state_.customs(), account);
    seat.send_to_player(encode_frame(message));
  }
}

std::optional<Instant> Gallery::review(bool is_pressing) {
  const Instant now = host_.machine.now();
  std::optional<Instant> next;
  for (auto& [account, seat] : state_.seats()) {
    seat.broadcast().release(now);
    next = earlier_of(next, seat.broadcast().next_release());
  }
  if (!is_pressing && reported_at_ <= now && now < reported_at_ + report_interval)
    return earlier_of(next, reported_at_ + report_interval);
  reported_at_ = now;
  report();
  return next;
}

void Gallery::report() {
  // A crowd takes long to count, so that is done only if the result can be new.
  Grounds grounds{0, state_.audience().visibility(), state_.audience().delay_seconds()};
  for (const auto& [account, seat] : state_.seats())
    grounds.comings_and_goings += seat.broadcast().comings_and_goings();
  if (std::exchange(counted_on_, grounds) != grounds &&
      count_spectators().SerializeAsString() != told_)
    tell_players();
  std::vector<Bulletin> bulletins;
  for (const auto& [account, seat] : state_.seats()) {
    if (!seems_alive(seat)) continue;
    Bulletin& bulletin = bulletins.emplace_back(
        bulletin_of(seat, std::chrono::seconds(state_.audience().delay_seconds())));
    // Watchers may still see a hero whose player has started another, and so a new career.
    const auto last = std::ranges::find(reported_, bulletin.recording, &Bulletin::recording);
    if (bulletin.milestone.empty() && last != reported_.end()) bulletin.milestone = last->milestone;
  }
  if (bulletins == reported_) return;
  reported_ = bulletins;
  report_(std::move(bulletins));
}

bool Gallery::holds_updates() const {
  return std::ranges::any_of(state_.seats(), [](const auto& entry) {
    return entry.second.broadcast().next_release().has_value();
  });
}

void tell_watchers_now(const SeatedWorld& state, const Frame& chat) {
  for (const auto& [account, seat] : state.seats()) {
    for (const auto& [outbox, viewer] : seat.broadcast().watchers()) outbox->relay(chat);
  }
}

}  // namespace warren
