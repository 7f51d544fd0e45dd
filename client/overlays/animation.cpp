#include "overlays/animation.hpp"

#include "draw/map_drawing.hpp"
#include "wire/diff.hpp"

namespace warren::client {

void Animation::start(const v1::Update& update) {
  if (update.flights().empty()) return;
  const std::vector<Flight> flights = wire::read_flights(update);
  flights_.assign(flights.begin(), flights.end());
  step_ = 0;
}

void Animation::advance() {
  if (flights_.empty() || ++step_ < flights_.front().squares.size()) return;
  flights_.pop_front();
  step_ = 0;
}

void Animation::draw(draw::Canvas& canvas) const {
  if (is_running()) draw::draw_flight(canvas, flights_.front(), step_);
}

}  // namespace warren::client
