// Decides where the bot walks: to loot, to unexplored squares, after its leader, down the stairs,
// and back up with the relic (the Amulet).
#pragma once

#include <bitset>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bot/situation.hpp"

namespace warren::bot {

using NameTest = std::function<bool(const std::string&)>;

class Navigator {
 public:
  // Call this first on each of the bot's moves.
  void observe(const Situation& situation);

  // Whether the loot on a square is this bot's. The squares are shared evenly among the party
  // members on the level.
  [[nodiscard]] bool has_claim_to(const Situation& situation, Point square) const;

  // Returns the next step; nothing if it is best to stand still until a friend has moved.
  [[nodiscard]] Plan roam(const Situation& situation) const;

  // Whether a plan would swap places with a friend who has the right of way.
  [[nodiscard]] bool must_give_way(const Situation& situation, const Plan& plan) const;

  // Makes the bot ignore its leader and any stragglers for a while.
  void stop_waiting() { moves_on_its_own_ = 20; }
  void only_follow(NameTest may_lead) { may_lead_ = std::move(may_lead); }
  void set_earlier_members(std::set<std::string> names) { earlier_members_ = std::move(names); }

  [[nodiscard]] bool is_homeward() const { return is_homeward_; }

  // True for a while after the bot has been caught walking to and fro.
  [[nodiscard]] bool ignores_distractions() const { return focused_steps_left_ > 0; }

 private:
  void detect_dithering(Point here);
  void detect_fall(const Situation& situation);
  void track_sight(const Situation& situation);
  void track_relic(const Situation& situation);
  [[nodiscard]] const Companion* leader(const View& view) const;
  [[nodiscard]] bool is_unchecked(const Situation& situation, Point square,
                                  const MapObject& thing) const;
  [[nodiscard]] Plan fetch_loot(const Situation& situation, int range) const;
  [[nodiscard]] Plan follow_leader(const Situation& situation, const Companion& leader) const;
  [[nodiscard]] Plan recover_relic(const Situation& situation, int depth) const;
  [[nodiscard]] Plan search_level(const Situation& situation) const;
  [[nodiscard]] Plan lead(const Situation& situation) const;

  // The names of the heroes who were in the world before this bot. One of them leads.
  std::optional<std::set<std::string>> earlier_members_;
  // The piles that the bot has stood on, as depth and square.
  std::set<std::pair<int, Point>> checked_;
  std::map<int, int> moves_at_depth_;
  std::vector<Point> recent_squares_;
  std::bitset<map_area> looked_at_;  // The squares of the bottom level that have been in sight.
  std::optional<int> relic_depth_;   // The depth at which the relic was last known to be carried.
  int moves_without_relic_ = 0;      // Moves since the relic was last known to be carried.
  int focused_steps_left_ = 0;
  int moves_on_its_own_ = 0;
  bool is_homeward_ = false;
  NameTest may_lead_;
  int last_depth_ = 0;
  bool has_fallen_ = false;  // It came down to this level alone, and not by the stairs.
};

// Steps towards the relic, if it has been seen lying on this level or a monster in sight has it.
[[nodiscard]] Plan fetch_relic(const Situation& situation);

// Walks to the stairs and takes them, whatever is in the way. Explores if they have not been found.
[[nodiscard]] Plan take_stairs(const Situation& situation, Terrain stairs);

// Steps towards the nearest square from which more of the level could be seen, by a safe way.
[[nodiscard]] Plan explore(const Situation& situation);

// Heads for a level that a friend is on. It is the only reason why the bot enters a side branch.
[[nodiscard]] Plan follow_to_level(const Situation& situation, LevelId level);

}  // namespace warren::bot
