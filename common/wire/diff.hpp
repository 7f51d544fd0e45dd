// Computes and applies the difference between two views:
// patch(before, diff(before, after)) == after.
#pragma once

#include <span>

#include "core/view_changes.hpp"
#include "warren/v1/view.pb.h"

namespace warren::wire {

// patch() drops whatever exceeds these limits, so that no server can make a view grow without
// bound.
inline constexpr std::size_t max_view_text_bytes = 1'000;
inline constexpr std::size_t max_item_properties = 128;
inline constexpr std::size_t max_companions = 256;
inline constexpr std::size_t max_character_entries = 128;
inline constexpr std::size_t max_openings = 32;
inline constexpr std::size_t max_challenges = 64;

// A diff from the empty view is a keyframe.
[[nodiscard]] v1::ViewDiff diff(const View& before, const View& after);

// Throws WireError if the diff does not fit the view.
[[nodiscard]] View patch(View view, const v1::ViewDiff& diff);

// These two write the parts of a diff, for a caller that already knows what has changed, and
// which messages were dropped and added.
void write_changes(const View& before, const ViewChanges& after, v1::ViewDiff& out);
void write_log(std::size_t dropped, std::span<const Message> added, v1::ViewDiff& out);

// One entry of ViewDiff.steps. read_step() throws WireError if either end is off the map.
struct ThingStep {
  Point from;
  Direction way = Direction::n;
};
[[nodiscard]] std::uint32_t write_step(ThingStep step);
[[nodiscard]] ThingStep read_step(std::uint32_t number);

void write_flights(const std::vector<Flight>& flights, v1::Update& update);
// Returns only the first few flights, each cut to a bounded number of squares that are on the map.
[[nodiscard]] std::vector<Flight> read_flights(const v1::Update& update);

}  // namespace warren::wire
