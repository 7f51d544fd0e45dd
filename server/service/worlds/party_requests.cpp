#include "service/worlds/party_requests.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/seats/charter.hpp"
#include "service/base/replies.hpp"
#include "service/history/reports.hpp"
#include "service/base/chat.hpp"
#include "service/spectating/spectators.hpp"

namespace warren {
namespace {

constexpr std::uint32_t max_go_on_seconds = 600;

}  // namespace

void Company::say(const std::string& text) {
  if (refuses(objection_to_chat(text)) || !has_breath()) return;
  const Frame chat = chat_frame(asker_.status().name, text, false);
  tell_all_now(chat);
  if (wishes_of(state_.customs(), asker_.account()).chats()) tell_watchers_now(state_, chat);
}

void Company::beckon(const v1::Beckon& request) {
  if (request.square() >= map_area)
    return refuse(v1::Refusal::BAD_REQUEST, "That square is off the map.");
  if (!has_breath()) return;
  v1::ServerMessage message;
  v1::Beacon& beacon = *message.mutable_beacon();
  beacon.set_sender(asker_.status().name);
  beacon.set_depth(asker_.status().depth);
  beacon.set_square(request.square());
  tell_all_now(encode_frame(message));
  asker_.player()->send(done());
}

void Company::survey() { asker_.send_to_player(overview_frame(state_.world(), state_.customs())); }

void Company::note(const v1::Note& request) {
  const auto level = state_.world().levels.find(request.depth());
  if (level == state_.world().levels.end() || level->second.is_untrodden)
    return refuse(v1::Refusal::NOT_FOUND, "Nobody has been to that level.");
  if (refuses(objection_to_length(request.text(), max_note_columns)) || !has_breath()) return;

  v1::Customs customs = state_.customs();
  auto& notes = *customs.mutable_notes();
  if (const auto old = std::ranges::find(notes, request.depth(), &v1::Note::depth);
      old != notes.end())
    notes.erase(old);
  if (!request.text().empty()) {
    v1::Note& added = *notes.Add();
    added.set_depth(request.depth());
    added.set_text(printable(request.text()));
    added.set_author(asker_.status().name);
  }
  state_.set_customs(std::move(customs));
  survey();
}

Seat* Company::govern(const v1::Govern& request) {
  if (const std::string leader = charter_of(state_, host_.settings).leader();
      leader != asker_.status().name) {
    refuse(v1::Refusal::NOT_ALLOWED, fmt::format("That is for {} to decide.", leader));
    return nullptr;
  }
  v1::Customs customs = state_.customs();
  if (refuses(amend(request, customs))) return nullptr;
  state_.set_customs(std::move(customs));
  Seat* const removed = request.has_remove() ? state_.seat_named(request.remove()) : nullptr;
  if (removed != nullptr && !removed->has_finished())
    state_.apply(Retire{removed->hero(), true}, host_.machine.now());
  announce_charter(state_, host_.settings, removed);
  asker_.send_to_player(done());
  return removed;
}

// A refusal, or null if it has changed the customs.
Frame Company::amend(const v1::Govern& request, v1::Customs& customs) {
  switch (request.kind_case()) {
    case v1::Govern::kLock: customs.set_locked(request.lock()); return nullptr;
    case v1::Govern::kRenewInvite:
      if (customs.kind() != v1::Charter::PRIVATE)
        return refusal(v1::Refusal::BAD_REQUEST, "Only a private world has an invite to renew.");
      customs.set_invite(random_invite(host_.machine));
      return nullptr;
    case v1::Govern::kRemove: return remove(request.remove(), customs);
    case v1::Govern::kGoOnSeconds:
      if (request.go_on_seconds() > max_go_on_seconds) {
        return refusal(v1::Refusal::BAD_REQUEST,
                       fmt::format("The wait is {} seconds at most.", max_go_on_seconds));
      }
      customs.set_go_on_seconds(request.go_on_seconds());
      return nullptr;
    case v1::Govern::KIND_NOT_SET: break;
  }
  return refusal(v1::Refusal::BAD_REQUEST, unknown_request_notice);
}

// Or a founder's dropped link would be all that a friend needed to be rid of them.
Frame Company::remove(const std::string& name, v1::Customs& customs) {
  const Seat* const seat = state_.seat_named(name);
  if (seat == nullptr || is_removed(customs, seat->account()))
    return refusal(v1::Refusal::NOT_FOUND, "No player of this world has that name.");
  if (seat->first_hero() <= asker_.first_hero())
    return refusal(v1::Refusal::NOT_ALLOWED, "You can remove only those who came after you.");
  spdlog::info("{} removes {} from world {}", asker_.status().name, seat->status().name,
               state_.world().name);
  customs.add_removed(seat->account());
  if (customs.kind() == v1::Charter::PRIVATE) customs.set_invite(random_invite(host_.machine));
  return nullptr;
}

bool Company::has_breath() {
  return !refuses(
      objection_to_haste(asker_.chat.spend(chat_rate(host_.settings), host_.machine.now())));
}

bool Company::refuses(const Frame& objection) {
  if (objection) asker_.player()->send(objection);
  return objection != nullptr;
}

void Company::tell_all_now(const Frame& frame) {
  for (const auto& [account, seat] : state_.seats()) {
    if (seat.is_connected()) seat.player()->send(frame);
  }
}

void Company::refuse(v1::Refusal::Reason reason, const std::string& text) {
  asker_.player()->send(refusal(reason, text));
}

void announce_charter(SeatedWorld& state, const Settings& settings, const Seat* except) {
  v1::ServerMessage message;
  *message.mutable_charter() = charter_of(state, settings);
  const Frame frame = encode_frame(message);
  for (auto& [account, seat] : state.seats()) {
    if (&seat != except) seat.send_to_player(frame);
  }
}

}  // namespace warren
