#include "session/view_copy.hpp"

#include "wire/diff.hpp"
#include "wire/frames.hpp"

namespace warren::client {

void ViewCopy::apply(const v1::Update& update) {
  if (!update.keyframe() && update.number() != number_ + 1) {
    throw wire::WireError("the server sent an update out of order");
  }
  view_ = wire::patch(update.keyframe() ? View{} : view_, update.diff());
  number_ = update.number();
}

}  // namespace warren::client
