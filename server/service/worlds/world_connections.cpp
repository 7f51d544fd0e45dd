#include "service/worlds/world_connections.hpp"

#include <utility>

#include <fmt/core.h>

#include "service/base/replies.hpp"

namespace warren::service {

Seat* WorldConnections::seat_of(const std::shared_ptr<Outbox>& outbox) const {
  const auto found = seats_.find(outbox);
  return found == seats_.end() ? nullptr : found->second;
}

Seat* WorldConnections::seat_played_by(const Caller& caller) const {
  Seat* const seat = seat_of(caller.outbox);
  if (seat != nullptr && seat->is_played_by(*caller.outbox)) return seat;
  caller.outbox->send(not_playing_reply());
  return nullptr;
}

void WorldConnections::remove_all_of(const Seat& seat) {
  std::erase_if(seats_, [&](const auto& entry) { return entry.second == &seat; });
}

void WorldConnections::disconnect_removed_player(Seat& seat, const std::string& world) {
  const std::shared_ptr<Outbox> outbox = seat.player();
  if (!outbox) return;
  seat.remove(outbox);
  seats_.erase(outbox);
  output_.after_batch([outbox, text = fmt::format("You were removed from the world {}.", world)] {
    disconnect(*outbox, v1::Goodbye::REMOVED, text);
  });
}

void WorldConnections::disconnect_all(v1::Goodbye::Reason reason, const std::string& text,
                                      const std::shared_ptr<Outbox>& also) {
  if (also) seats_.try_emplace(also);
  for (const auto& entry : std::exchange(seats_, {})) {
    output_.after_batch(
        [outbox = entry.first, reason, text] { disconnect(*outbox, reason, text); });
  }
}

void WorldConnections::release_waiting_requests() {
  output_.drop_frames_to(
      [this](const std::shared_ptr<Outbox>& outbox) { return !seats_.contains(outbox); });
  output_.release_requests();
}

}  // namespace warren::service
