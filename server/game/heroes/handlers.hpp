// The check() and perform() overloads for each action of a hero, grouped by source file.
#pragma once

#include "game/events/rule_context.hpp"
#include "game/state/commands.hpp"

namespace warren::game::actions {

// Everything that a check may look at.
struct ActionContext {
  const World& world;
  const Level& level;
  const Creature& hero;
};

// actions.cpp
[[nodiscard]] CheckResult check_writing(const std::string& text);

// moving.cpp
CheckResult check(const ActionContext& context, Move move);
CheckResult check(const ActionContext& context, Fight fight);
CheckResult check(const ActionContext& context, GoUp up);
CheckResult check(const ActionContext& context, GoDown down);
void perform(const RuleContext& context, Creature& hero, Move move);
void perform(const RuleContext& context, Creature& hero, Fight fight);
void perform(const RuleContext& context, Creature& hero, GoUp up);
void perform(const RuleContext& context, Creature& hero, GoDown down);

// inventory.cpp
CheckResult check(const ActionContext& context, PickUp pick);
CheckResult check(const ActionContext& context, Drop drop);
CheckResult check(const ActionContext& context, Throw throwing);
CheckResult check(const ActionContext& context, Fire fire);
void perform(const RuleContext& context, Creature& hero, PickUp pick);
void perform(const RuleContext& context, Creature& hero, Drop drop);
void perform(const RuleContext& context, Creature& hero, Throw throwing);
void perform(const RuleContext& context, Creature& hero, Fire fire);
[[nodiscard]] CheckResult check_can_release(const Creature& hero, char letter, int count);
// These two also take `gold_letter`.
[[nodiscard]] CheckResult check_can_part_with(const Creature& hero, char letter, int count);
[[nodiscard]] Item part_with(World& world, Creature& hero, char letter, int count);
// On stepping onto a square, a hero takes its gold and any missiles that were thrown there, and
// notices the rest.
void handle_items_underfoot(const RuleContext& context, Creature& hero);

// sharing.cpp
CheckResult check(const ActionContext& context, Give give);
CheckResult check(const ActionContext& context, const OfferTo& offer);
CheckResult check(const ActionContext& context, const Accept& accept);
void perform(const RuleContext& context, Creature& hero, Give give);
void perform(const RuleContext& context, Creature& hero, const OfferTo& offer);
void perform(const RuleContext& context, Creature& hero, const Accept& accept);

// rescuing.cpp
CheckResult check(const ActionContext& context, Raise raise);
CheckResult check(const ActionContext& context, const SeeThrough& choice);
void perform(const RuleContext& context, Creature& hero, Raise raise);
void perform(const RuleContext& context, Creature& hero, const SeeThrough& choice);
[[nodiscard]] CheckResult check_in_plight(const ActionContext& context, const Action& action);
void crawl(Creature& hero, Direction way);

// wearing.cpp
CheckResult check(const ActionContext& context, Equip equip);
CheckResult check(const ActionContext& context, Unequip unequip);
void perform(const RuleContext& context, Creature& hero, Equip equip);
void perform(const RuleContext& context, Creature& hero, Unequip unequip);

// trading.cpp
CheckResult check(const ActionContext& context, const Talk& talk);
CheckResult check(const ActionContext& context, Pay pay);
CheckResult check(const ActionContext& context, Sell sale);
void perform(const RuleContext& context, Creature& hero, const Talk& talk);
void perform(const RuleContext& context, Creature& hero, Pay pay);
void perform(const RuleContext& context, Creature& hero, Sell sale);

// abilities.cpp
CheckResult check(const ActionContext& context, const UseAbility& use);
CheckResult check(const ActionContext& context, const Learn& learn);
void perform(const RuleContext& context, Creature& hero, const UseAbility& use);
void perform(const RuleContext& context, Creature& hero, const Learn& learn);

// altars.cpp
CheckResult check(const ActionContext& context, Offer offer);
void perform(const RuleContext& context, Creature& hero, Offer offer);

// dipping.cpp
CheckResult check(const ActionContext& context, Dip dip);
void perform(const RuleContext& context, Creature& hero, Dip dip);

// item_use.cpp
CheckResult check(const ActionContext& context, const Use& use);
void perform(const RuleContext& context, Creature& hero, const Use& use);

}  // namespace warren::game::actions
