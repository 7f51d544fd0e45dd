#include "service/base/chat.hpp"

#include <fmt/format.h>

#include "core/action.hpp"
#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "wire/send_rate.hpp"

namespace warren::service {

wire::Frame check_length(const std::string& text, int max_columns) {
  constexpr std::size_t max_bytes_in_a_column = 4;
  if (text.size() <= max_columns * max_bytes_in_a_column && columns_of(text) <= max_columns)
    return nullptr;
  return refusal_reply(v1::Refusal::BAD_REQUEST,
                       fmt::format("That can be {} characters at most.", max_columns));
}

wire::Frame check_chat(const std::string& text) {
  if (columns_of(text) == 0)
    return refusal_reply(v1::Refusal::BAD_REQUEST, "A message cannot be empty.");
  return check_length(text, max_chat_columns);
}

Rate chat_rate(const settings::Settings& settings) {
  return wire::command_rate(settings.chat_per_second, wire::server_burst_seconds);
}

wire::Frame check_chat_rate(Duration wait) {
  if (wait == Duration::zero()) return nullptr;
  return refusal_reply(
      v1::Refusal::TOO_FAST,
      fmt::format("That was not sent: you are chatting too fast. Wait {}.", duration_text(wait)));
}

wire::Frame chat_frame(const std::string& sender, const std::string& text, bool from_watcher) {
  v1::ServerMessage message;
  message.mutable_chat()->set_sender(sender);
  message.mutable_chat()->set_text(printable(text));
  message.mutable_chat()->set_from_watcher(from_watcher);
  return wire::encode_frame(message);
}

}  // namespace warren::service
