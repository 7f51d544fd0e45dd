// Helpers that run one monster's action at a time, and measure the odds of what the monster does.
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

// Runs a monster's action `times` times on the first hero's clock. The actions cost no movement
// points, and no time passes.
inline Events act(Scene& scene, char monster = 'a', int times = 1) {
  Events events;
  const Clock clock = clock_of(scene.level(), scene.level().heroes.front());
  for (int i = 0; i < times; ++i)
    run_monster_action(scene.world(), clock, scene.id(monster), events);
  return events;
}

// Runs one action of a monster, and returns what hero A is told of it.
inline std::string watch(Scene& scene, char monster = 'a') {
  return scene.told('A', act(scene, monster));
}

// Runs one turn's upkeep of monster a, and returns its events.
inline Events upkeep(Scene& scene) {
  scene.context_events.clear();
  tick_monster(scene.context(), scene['a'], 1);
  return scene.context_events;
}

inline void give_trait(Creature& creature, Trait trait, int turns = permanent) {
  creature.conditions.turns_left[trait] = turns;
}

inline bool has_fact(const Events& events, Fact fact) {
  return std::ranges::any_of(events, [&](const Event& event) {
    const auto* occurred = std::get_if<FactOccurred>(&event);
    return occurred != nullptr && occurred->fact == fact;
  });
}

inline bool has_attack(const Events& events) { return !events_of<Attacked>(events).empty(); }

// Returns what hero A is shown on a square, or an object with no name if nothing is shown.
inline MapObject shown_at(Scene& scene, Point square) {
  Events unheard;
  raise_sighting_alarms(scene.world(), unheard);
  const View view = scene.view();
  return view.thing_at(square) != nullptr ? *view.thing_at(square) : MapObject{};
}

// Smaller than `trials` in odds.hpp, since each replay runs a whole action on a fresh copy of the
// level.
inline constexpr int replays = 2'000;

// Runs `trial` many times, and returns each outcome's share of the runs. The level is restored
// before each run, but the random stream is not.
template <class Trial>
auto replay(Scene scene, Trial trial, int times = replays) {
  const Level start = scene.level();
  std::map<decltype(trial(scene)), double> shares;
  for (int i = 0; i < times; ++i) {
    scene.level() = start;
    scene.context_events.clear();
    shares[trial(scene)] += 1;
  }
  for (auto& [outcome, share] : shares) share /= times;
  return shares;
}

template <class Trial>
double odds_that(const Scene& scene, Trial trial) {
  return replay(scene, trial)[true];
}

// True if `trial` is never true, in enough tries to catch anything that would happen one time in
// 40.
template <class Trial>
bool never(const Scene& scene, Trial trial) {
  return !replay(scene, trial, 250).contains(true);
}

// attacks(), moves() and does() are trials for odds_that() and never(). Each runs one action of
// monster a.
inline bool attacks(Scene& scene) { return has_attack(act(scene)); }
inline bool moves(Scene& scene) {
  const Point from = scene['a'].position;
  act(scene);
  return scene['a'].position != from;
}
inline auto does(Fact fact) {
  return [fact](Scene& scene) { return has_fact(act(scene), fact); };
}

// Matches a share within 3.5 standard deviations of `times` in `out_of`, over `replays` runs.
inline auto roughly(double times, double out_of) {
  const double share = times / out_of;
  return testing::DoubleNear(share, 3.5 * std::sqrt(share * (1 - share) / replays));
}

}  // namespace warren::game
