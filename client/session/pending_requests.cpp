#include "session/pending_requests.hpp"

#include <algorithm>
#include <utility>

namespace warren::client {
namespace {

bool could_answer(const v1::ServerMessage& reply, const v1::ClientMessage& request) {
  // NOT_PLAYING answers only a request to a world, and none of those comes through here.
  if (reply.has_refusal()) return reply.refusal().reason() != v1::Refusal::NOT_PLAYING;
  switch (request.kind_case()) {
    case v1::ClientMessage::kSignIn: return reply.has_signed_in();
    case v1::ClientMessage::kListGames: return reply.has_game_list();
    case v1::ClientMessage::kListScores: return reply.has_score_list();
    case v1::ClientMessage::kGetSummary: return reply.has_summary();
    case v1::ClientMessage::kMakeCode: return reply.has_code();
    case v1::ClientMessage::kGetProfile: return reply.has_profile();
    case v1::ClientMessage::kGetReport: return reply.has_report();
    case v1::ClientMessage::kListEvents: return reply.has_event_list();
    case v1::ClientMessage::kGetEvent: return reply.has_event_page();
    default: return false;
  }
}

}  // namespace

void PendingRequests::sign_in(const std::string& name) {
  server_.sign_in(name);
  if (server_.is_connected()) pending_.emplace_back().request.mutable_sign_in();
}

bool PendingRequests::receive(const v1::ServerMessage& message) {
  const auto answered = std::ranges::find_if(
      pending_, [&](const Pending& one) { return could_answer(message, one.request); });
  if (answered == pending_.end()) return false;
  const Handler handler = std::move(answered->handler);
  pending_.erase(answered);
  if (handler) handler(message);
  return handler != nullptr;
}

void PendingRequests::on_connected(const std::function<void()>& first) {
  std::deque<Pending> lost = std::exchange(pending_, {});
  first();
  for (Pending& one : lost) {
    if (one.is_resent) send(std::move(one));
  }
}

void PendingRequests::send(Pending pending) {
  server_.send(pending.request);
  if (server_.is_connected() || pending.is_resent) pending_.push_back(std::move(pending));
}

}  // namespace warren::client
