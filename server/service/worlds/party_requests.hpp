// What a player asks of their world beside moves: chat, pings, notes, the overview, and the
// leader's powers.
#pragma once

#include <functional>
#include <string>

#include "service/seats/world_with_seats.hpp"

namespace warren::service {

// It lasts for one request, on the world's strand. Each is replied to.
class PartyRequests {
 public:
  PartyRequests(const ServerContext& context, WorldWithSeats& state, Seat& sender)
      : context_(context), state_(state), sender_(sender) {}

  // These two are no part of the world, so they need not wait for the store.
  void say(const std::string& text);
  void beckon(const v1::Beckon& request);

  void survey();
  void note(const v1::Note& request);
  // It returns the seat of a player who has been removed, for their connection to be seen off.
  [[nodiscard]] Seat* govern(const v1::Govern& request);

 private:
  // It sends the objection, if there is one.
  [[nodiscard]] bool send_if_refused(const wire::Frame& refusal);
  [[nodiscard]] bool check_chat_rate_limit();
  void broadcast_now(const wire::Frame& frame);
  [[nodiscard]] wire::Frame change_options(const v1::Govern& request, v1::WorldOptions& options);
  [[nodiscard]] wire::Frame remove(const std::string& name, v1::WorldOptions& options);
  void refuse(v1::Refusal::Reason reason, const std::string& text);

  const ServerContext& context_;
  WorldWithSeats& state_;
  Seat& sender_;
};

// Sends each player the charter as it now stands, but for one who has it already.
void announce_charter(WorldWithSeats& state, const settings::Settings& settings,
                      const Seat* except = nullptr);

}  // namespace warren::service
