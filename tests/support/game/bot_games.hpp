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
  diver,    // It only makes for the stairs, and hits what is in reach.
  ruffian,  // The bot, but it picks fights with the peaceful, and runs from a bill if it can.
};

struct GameSetup {
  std::string seed;
  std::vector<std::string> roles;
  Player player = Player::bot;
  int most_moves_each = 40'000;
};

// Sees each command with its events, and the world that it left.
using CommandObserver = std::function<void(const Command&, const Events&, const World&)>;

// Until it ends, or the moves run out.
World play_bot_game(const Content& content, const GameSetup& setup,
                    const CommandObserver& look = {});

}  // namespace warren::game
