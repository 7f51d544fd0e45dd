#include "service/worlds/party_request_handler.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/base/chat.hpp"
#include "service/base/replies.hpp"
#include "service/history/reports.hpp"
#include "service/seats/charter.hpp"
#include "service/spectating/spectators.hpp"

namespace warren::service {
namespace {

constexpr std::uint32_t max_go_on_seconds = 600;

}  // namespace

void PartyRequestHandler::say(const std::string& text) {
  if (send_if_refused(check_chat(text)) || !check_chat_rate_limit()) return;
  const wire::Frame chat = chat_frame(sender_.status().name, text, false);
  send_to_players_now(chat);
  if (wishes_of(state_.options(), sender_.account()).chats()) send_to_watchers_now(state_, chat);
}

void PartyRequestHandler::beckon(const v1::Beckon& request) {
  if (request.square() >= map_area)
    return refuse(v1::Refusal::BAD_REQUEST, "That square is off the map.");
  if (!check_chat_rate_limit()) return;
  v1::ServerMessage message;
  v1::Beacon& beacon = *message.mutable_beacon();
  beacon.set_sender(sender_.status().name);
  beacon.set_depth(sender_.status().depth);
  beacon.set_branch(sender_.status().branch);
  beacon.set_square(request.square());
  send_to_players_now(wire::encode_frame(message));
  sender_.player()->send(done_reply());
}

void PartyRequestHandler::survey() {
  sender_.send_to_player(overview_frame(state_.world(), state_.options()));
}

void PartyRequestHandler::note(const v1::Note& request) {
  const LevelId id = level_id_of(request);
  const auto level = state_.world().levels.find(id);
  if (level == state_.world().levels.end() || level->second.is_untrodden)
    return refuse(v1::Refusal::NOT_FOUND, "Nobody has been to that level.");
  if (send_if_refused(check_length(request.text(), max_note_columns)) || !check_chat_rate_limit())
    return;

  v1::WorldOptions options = state_.options();
  auto& notes = *options.mutable_notes();
  if (const auto old = std::ranges::find(notes, id, level_id_of); old != notes.end())
    notes.erase(old);
  if (!request.text().empty()) {
    v1::Note& added = *notes.Add();
    added.set_depth(id.depth);
    added.set_branch(id.branch);
    added.set_text(printable(request.text()));
    added.set_author(sender_.status().name);
  }
  state_.set_options(std::move(options));
  survey();
}

Seat* PartyRequestHandler::govern(const v1::Govern& request) {
  if (const std::string leader = charter_of(state_, context_.settings).leader();
      leader != sender_.status().name) {
    refuse(v1::Refusal::NOT_ALLOWED, fmt::format("That is for {} to decide.", leader));
    return nullptr;
  }
  v1::WorldOptions options = state_.options();
  if (send_if_refused(change_options(request, options))) return nullptr;
  state_.set_options(std::move(options));
  Seat* const removed = request.has_remove() ? state_.seat_named(request.remove()) : nullptr;
  if (removed != nullptr && !removed->has_finished())
    state_.apply(game::Retire{removed->hero(), true}, context_.runtime.now());
  announce_charter(state_, context_.settings, removed);
  sender_.send_to_player(done_reply());
  return removed;
}

// Applies the request to `options` and returns null, or returns a refusal.
wire::Frame PartyRequestHandler::change_options(const v1::Govern& request,
                                                v1::WorldOptions& options) {
  switch (request.kind_case()) {
    case v1::Govern::kLock: options.set_locked(request.lock()); return nullptr;
    case v1::Govern::kRenewInvite:
      if (options.kind() != v1::Charter::PRIVATE)
        return refusal_reply(v1::Refusal::BAD_REQUEST,
                             "Only a private world has an invite to renew.");
      options.set_invite(random_invite(context_.runtime));
      return nullptr;
    case v1::Govern::kRemove: return remove(request.remove(), options);
    case v1::Govern::kGoOnSeconds:
      if (request.go_on_seconds() > max_go_on_seconds) {
        return refusal_reply(v1::Refusal::BAD_REQUEST,
                             fmt::format("The wait is {} seconds at most.", max_go_on_seconds));
      }
      options.set_go_on_seconds(request.go_on_seconds());
      return nullptr;
    case v1::Govern::KIND_NOT_SET: break;
  }
  return refusal_reply(v1::Refusal::BAD_REQUEST, unknown_request_notice);
}

// A player can remove only those who joined later. Otherwise a friend who became leader when the
// founder's connection dropped could remove the founder.
wire::Frame PartyRequestHandler::remove(const std::string& name, v1::WorldOptions& options) {
  const Seat* const seat = state_.seat_named(name);
  if (seat == nullptr || is_removed(options, seat->account()))
    return refusal_reply(v1::Refusal::NOT_FOUND, "No player of this world has that name.");
  if (seat->first_hero() <= sender_.first_hero())
    return refusal_reply(v1::Refusal::NOT_ALLOWED, "You can remove only those who came after you.");
  spdlog::info("{} removes {} from world {}", sender_.status().name, seat->status().name,
               state_.world().name);
  options.add_removed(seat->account());
  if (options.kind() == v1::Charter::PRIVATE) options.set_invite(random_invite(context_.runtime));
  return nullptr;
}

bool PartyRequestHandler::check_chat_rate_limit() {
  return !send_if_refused(check_chat_rate(
      sender_.chat_limiter.try_acquire(chat_rate(context_.settings), context_.runtime.now())));
}

bool PartyRequestHandler::send_if_refused(const wire::Frame& refusal) {
  if (refusal) sender_.player()->send(refusal);
  return refusal != nullptr;
}

void PartyRequestHandler::send_to_players_now(const wire::Frame& frame) {
  for (const auto& [account, seat] : state_.seats()) {
    if (seat.is_connected()) seat.player()->send(frame);
  }
}

void PartyRequestHandler::refuse(v1::Refusal::Reason reason, const std::string& text) {
  sender_.player()->send(refusal_reply(reason, text));
}

void announce_charter(WorldWithSeats& state, const settings::Settings& settings,
                      const Seat* except) {
  v1::ServerMessage message;
  *message.mutable_charter() = charter_of(state, settings);
  const wire::Frame frame = wire::encode_frame(message);
  for (auto& [account, seat] : state.seats()) {
    if (&seat != except) seat.send_to_player(frame);
  }
}

}  // namespace warren::service
