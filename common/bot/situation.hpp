// A view together with the queries that the bot's planners share, and the bot's memory of threats.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/action.hpp"
#include "core/pathfinding.hpp"
#include "core/view.hpp"

namespace warren::bot {

// What one planner wants to do; nothing if it has no action to suggest now.
using Plan = std::optional<Action>;

struct Foe {
  Point square;
  const MapObject* thing = nullptr;
  int distance = 0;
  int danger = 0;
  int worst_round = 0;
  bool ignores_wards = false;

  [[nodiscard]] bool is(Mark mark) const { return thing->is(mark); }
  // The hit points that killing this foe is likely to cost.
  [[nodiscard]] int cost() const;
};

// Returns what a hit with these impacts would add to its usual damage by taking the foe's openings.
// An opening that adds no damage has some other effect, which is rated by how dangerous the foe is.
[[nodiscard]] std::int64_t opening_bonus(const Foe& foe, EnumSet<Impact> impacts,
                                         std::int64_t damage);

// Whether a breath or an arrow from a menace in sight could be aimed at a square.
[[nodiscard]] bool is_in_line_of_fire(const View& view, Point square);

// What the bot learns from being hurt, which no single view shows.
class DamageHistory {
 public:
  // Call this first on each of the bot's moves.
  void observe(const View& view);

  // Whether a monster of this kind has hurt the hero on a ward (Elbereth).
  [[nodiscard]] bool ignores_wards(const MapObject& monster) const;

  // The most hit points lost in a recent round. Unlike a monster's rating, this reflects its speed
  // and magic.
  [[nodiscard]] int recent_harm() const { return recent_harm_; }

  // True if the hero was recently hurt while standing still with no attacker adjacent.
  [[nodiscard]] bool is_under_fire() const { return moves_under_fire_ > 0; }
  // True if the last such damage came while the hero was in a line of fire. Stepping aside helps
  // then, but not against a spell.
  [[nodiscard]] bool could_dodge() const { return was_shot_in_line_; }

 private:
  struct Snapshot {
    int depth = 0;
    Point square;
    int hp = 0;
    std::set<std::string> assailants;  // The kinds of adjacent monster that are able to attack.
    bool is_in_line = false;
  };

  void on_damage(const Snapshot& current, bool is_warded);

  Snapshot last_;
  std::set<std::string> ward_ignorers_;
  int recent_harm_ = 0;
  int moves_under_fire_ = 0;
  bool was_shot_in_line_ = false;
};

class Situation {
 public:
  // If `bold` is true, routes go through monsters rather than round them.
  explicit Situation(const View& seen, bool bold = false, const DamageHistory& threats = {});

  const View& view;
  const Status& status;
  Point here;
  bool is_bold = false;
  bool may_use_abilities = false;
  bool is_under_fire = false;
  bool could_dodge = false;
  int recent_harm = 0;
  std::vector<Foe> foes;     // Nearest first. A worm is listed only by its head.
  std::vector<Foe> menaces;  // The foes that are a threat now.

  [[nodiscard]] bool is_hp_below(int percent) const {
    return 100 * status.hp < percent * status.max_hp;
  }
  [[nodiscard]] bool is_warded() const { return status.engraving == "Elbereth"; }
  [[nodiscard]] bool is_dizzy() const {
    return status.is(Condition::confused) || status.is(Condition::stunned);
  }

  [[nodiscard]] bool is_famished() const {
    return status.is(Condition::weak) || status.is(Condition::starving);
  }
  [[nodiscard]] bool is_hungry() const { return status.is(Condition::hungry) || is_famished(); }
  [[nodiscard]] bool is_caught() const {
    return status.is(Condition::held) || status.is(Condition::swallowed);
  }
  [[nodiscard]] bool can_engrave() const {
    return !status.is(Condition::floating) && !status.is(Condition::swallowed) &&
           view.terrain(here) != Terrain::fountain;
  }

  [[nodiscard]] bool would_swap(const Plan& plan) const {
    const Move* move = plan ? std::get_if<Move>(&*plan) : nullptr;
    return move != nullptr && view.has_companion_at(here + move->direction);
  }

  // Returns the letter of the first item in the pack that `accepts` matches and that has been paid
  // for.
  [[nodiscard]] std::optional<char> find(
      const std::function<bool(const ItemEntry&)>& accepts) const;
  // Returns the letter of an item of the family that has the property and can be used now.
  [[nodiscard]] std::optional<char> find_usable(Family family, std::string_view property) const;
  [[nodiscard]] Plan use(Family family, std::string_view property) const;
  // Returns the first item equipped in a slot, or null.
  [[nodiscard]] const ItemEntry* in_slot(Slot slot) const;

  // Each returns the square of the nearest object that fits.
  [[nodiscard]] std::optional<Point> nearest(
      const std::function<bool(const MapObject&)>& accepts) const;
  [[nodiscard]] std::optional<Point> nearest(MapObjectKind kind) const;
  [[nodiscard]] std::optional<Point> nearest(MapObjectKind kind, Mark mark) const;
  // Whether a peaceful monster is within reach of the widest burst, or of a bouncing ray.
  [[nodiscard]] bool has_bystanders() const;

  // Returns the direction in which to shoot at a foe. Returns nothing if the foe is out of line or
  // range, if something is in the way, or if a miss could hit a peaceful monster.
  [[nodiscard]] std::optional<Direction> line_to(const Foe& foe) const;

  // Whether Fire, aimed at a foe that is not adjacent, would reach it with nobody else at risk.
  [[nodiscard]] bool can_shoot(const Foe& foe) const;

  [[nodiscard]] Plan walk_to(const std::function<bool(Point)>& is_goal,
                             RouteOptions options = {}) const;
};

}  // namespace warren::bot
