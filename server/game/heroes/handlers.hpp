// The check and the performance of each action, by the file that holds them.
#pragma once

#include "game/state/commands.hpp"
#include "game/events/rule_context.hpp"

namespace warren::deeds {

// All that a check may look at.
struct Asker {
  const World& world;
  const Level& level;
  const Creature& hero;
};

// actions.cpp
[[nodiscard]] Verdict check_writing(const std::string& text);

// moving.cpp
Verdict check(const Asker& asker, Move move);
Verdict check(const Asker& asker, Fight fight);
Verdict check(const Asker& asker, GoUp up);
Verdict check(const Asker& asker, GoDown down);
void perform(const Stage& stage, Creature& hero, Move move);
void perform(const Stage& stage, Creature& hero, Fight fight);
void perform(const Stage& stage, Creature& hero, GoUp up);
void perform(const Stage& stage, Creature& hero, GoDown down);

// handling.cpp
Verdict check(const Asker& asker, PickUp pick);
Verdict check(const Asker& asker, Drop drop);
Verdict check(const Asker& asker, Give give);
Verdict check(const Asker& asker, Throw hurl);
Verdict check(const Asker& asker, Fire fire);
void perform(const Stage& stage, Creature& hero, PickUp pick);
void perform(const Stage& stage, Creature& hero, Drop drop);
void perform(const Stage& stage, Creature& hero, Give give);
void perform(const Stage& stage, Creature& hero, Throw hurl);
void perform(const Stage& stage, Creature& hero, Fire fire);
[[nodiscard]] Verdict check_parting(const Creature& hero, char letter, int count);
// On stepping onto a square, a hero takes its gold and any missiles that were thrown there, and
// notices the rest.
void look_underfoot(const Stage& stage, Creature& hero);

// wearing.cpp
Verdict check(const Asker& asker, Equip equip);
Verdict check(const Asker& asker, Unequip unequip);
void perform(const Stage& stage, Creature& hero, Equip equip);
void perform(const Stage& stage, Creature& hero, Unequip unequip);

// dealing.cpp
Verdict check(const Asker& asker, const Talk& talk);
Verdict check(const Asker& asker, Pay pay);
Verdict check(const Asker& asker, Sell sale);
void perform(const Stage& stage, Creature& hero, const Talk& talk);
void perform(const Stage& stage, Creature& hero, Pay pay);
void perform(const Stage& stage, Creature& hero, Sell sale);

// using.cpp
Verdict check(const Asker& asker, const Use& use);
void perform(const Stage& stage, Creature& hero, const Use& use);

}  // namespace warren::deeds
