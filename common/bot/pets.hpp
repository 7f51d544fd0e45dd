// How the bot looks after its pet.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

class PetOwner {
 public:
  // Feeds or leashes an adjacent pet.
  [[nodiscard]] Plan tend(const Situation& situation);

  // Throws food to a hostile dog, cat or horse nearby, to tame it.
  [[nodiscard]] Plan tame(const Situation& situation);

  // Returns `plan`, unless the plan takes stairs while a pet is a few steps away. Then the bot
  // waits a few turns for the pet.
  [[nodiscard]] Plan wait_for_pet(const Situation& situation, Plan plan);

 private:
  int next_leashing_turn_ = 0;
  int next_taming_turn_ = 0;
  int turns_waited_ = 0;
};

}  // namespace warren::bot
