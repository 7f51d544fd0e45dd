// Counts the rescues and deaths of a party's game, and the time that its players sit out.
#pragma once

#include <algorithm>

#include "game/events/events.hpp"
#include "game/primitives/plights.hpp"

namespace warren {

struct PartyCounter {
  int rescues = 0;
  int deaths = 0;  // Those that were not final.
  double hero_turns = 0;
  double turns_out_of_play = 0;

  // Call this after each command. A hero who is out of play misses a turn for each turn that those
  // in play have on average.
  void look_at(const game::World& world, const game::Events& events) {
    deaths = world.party_deaths;
    const auto playing = static_cast<double>(game::heroes_in_play(world).size());
    const auto out = static_cast<double>(world.absent.size());
    for (const game::Event& event : events) {
      const auto* occurred = std::get_if<game::FactOccurred>(&event);
      rescues += occurred != nullptr && occurred->fact == game::Fact::raised ? 1 : 0;
      if (playing == 0 || !std::holds_alternative<game::TurnBegan>(event)) continue;
      hero_turns += 1 + out / playing;
      turns_out_of_play += out / playing;
    }
  }
};

}  // namespace warren
