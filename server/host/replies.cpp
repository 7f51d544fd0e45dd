#include "host/replies.hpp"

namespace warren {

Frame refusal(v1::Refusal::Reason reason, const std::string& text) {
  v1::ServerMessage message;
  message.mutable_refusal()->set_reason(reason);
  message.mutable_refusal()->set_text(text);
  return encode_frame(message);
}

Frame goodbye(v1::Goodbye::Reason reason, const std::string& text) {
  v1::ServerMessage message;
  message.mutable_goodbye()->set_reason(reason);
  message.mutable_goodbye()->set_text(text);
  return encode_frame(message);
}

}  // namespace warren
