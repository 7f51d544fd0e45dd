// Handles a player's requests other than commands: chat, pings, notes, the overview, and
// looking at a friend.
#pragma once

#include <string>

#include "service/base/server_context.hpp"
#include "service/seats/world_with_seats.hpp"

namespace warren::service {

// An instance lasts for one request, on the world's strand. Each public method replies to the
// sender.
class PartyRequestHandler {
 public:
  PartyRequestHandler(const ServerContext& context, WorldWithSeats& state, Seat& sender)
      : context_(context), state_(state), sender_(sender) {}

  // Chat and pings are not part of the world's state, so they are sent without waiting for the
  // store.
  void say(const std::string& text);
  void beckon(const v1::Beckon& request);

  void survey();
  void note(const v1::Note& request);
  void inspect(const std::string& name);

 private:
  // Sends the refusal unless it is null, and returns true if it sent one.
  [[nodiscard]] bool send_if_refused(const wire::Frame& refusal);
  [[nodiscard]] bool check_chat_rate_limit();
  void send_to_players_now(const wire::Frame& frame);
  void refuse(v1::Refusal::Reason reason, const std::string& text);

  const ServerContext& context_;
  WorldWithSeats& state_;
  Seat& sender_;
};

// Sends the current charter to every player but `except`, who does not need it.
void announce_charter(WorldWithSeats& state, const settings::Settings& settings,
                      const Seat* except = nullptr);

}  // namespace warren::service
