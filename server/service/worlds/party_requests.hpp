// What a player asks of their world beside moves: chat, pings, notes, the overview, and the
// leader's powers.
#pragma once

#include <functional>
#include <string>

#include "service/seats/world_with_seats.hpp"

namespace warren {

// It lasts for one request, on the world's strand. Each is replied to.
class Company {
 public:
  Company(const Host& host, SeatedWorld& state, Seat& asker)
      : host_(host), state_(state), asker_(asker) {}

  // These two are no part of the world, so they need not wait for the store.
  void say(const std::string& text);
  void beckon(const v1::Beckon& request);

  void survey();
  void note(const v1::Note& request);
  // It returns the seat of a player who has been removed, for their connection to be seen off.
  [[nodiscard]] Seat* govern(const v1::Govern& request);

 private:
  // It sends the objection, if there is one.
  [[nodiscard]] bool refuses(const Frame& objection);
  [[nodiscard]] bool has_breath();
  void tell_all_now(const Frame& frame);
  [[nodiscard]] Frame amend(const v1::Govern& request, v1::Customs& customs);
  [[nodiscard]] Frame remove(const std::string& name, v1::Customs& customs);
  void refuse(v1::Refusal::Reason reason, const std::string& text);

  const Host& host_;
  SeatedWorld& state_;
  Seat& asker_;
};

// Sends each player the charter as it now stands, but for one who has it already.
void announce_charter(SeatedWorld& state, const Settings& settings, const Seat* except = nullptr);

}  // namespace warren
