// Where the bot goes: to loot, into the unknown, after its leader, down and in the end up.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "bot/situation.hpp"

namespace warren::bot {

class Navigator {
 public:
  // With each view in which it is the bot's move, before anything is asked.
  void observe(const Situation& now);

  // Of a party's members, each has the claim to an even share of the squares.
  [[nodiscard]] bool has_claim_to(const Situation& now, Point square) const;

  // Nothing if it is best to stand still until a friend has moved.
  [[nodiscard]] Plan roam(const Situation& now) const;

  // It goes its own way for a while.
  void stop_waiting() { moves_on_its_own_ = 20; }

  [[nodiscard]] bool is_homeward() const { return is_homeward_; }

  // It has been dithering, and should let nothing distract it.
  [[nodiscard]] bool is_single_minded() const { return single_minded_steps_ > 0; }

 private:
  void detect_dithering(Point here);
  void track_relic(const Situation& now);
  [[nodiscard]] const Companion* leader(const View& view) const;
  [[nodiscard]] bool is_unchecked(const Situation& now, Point square, const MapObject& thing) const;
  [[nodiscard]] Plan fetch_loot(const Situation& now, int range) const;
  [[nodiscard]] Plan keep_with(const Situation& now, const Companion& leader) const;
  [[nodiscard]] Plan recover_relic(const Situation& now, int depth) const;
  [[nodiscard]] Plan lead(const Situation& now) const;

  // Whoever was in the world first leads.
  std::optional<std::set<std::string>> seniors_;
  std::set<std::pair<int, Point>> checked_;  // Piles that it has stood on, by depth.
  std::map<int, int> moves_at_depth_;
  std::vector<Point> footsteps_;
  std::optional<int> relic_depth_;  // Where somebody was last known to carry it.
  int moves_without_relic_ = 0;     // Since then.
  int single_minded_steps_ = 0;
  int moves_on_its_own_ = 0;
  bool is_homeward_ = false;
};

// Towards it, if it has been seen lying on this level or a monster in sight has it.
[[nodiscard]] Plan fetch_relic(const Situation& now);

// To the stairs and through them, whatever is in the way. If they are not known, it explores.
[[nodiscard]] Plan take_stairs(const Situation& now, Terrain stairs);

}  // namespace warren::bot
