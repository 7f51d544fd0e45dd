// Takes the commands of a world's players, and plays each when it is its hero's move.
#pragma once

#include <cstdint>

#include "service/base/server_context.hpp"
#include "service/seats/world_with_seats.hpp"
#include "service/worlds/companions.hpp"

namespace warren::service {

class CommandProcessor {
 public:
  CommandProcessor(const ServerContext& context, WorldWithSeats& state, Companions& companions)
      : context_(context), state_(state), companions_(companions) {}

  // A journey, or an action that needs the hero's move, is queued for that move. Any other command
  // is answered at once.
  void receive(Seat& seat, const v1::Command& message);
  // Takes a command for a world that cannot be saved just now. The command is not played.
  static void receive_while_paused(Seat& seat, const v1::Command& message);
  // Returns why the seat's hero may not come back just now, or "" if they may.
  [[nodiscard]] std::string reason_to_stay_out(const Seat& seat) const;
  // Puts a hero who has stepped out back on the map.
  void bring_back(Seat& seat);

  // Plays queued commands, oldest first, until no hero who has the move has any.
  void play_queued_actions();
  // Plays one step of each journey, follower and bot, and returns true if there was any. It then
  // plays no more until on_steps_saved(), so that keys, friends and other worlds get their turn in
  // between.
  [[nodiscard]] bool step_journeys();
  void on_steps_saved() { is_saving_steps_ = false; }

 private:
  [[nodiscard]] const game::World& world() const { return state_.world(); }
  void apply(const game::Command& command) { state_.apply(command, context_.runtime.now()); }

  [[nodiscard]] bool is_dropped_for_overload(Seat& seat, const v1::Command& message) const;
  [[nodiscard]] bool is_played_at_once(const Seat& seat, const Action& action) const;
  void come_back(Seat& seat, std::uint64_t number);
  void go_on(Seat& seat, std::uint64_t number, std::uint64_t seen);
  void stay_with(Seat& seat, std::uint64_t number, const std::string& name);
  void carry_out(Seat& seat, std::uint64_t number, const v1::Command& message);
  static void enqueue(Seat& seat, QueuedAction queued);
  [[nodiscard]] bool step_journey(Seat& seat, const Followers& followers);
  void attempt(Seat& seat, std::uint64_t number, const game::Command& command);
  void play(Seat& seat, const QueuedAction& queued);
  Seat* next_to_act();

  const ServerContext& context_;
  WorldWithSeats& state_;
  Companions& companions_;
  std::uint64_t arrivals_ = 0;  // How many commands have been queued.
  bool is_saving_steps_ = false;
};

}  // namespace warren::service
