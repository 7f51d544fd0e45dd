#include "service/history/view_stream.hpp"

#include <array>
#include <utility>

#include "warren/v1/wire.pb.h"
#include "wire/diff.hpp"

namespace warren::service {
namespace {

// An update is built on the stack, as far as it fits in this much.
constexpr std::size_t usual_message_bytes = 16'384;

}  // namespace

wire::Frame ViewStream::advance(ViewChanges&& changes, const std::vector<std::string>& messages,
                                const std::vector<Flight>& flights) {
  alignas(std::max_align_t) std::array<char, usual_message_bytes> memory;
  google::protobuf::Arena arena(memory.data(), memory.size());
  v1::ServerMessage& message = *v1::ServerMessage::default_instance().New(&arena);
  v1::Update& made = *message.mutable_update();
  wire::write_changes(view_, changes, *made.mutable_diff());
  apply_changes(view_, std::move(changes));
  add_to_log(messages, *made.mutable_diff());
  if (made.diff().ByteSizeLong() == 0) return nullptr;

  made.set_number(++number_);
  wire::write_flights(flights, made);
  keyframe_.reset();
  return wire::encode_frame(message);
}

void ViewStream::add_to_log(const std::vector<std::string>& messages, v1::ViewDiff& change) {
  std::vector<Message>& log = view_.log;
  const std::size_t added = std::min(messages.size(), max_log_messages);
  const std::size_t room = std::exchange(keeps_log_, true) ? max_log_messages - added : 0;
  const std::size_t dropped = log.size() - std::min(log.size(), room);
  log.erase(log.begin(), log.begin() + static_cast<std::ptrdiff_t>(dropped));
  for (const std::string& text : std::span(messages).last(added))
    log.push_back({text, view_.status.turn});
  wire::write_log(dropped, std::span(log).last(added), change);
}

wire::Frame ViewStream::keyframe() const {
  if (!keyframe_) {
    v1::ServerMessage message;
    *message.mutable_update() = saved();
    keyframe_ = wire::encode_frame(message);
  }
  return keyframe_;
}

void ViewStream::follow(const wire::Frame& update) {
  v1::ServerMessage message;
  wire::decode_frame(update, message);
  restore(message.update());
}

v1::Update ViewStream::saved() const {
  v1::Update whole;
  whole.set_number(number_);
  whole.set_keyframe(true);
  *whole.mutable_diff() = wire::diff({}, view_);
  return whole;
}

void ViewStream::restore(const v1::Update& saved) {
  view_ = wire::patch(saved.keyframe() ? View{} : std::move(view_), saved.diff());
  keyframe_.reset();
  number_ = saved.number();
}

}  // namespace warren::service
