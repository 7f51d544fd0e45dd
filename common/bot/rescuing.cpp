#include "bot/rescuing.hpp"

#include <algorithm>

namespace warren::bot {
namespace {

// The harm that the foes beside the bot could do in one round.
int harm_within_reach(const Situation& situation) {
  int harm = 0;
  for (const Foe& foe : situation.menaces) harm += foe.distance == 1 ? foe.worst_round : 0;
  return harm;
}

}  // namespace

Plan rescue(const Situation& situation) {
  const View& view = situation.view;
  const int harm = harm_within_reach(situation);
  if (situation.is_caught()) return std::nullopt;
  for (const Companion& patient : view.party) {
    if (patient.plight != Plight::down || patient.level_id() != situation.status.level_id())
      continue;
    const bool can_wait =
        patient.turns_left > 8 &&
        std::ranges::none_of(situation.menaces, [](const Foe& foe) { return foe.is(Mark::boss); });
    if (harm > 0 && (can_wait || harm > situation.status.hp)) continue;
    if (view.status.teamwork.can_raise == patient.name) return Raise{};
    const std::optional<Point> square = view.square_of(patient);
    const Plan step =
        square ? situation.walk_to([&](Point near) { return near == *square; }) : Plan();
    if (step && !situation.would_swap(step)) return step;
  }
  return std::nullopt;
}

Plan accept_offer(const Situation& situation) {
  for (const Companion& giver : situation.view.party) {
    if (!giver.offers.empty()) return Accept{giver.offers.front().letter, giver.name};
  }
  return std::nullopt;
}

}  // namespace warren::bot
