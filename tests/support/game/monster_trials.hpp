// One monster's action at a time, and the odds of what it does with it.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include <gmock/gmock.h>

#include "game/ai/monster_action.hpp"
#include "game/party/alarms.hpp"
#include "game/primitives/clocks.hpp"
#include "game/time/monster_upkeep.hpp"
#include "support/game/scene.hpp"

namespace warren::game {

// Actions of one monster on the first hero's clock, free of points and with no time passing.
inline Events act(Scene& scene, char monster = 'a', int times = 1) {
  Events events;
  const Clock clock = clock_of(scene.level(), scene.level().heroes.front());
  for (int i = 0; i < times; ++i)
    run_monster_action(scene.world(), clock, scene.id(monster), events);
  return events;
}

// What hero A is told of one action.
inline std::string watch(Scene& scene, char monster = 'a') {
  return scene.told('A', act(scene, monster));
}

// One turn's upkeep of monster a.
inline Events upkeep(Scene& scene) {
  scene.staged.clear();
  tick_monster(scene.stage(), scene['a'], 1);
  return scene.staged;
}

inline void bestow(Creature& creature, Trait trait, int turns = permanent) {
  creature.conditions.turns_left[trait] = turns;
}

inline bool notes(const Events& events, Fact fact) {
  return std::ranges::any_of(events, [&](const Event& event) {
    const auto* noted = std::get_if<FactOccurred>(&event);
    return noted != nullptr && noted->fact == fact;
  });
}

inline bool has_attack(const Events& events) { return !events_of<Attacked>(events).empty(); }

// What hero A is shown on a square. It has no name if that is nothing.
inline MapObject shown_at(Scene& scene, Point square) {
  Events unheard;
  raise_sighting_alarms(scene.world(), unheard);
  const View view = scene.view();
  return view.thing_at(square) != nullptr ? *view.thing_at(square) : MapObject{};
}

// Fewer than `trials`, since each plays a whole action on a fresh copy of the level.
inline constexpr int replays = 2'000;

// How often each outcome came up. The level is put back before each trial, and the dice roll on.
template <class Trial>
auto replay(Scene scene, Trial trial, int times = replays) {
  const Level start = scene.level();
  std::map<decltype(trial(scene)), double> shares;
  for (int i = 0; i < times; ++i) {
    scene.level() = start;
    scene.staged.clear();
    shares[trial(scene)] += 1;
  }
  for (auto& [outcome, share] : shares) share /= times;
  return shares;
}

template <class Trial>
double odds_that(const Scene& scene, Trial trial) {
  return replay(scene, trial)[true];
}

// Enough tries to catch anything that would happen one time in 40.
template <class Trial>
bool never(const Scene& scene, Trial trial) {
  return !replay(scene, trial, 250).contains(true);
}

// Trials, of one action of monster a.
inline bool attacks(Scene& scene) { return has_attack(act(scene)); }
inline bool moves(Scene& scene) {
  const Point from = scene['a'].position;
  act(scene);
  return scene['a'].position != from;
}
inline auto does(Fact fact) {
  return [fact](Scene& scene) { return notes(act(scene), fact); };
}

// Within three and a half standard deviations, over `replays`.
inline auto roughly(double times, double out_of) {
  const double share = times / out_of;
  return testing::DoubleNear(share, 3.5 * std::sqrt(share * (1 - share) / replays));
}

}  // namespace warren::game
