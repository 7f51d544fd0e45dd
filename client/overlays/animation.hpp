// Animates rays and missiles in flight. They are drawn over a view that is already up to date, so
// they never delay play.
#pragma once

#include <deque>

#include "draw/canvas.hpp"
#include "warren/v1/view.pb.h"

namespace warren::client {

class Animation {
 public:
  // Starts the update's flights, if it has any, in place of those in progress.
  void start(const v1::Update& update);
  void stop() { flights_.clear(); }

  [[nodiscard]] bool is_running() const { return !flights_.empty(); }
  void advance();
  void draw(draw::Canvas& canvas) const;

 private:
  std::deque<Flight> flights_;
  std::size_t step_ = 0;
};

}  // namespace warren::client
