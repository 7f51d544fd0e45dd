// The difference between two views, and its undoing: patch(before, diff(before, after)) == after.
#pragma once

#include <span>

#include "core/view.hpp"
#include "warren/v1/view.pb.h"

namespace warren::wire {

// A patch keeps no more than these, so that no server can make a view grow without bound.
inline constexpr std::size_t max_view_text_bytes = 1'000;
inline constexpr std::size_t max_item_properties = 128;
inline constexpr std::size_t max_companions = 256;

// From the empty view, this is a keyframe.
[[nodiscard]] v1::ViewDiff diff(const View& before, const View& after);

// Throws WireError if the diff does not fit the view.
[[nodiscard]] View patch(View view, const v1::ViewDiff& diff);

// The part of a diff that is about the log, for one who knows what has become of it.
void write_log(std::size_t dropped, std::span<const Message> added, v1::ViewDiff& out);

// One of ViewDiff.steps. Reading throws WireError if either end is off the map.
struct ThingStep {
  Point from;
  Direction way = Direction::n;
};
[[nodiscard]] std::uint32_t write_step(ThingStep step);
[[nodiscard]] ThingStep read_step(std::uint32_t number);

void write_flights(const std::vector<Flight>& flights, v1::Update& update);
// Only the first few, and only their squares that are on the map.
[[nodiscard]] std::vector<Flight> read_flights(const v1::Update& update);

}  // namespace warren::wire
