#include "service/worlds/party_request_handler.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "service/base/chat.hpp"
#include "service/base/replies.hpp"
#include "service/history/reports.hpp"
#include "service/seats/charter.hpp"
#include "service/spectating/spectators.hpp"
#include "wire/diff.hpp"

namespace warren::service {

void PartyRequestHandler::say(const std::string& text) {
  if (send_if_refused(check_chat(text)) || !check_chat_rate_limit()) return;
  const wire::Frame chat = chat_frame(sender_.name(), text, false);
  send_to_players_now(chat);
  if (wishes_of(state_.options(), sender_.account()).chats()) send_to_watchers_now(state_, chat);
}

void PartyRequestHandler::beckon(const v1::Beckon& request) {
  if (request.square() >= map_area)
    return refuse(v1::Refusal::BAD_REQUEST, "That square is off the map.");
  if (!check_chat_rate_limit()) return;
  v1::ServerMessage message;
  v1::Beacon& beacon = *message.mutable_beacon();
  beacon.set_sender(sender_.name());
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
  const game::Levels& levels = state_.world().levels;
  if (!levels.contains(id) || levels.at(id).is_untrodden)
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
    added.set_author(sender_.name());
  }
  state_.set_options(std::move(options));
  survey();
}

void PartyRequestHandler::inspect(const std::string& name) {
  const Seat* const seat = state_.seat_named(name);
  if (seat == nullptr || !seat->is_in_party())
    return refuse(v1::Refusal::NOT_FOUND, "No living hero of the party has that name.");
  const View& view = seat->view();
  v1::ServerMessage message;
  message.mutable_inspection()->set_name(view.status.name);
  *message.mutable_inspection()->mutable_view() = wire::diff({}, {.status = view.status,
                                                                  .pack = view.pack,
                                                                  .abilities = view.abilities,
                                                                  .character = view.character});
  sender_.send_to_player(wire::encode_frame(message));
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
