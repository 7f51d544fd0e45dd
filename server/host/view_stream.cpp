#include "host/view_stream.hpp"

#include <utility>

#include "warren/v1/wire.pb.h"
#include "wire/diff.hpp"

namespace warren {
namespace {

Frame update(std::uint64_t number, bool is_keyframe, v1::ViewDiff change) {
  v1::ServerMessage message;
  message.mutable_update()->set_number(number);
  message.mutable_update()->set_keyframe(is_keyframe);
  *message.mutable_update()->mutable_diff() = std::move(change);
  return encode_frame(message);
}

}  // namespace

Frame ViewStream::advance(View next, const std::vector<std::string>& messages) {
  if (std::exchange(keeps_log_, true)) next.log = view_.log;
  for (const std::string& text : messages) next.log.push_back({text, next.status.turn});
  if (next.log.size() > max_log_messages) {
    next.log.erase(next.log.begin(), next.log.end() - max_log_messages);
  }
  if (next == view_) return nullptr;
  Frame frame = update(++number_, false, diff(view_, next));
  view_ = std::move(next);
  return frame;
}

Frame ViewStream::keyframe() const { return update(number_, true, diff({}, view_)); }

}  // namespace warren
