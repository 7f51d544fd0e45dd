// The container of a level's creatures.
#include "game/state/id_map.hpp"

#include <map>

#include "support/game/random_games.hpp"

namespace warren::game {
namespace {

RC_GTEST_PROP(Rosters, AgreeWithAMapAndNeverMoveAValue, ()) {
  IdMap<int, int> roster;
  std::map<int, int> map;
  const int* const first = &roster.insert(roster.end(), {5, -1});
  map[5] = -1;
  for (int step = 0; step < 60; ++step) {
    const int id = any(0, 12);
    RC_ASSERT(roster.contains(id) == map.contains(id));
    if (id != 5 && map.contains(id) && any(0, 1) == 0) {
      roster.erase(id);
      map.erase(id);
      RC_ASSERT_THROWS_AS(roster.at(id), std::out_of_range);
    } else {
      RC_ASSERT(roster.insert(roster.end(), {id, step}) == map.insert({id, step}).first->second);
    }
  }
  const IdMap<int, int> copy = roster;
  RC_ASSERT(&roster.at(5) == first);
  ++roster.at(5);
  RC_ASSERT(std::ranges::equal(copy, map));
}

}  // namespace
}  // namespace warren::game
