// How the bot looks after its pet.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

class PetOwner {
 public:
  // Feeds or leashes a pet that is beside it.
  [[nodiscard]] Plan tend(const Situation& now);

  // Throws food to a dog, cat or horse that is coming for it.
  [[nodiscard]] Plan tame(const Situation& now);

  // The same plan, unless it is to take stairs that a pet would miss by a few steps.
  [[nodiscard]] Plan wait_for_pet(const Situation& now, Plan plan);

 private:
  int next_leashing_turn_ = 0;
  int next_taming_turn_ = 0;
  int turns_waited_ = 0;
};

}  // namespace warren::bot
