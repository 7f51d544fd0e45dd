// Whole games, played by bots against the real rules with no server in between.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

enum class Player : std::uint8_t {
  bot,
  brawler,  // Like the bot, but it uses no abilities and picks no talents.
  diver,    // Only makes for the stairs, and hits what is in reach.
  masher,   // Explores, takes stairs, rests and hits the nearest foe, and does nothing else.
  ruffian,  // Like the bot, but attacks peaceful monsters, and flees a shop's bill if it can.
};

struct GameSetup {
  std::string seed;
  std::vector<std::string> roles;
  Player player = Player::bot;
  int max_moves_each = 40'000;
  QuestChoice quest;
};

// Called after each command, with the command's events and the resulting world.
using CommandObserver = std::function<void(const Command&, const Events&, const World&)>;

// Plays until the game ends or the moves run out, and returns the final world.
World play_bot_game(const Content& content, const GameSetup& setup,
                    const CommandObserver& observer = {});

}  // namespace warren::game
