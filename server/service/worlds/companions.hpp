// Plays the heroes of a world's bots. Their moves are journalled like anybody's, so nothing here is
// stored.
#pragma once

#include <map>
#include <optional>

#include "bot/bot.hpp"
#include "service/base/companion_names.hpp"
#include "service/base/server_context.hpp"
#include "service/seats/world_with_seats.hpp"

namespace warren::service {

class Companions {
 public:
  Companions(const ServerContext& context, WorldWithSeats& state);

  // Makes the bots step out and come back with the people, and retires them once no person's hero
  // is alive.
  void keep_with_people();
  // Plays one action of each bot that should act now, and returns true if there was any.
  [[nodiscard]] bool step();
  // Returns when step() should next be called, if nothing else happens before.
  [[nodiscard]] std::optional<Instant> next_step_time() const;

 private:
  // What the heroes of people are doing.
  struct People {
    bool is_any_alive = false;
    bool is_any_in_play = false;
    bool is_any_connected = false;  // Of those in play.
    bool is_any_standing = false;   // Of those in play.
    int down = 0;
    std::uint64_t moves = 0;
  };

  struct Player {
    Player() {
      bot.only_follow([](const std::string& name) { return !is_companion_name(name); });
    }

    bot::Bot bot;
    int moves_left = 0;
    int free_actions = 0;             // How many in a row have taken no time.
    std::uint64_t rested_update = 0;  // The last update in which the bot chose to stand still.
  };

  [[nodiscard]] bool has_companions() const;
  [[nodiscard]] People survey() const;
  void grant_moves(const People& people);
  [[nodiscard]] bool step(const Seat& seat, bool must_move);
  [[nodiscard]] std::optional<Action> choose(const Seat& seat, Player& player) const;

  const ServerContext& context_;
  WorldWithSeats& state_;
  std::map<game::CreatureId, Player> players_;
  People last_seen_;
  // The bots play on by themselves while no person stands.
  int rounds_alone_ = 0;
  Instant last_round_alone_;
};

}  // namespace warren::service
