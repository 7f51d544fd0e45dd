// IdMap, the container of a level's creatures.
#include "game/state/id_map.hpp"

#include <map>

#include "support/game/random_games.hpp"

namespace warren::game {
namespace {

RC_GTEST_PROP(IdMap, AgreeWithAMapAndNeverMoveAValue, ()) {
  IdMap<int, int> id_map;
  std::map<int, int> map;
  const int* const first = &id_map.insert(id_map.end(), {5, -1});
  map[5] = -1;
  for (int step = 0; step < 60; ++step) {
    const int id = any(0, 12);
    RC_ASSERT(id_map.contains(id) == map.contains(id));
    if (id != 5 && map.contains(id) && any(0, 1) == 0) {
      id_map.erase(id);
      map.erase(id);
      RC_ASSERT_THROWS_AS(id_map.at(id), std::out_of_range);
    } else {
      RC_ASSERT(id_map.insert(id_map.end(), {id, step}) == map.insert({id, step}).first->second);
    }
  }
  const IdMap<int, int> copy = id_map;
  RC_ASSERT(&id_map.at(5) == first);
  ++id_map.at(5);
  RC_ASSERT(std::ranges::equal(copy, map));
}

}  // namespace
}  // namespace warren::game
