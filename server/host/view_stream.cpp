#include "host/view_stream.hpp"

#include <utility>

#include "warren/v1/wire.pb.h"
#include "wire/diff.hpp"

namespace warren {
namespace {

v1::Update update(std::uint64_t number, bool is_keyframe, v1::ViewDiff change) {
  v1::Update made;
  made.set_number(number);
  made.set_keyframe(is_keyframe);
  *made.mutable_diff() = std::move(change);
  return made;
}

Frame frame_of(v1::Update made) {
  v1::ServerMessage message;
  *message.mutable_update() = std::move(made);
  return encode_frame(message);
}

}  // namespace

Frame ViewStream::advance(View next, const std::vector<std::string>& messages,
                          const std::vector<Flight>& flights) {
  if (std::exchange(keeps_log_, true)) next.log = view_.log;
  for (const std::string& text : messages) next.log.push_back({text, next.status.turn});
  if (next.log.size() > max_log_messages) {
    next.log.erase(next.log.begin(), next.log.end() - max_log_messages);
  }
  if (next == view_) return nullptr;
  v1::Update made = update(++number_, false, diff(view_, next));
  write_flights(flights, made);
  view_ = std::move(next);
  keyframe_.reset();
  return frame_of(std::move(made));
}

Frame ViewStream::keyframe() const {
  if (!keyframe_) keyframe_ = frame_of(saved());
  return keyframe_;
}

void ViewStream::follow(const Frame& update) {
  v1::ServerMessage message;
  decode_frame(update, message);
  restore(message.update());
}

v1::Update ViewStream::saved() const { return update(number_, true, diff({}, view_)); }

void ViewStream::restore(const v1::Update& saved) {
  view_ = patch(saved.keyframe() ? View{} : std::move(view_), saved.diff());
  keyframe_.reset();
  number_ = saved.number();
}

}  // namespace warren
