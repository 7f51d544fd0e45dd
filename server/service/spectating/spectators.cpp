#include "service/spectating/spectators.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "service/base/chat.hpp"
#include "service/base/replies.hpp"
#include "service/seats/leadership.hpp"

namespace warren::service {
namespace {

constexpr int max_listed_names = 100;
// Each message goes to every watcher, so a crowd's chat must not become the world's main work.
constexpr Rate total_chat_rate{30, std::chrono::milliseconds(200)};

wire::Frame check_wishes(const v1::Wishes& wishes) {
  if (!v1::Wishes::Visibility_IsValid(wishes.visibility()))
    return refusal_reply(v1::Refusal::BAD_REQUEST,
                         "A game is shown to ANYBODY, NAMES or the PARTY.");
  if (wishes.delay_seconds() > max_delay_seconds) {
    return refusal_reply(v1::Refusal::BAD_REQUEST,
                         fmt::format("The delay is {} seconds at most.", max_delay_seconds));
  }
  for (const auto* names : {&wishes.barred(), &wishes.muted(), &wishes.guests()}) {
    if (names->size() > max_listed_names) {
      return refusal_reply(v1::Refusal::FULL,
                           fmt::format("You can bar, mute or invite {} names at most. Change who "
                                       "the game is shown to instead.",
                                       max_listed_names));
    }
    for (const std::string& name : *names) {
      if (const auto problem = name_problem(name))
        return refusal_reply(v1::Refusal::BAD_NAME, *problem);
    }
  }
  return nullptr;
}

bool is_muted(const v1::WorldOptions& options, const std::string& folded_name) {
  return std::ranges::any_of(options.wishers(), [&](const v1::WorldOptions::Wisher& wisher) {
    return std::ranges::any_of(wisher.wishes().muted(), [&](const std::string& name) {
      return fold_name(name) == folded_name;
    });
  });
}

}  // namespace

Seat* Spectators::admit(const std::shared_ptr<Outbox>& outbox, const Viewer& viewer,
                        const std::string& player) {
  Seat* const seat = state_.seat_named(player);
  const WatchPermission permission =
      watch_permission(state_.audience(), viewer, context_.runtime.now());
  if (!permission.is_granted()) {
    outbox->send(refusal_reply(v1::Refusal::NOT_ALLOWED, permission.denial));
    return nullptr;
  }
  if (seat == nullptr) {
    outbox->send(refusal_reply(v1::Refusal::NOT_FOUND, "That game has just ended."));
    return nullptr;
  }
  SpectatorFeed& feed = seat->feed();
  feed.release(context_.runtime.now());
  feed.add(outbox, viewer);
  return seat;
}

void Spectators::say(Outbox& outbox, const Viewer& speaker, const std::string& text) {
  if (const wire::Frame refusal = check_watcher_chat(speaker, text)) return outbox.send(refusal);
  const wire::Frame chat = chat_frame(speaker.name, text, true);
  for (const auto& [account, seat] : state_.seats()) {
    if (seat.is_connected() && wishes_of(state_.options(), account).chats())
      seat.player()->send(chat);
  }
  send_to_watchers_now(state_, chat);
}

wire::Frame Spectators::check_watcher_chat(const Viewer& speaker, const std::string& text) {
  if (speaker.account.empty())
    return refusal_reply(v1::Refusal::NOT_SIGNED_IN, "To chat, sign in before you watch.");
  if (is_muted(state_.options(), fold_name(speaker.name)))
    return refusal_reply(v1::Refusal::NOT_ALLOWED, "A player of this game has muted you.");
  if (wire::Frame refusal = check_chat(text)) return refusal;
  const Instant now = context_.runtime.now();
  if (wire::Frame refusal = check_chat_rate(
          chat_by_account_.try_acquire(speaker.account, chat_rate(context_.settings), now)))
    return refusal;
  if (total_chat_.try_acquire(total_chat_rate, now) == Duration::zero()) return nullptr;
  return refusal_reply(v1::Refusal::TOO_FAST, "That was not sent: too many are talking at once.");
}

void Spectators::set_wishes(Seat& player, v1::Wishes wishes) {
  if (const wire::Frame refusal = check_wishes(wishes)) return player.player()->send(refusal);
  wishes.DiscardUnknownFields();
  v1::WorldOptions::Wisher wisher;
  wisher.set_account(player.account());
  *wisher.mutable_wishes() = std::move(wishes);
  state_.set_wishes(wisher);
  send_counts_to_players();
  player.send_to_player(done_reply());
}

void Spectators::keep_watchers_as_guests() {
  std::set<std::string> names;
  for (const auto& [account, seat] : state_.seats()) {
    for (const auto& [outbox, viewer] : seat.feed().watchers()) {
      if (!viewer.account.empty() &&
          watch_permission(state_.audience(), viewer, context_.runtime.now()).is_secret)
        names.insert(viewer.name);
    }
  }
  if (names.empty()) return;

  const std::string& founder = governors_of(state_).at(0)->account();
  const auto& wishers = state_.options().wishers();
  const auto old = std::ranges::find(wishers, founder, &v1::WorldOptions::Wisher::account);
  v1::WorldOptions::Wisher wisher = old == wishers.end() ? v1::WorldOptions::Wisher{} : *old;
  wisher.set_account(founder);
  for (const std::string& name : names) {
    if (wisher.wishes().guests_size() < max_listed_names) wisher.mutable_wishes()->add_guests(name);
  }
  state_.set_wishes(wisher);
}

Spectators::Outboxes Spectators::remove_unauthorised() {
  Outboxes removed;
  for (auto& [account, seat] : state_.seats()) {
    for (const auto& [outbox, viewer] : SpectatorFeed::Watchers(seat.feed().watchers())) {
      const WatchPermission permission =
          watch_permission(state_.audience(), viewer, context_.runtime.now());
      if (permission.is_granted()) continue;
      v1::ServerMessage message;
      message.mutable_left()->set_text(permission.denial);
      output_.after_batch([to = outbox, left = wire::encode_frame(message)] { to->send(left); });
      seat.feed().remove(outbox);
      removed.push_back(outbox);
    }
  }
  return removed;
}

v1::Spectators Spectators::spectators_for(const std::string& account) {
  v1::Spectators spectators = count_spectators();
  if (spectators.SerializeAsString() != last_sent_) send_counts_to_players();
  *spectators.mutable_own() = wishes_of(state_.options(), account);
  return spectators;
}

v1::Spectators Spectators::count_spectators() const {
  v1::Spectators spectators;
  std::set<std::string> names;
  for (const auto& [account, seat] : state_.seats()) {
    for (const auto& [outbox, viewer] : seat.feed().watchers()) {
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

void Spectators::send_counts_to_players() {
  v1::ServerMessage message;
  *message.mutable_spectators() = count_spectators();
  last_sent_ = message.spectators().SerializeAsString();
  for (auto& [account, seat] : state_.seats()) {
    if (!seat.is_connected()) continue;
    *message.mutable_spectators()->mutable_own() = wishes_of(state_.options(), account);
    seat.send_to_player(wire::encode_frame(message));
  }
}

std::optional<Instant> Spectators::update(bool is_urgent) {
  const Instant now = context_.runtime.now();
  std::optional<Instant> next;
  for (auto& [account, seat] : state_.seats()) {
    seat.feed().release(now);
    next = earlier_of(next, seat.feed().next_release());
  }
  if (!is_urgent && reported_at_ <= now && now < reported_at_ + report_interval)
    return earlier_of(next, reported_at_ + report_interval);
  reported_at_ = now;
  report();
  return next;
}

void Spectators::report() {
  // Counting many watchers takes long, so it is done only if the result may have changed.
  CountInputs inputs{0, state_.audience().visibility(), state_.audience().delay_seconds()};
  for (const auto& [account, seat] : state_.seats())
    inputs.membership_changes += seat.feed().membership_changes();
  if (std::exchange(last_inputs_, inputs) != inputs &&
      count_spectators().SerializeAsString() != last_sent_)
    send_counts_to_players();
  std::vector<HeroStatus> hero_statuses;
  for (const auto& [account, seat] : state_.seats()) {
    if (seat.is_companion() || seat.is_suspended() || !is_alive_to_watchers(seat)) continue;
    HeroStatus& hero_status = hero_statuses.emplace_back(
        hero_status_of(seat, std::chrono::seconds(state_.audience().delay_seconds())));
    // Watchers may still see a hero whose player has started another. The seat then has the new
    // hero's history, so the old hero keeps the milestone that was last reported.
    const auto last = std::ranges::find(reported_, hero_status.recording, &HeroStatus::recording);
    if (hero_status.milestone.empty() && last != reported_.end())
      hero_status.milestone = last->milestone;
  }
  if (hero_statuses == reported_) return;
  reported_ = hero_statuses;
  report_(std::move(hero_statuses));
}

bool Spectators::has_delayed_updates() const {
  return std::ranges::any_of(state_.seats(), [](const auto& entry) {
    return entry.second.feed().next_release().has_value();
  });
}

void send_to_watchers_now(const WorldWithSeats& state, const wire::Frame& chat) {
  for (const auto& [account, seat] : state.seats()) {
    for (const auto& [outbox, viewer] : seat.feed().watchers()) outbox->send_low_priority(chat);
  }
}

}  // namespace warren::service
