// A world in play: it turns messages and the passing of real time into commands for the rules, and
// their results into updates. Its methods may be called from anywhere; the work is on its strand.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "game/commands.hpp"
#include "game/state/world.hpp"
#include "host/outgoing.hpp"
#include "host/ports.hpp"
#include "host/seat.hpp"
#include "warren/v1/wire.pb.h"

namespace warren {

// A player with a living hero, as the lobby lists them.
struct Presence {
  std::string account;
  std::string name;
  int depth = 0;
  bool connected = false;
  friend bool operator==(const Presence&, const Presence&) = default;
};

struct PlayRequest {
  Caller caller;
  Account account;
  v1::Play play;
};

class HostedWorld : public std::enable_shared_from_this<HostedWorld> {
 public:
  // Told whenever the list changes. An empty list is the last: the world has ended.
  using Reporter = std::function<void(std::vector<Presence>)>;

  // A seed that is empty is chosen at random. The first call must be play().
  HostedWorld(const Host& host, const std::string& name, const std::string& seed, Reporter report);

  // `if_ended` is called instead, should the world have ended by then.
  void play(PlayRequest request, Task if_ended);
  void watch(Caller caller, std::string account);
  void command(Caller caller, v1::Command message);
  void leave(Caller caller, Absence why);

 private:
  void run(Caller caller, Task work);
  void fail(const Caller& caller, const std::exception& error);

  void admit_player(const PlayRequest& request);
  [[nodiscard]] Frame objection_to(const PlayRequest& request) const;
  void report_presence();

  // hosted_commands.cpp
  void receive(Seat& seat, const v1::Command& message);
  void enqueue(Seat& seat, std::uint64_t number, const v1::Command& message);
  void bring_back(Seat& seat);
  void attempt(Seat& seat, std::uint64_t number, const Command& command);
  Events apply(const Command& command);
  void show(const Events& events);
  void play_queued_actions();
  Seat* next_to_act();
  void take_a_step_of_each_journey();

  // hosted_waits.cpp
  bool step_out_an_idler();
  [[nodiscard]] std::optional<Instant> idle_deadline(const Seat& seat) const;
  [[nodiscard]] std::optional<Instant> relic_deadline(const Seat& seat) const;
  void recover_relic();
  void review_waits();

  Host host_;
  std::shared_ptr<Strand> strand_;
  std::string id_;
  std::string seed_;
  Reporter report_;
  std::shared_ptr<Outgoing> outgoing_;
  World world_;
  std::map<std::string, Seat> seats_;  // By account.
  std::map<const Outbox*, Seat*> attending_;
  std::vector<Presence> reported_;
  std::optional<Instant> timer_;
  std::uint64_t arrivals_ = 0;
  bool is_storing_steps_ = false;
  bool ended_ = false;
};

}  // namespace warren
