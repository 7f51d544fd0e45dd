#include "service/base/replies.hpp"

#include <spdlog/spdlog.h>

namespace warren::service {

wire::Frame done_reply() {
  v1::ServerMessage message;
  message.mutable_done();
  return wire::encode_frame(message);
}

wire::Frame refusal_reply(v1::Refusal::Reason reason, const std::string& text,
                          v1::Refusal::Remedy remedy) {
  v1::ServerMessage message;
  message.mutable_refusal()->set_reason(reason);
  message.mutable_refusal()->set_text(text);
  message.mutable_refusal()->set_remedy(remedy);
  return wire::encode_frame(message);
}

wire::Frame not_playing_reply() {
  return refusal_reply(v1::Refusal::NOT_PLAYING, "You are not playing a hero.");
}

wire::Frame no_such_name_reply(const std::string& name) {
  return refusal_reply(v1::Refusal::NOT_FOUND, fmt::format("Nobody here is called {}.", name));
}

wire::Frame spent_try_reply(bool is_for_parties) {
  return refusal_reply(
      v1::Refusal::NOT_ALLOWED,
      fmt::format("You have had your try at today's dungeon{}. There is a new one at midnight UTC.",
                  is_for_parties ? " for parties" : ""));
}

wire::Frame summary_reply(const std::vector<std::string>& lines) {
  v1::ServerMessage message;
  message.mutable_summary()->mutable_lines()->Assign(lines.begin(), lines.end());
  return wire::encode_frame(message);
}

wire::Frame store_error_reply(const std::string& error) {
  spdlog::error("the store failed a request: {}", error);
  return refusal_reply(v1::Refusal::UNAVAILABLE,
                       "The server cannot use its disk just now. Nothing is lost; try again soon.");
}

void disconnect(Outbox& outbox, v1::Goodbye::Reason reason, const std::string& text) {
  v1::ServerMessage message;
  message.mutable_goodbye()->set_reason(reason);
  message.mutable_goodbye()->set_text(text);
  outbox.send(wire::encode_frame(message));
  outbox.close(text);
}

void refuse_ticket(store::Store& store, const Caller& caller, const std::string& ticket) {
  store.find_score(ticket, [caller](const store::StoreResult<std::optional<store::Score>>& found) {
    if (found.error) {
      caller.outbox->send(store_error_reply(*found.error));
    } else if (const std::optional<store::Score>& score = found.value) {
      caller.outbox->send(
          refusal_reply(v1::Refusal::GAME_OVER,
                        fmt::format("That game is over. {}: {}, on turn {}. Score: {}.",
                                    score->name, score->cause, score->turns, score->points)));
    } else {
      caller.outbox->send(
          refusal_reply(v1::Refusal::NOT_FOUND,
                        "This server no longer has your hero. Its host may have deleted "
                        "the world, or restored a backup."));
    }
  });
}

}  // namespace warren::service
