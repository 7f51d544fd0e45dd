// A view, with the questions that the bot keeps asking of it.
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

// Nothing if this concern has nothing to ask for just now.
using Plan = std::optional<Action>;

struct Foe {
  Point square;
  const MapObject* thing = nullptr;
  int distance = 0;
  int danger = 0;
  int worst_round = 0;
  bool ignores_wards = false;

  [[nodiscard]] bool is(std::string_view state) const { return thing->is(state); }
  // The hit points that finishing it is likely to cost.
  [[nodiscard]] int cost() const;
};

// Whether a breath or an arrow from a menace in sight could be aimed at a square.
[[nodiscard]] bool is_in_line_of_fire(const View& view, Point square);

// What the bot learns from being hurt, which no single view shows.
class ThreatMemory {
 public:
  // With each view in which it is the bot's move, before anything is asked.
  void observe(const View& view);

  // One of its kind has struck over a ward.
  [[nodiscard]] bool ignores_wards(const MapObject& monster) const {
    return ward_ignorers_.contains(monster.name);
  }

  // The most that a round has lately cost, which counts the speed and magic that looks do not.
  [[nodiscard]] int recent_harm() const { return recent_harm_; }

  // It has lately been hurt where it stood, and by no blow.
  [[nodiscard]] bool is_under_fire() const { return moves_under_fire_ > 0; }
  // A step aside would have saved it, as it does not from a spell.
  [[nodiscard]] bool could_dodge() const { return was_shot_in_line_; }

 private:
  struct Moment {
    int depth = 0;
    Point square;
    int hp = 0;
    std::set<std::string> assailants;  // Beside it, and fit to strike.
    bool is_in_line = false;
  };

  void account_for_wound(const Moment& now, bool is_warded);

  Moment last_;
  std::set<std::string> ward_ignorers_;
  int recent_harm_ = 0;
  int moves_under_fire_ = 0;
  bool was_shot_in_line_ = false;
};

class Situation {
 public:
  // One who is bold walks into a monster rather than round it.
  explicit Situation(const View& seen, bool bold = false, const ThreatMemory& lessons = {});

  const View& view;
  const Status& status;
  Point here;
  bool is_bold = false;
  bool is_under_fire = false;
  bool could_dodge = false;
  int recent_harm = 0;
  std::vector<Foe> foes;     // Nearest first. A worm is its head.
  std::vector<Foe> menaces;  // Those of them that are a threat now.

  [[nodiscard]] bool is_below(int percent) const {
    return 100 * status.hp < percent * status.max_hp;
  }
  [[nodiscard]] bool is_warded() const { return status.engraving == "Elbereth"; }
  [[nodiscard]] bool is_dizzy() const { return status.is("Confused") || status.is("Stunned"); }

  [[nodiscard]] bool is_famished() const { return status.is("Weak") || status.is("Starving"); }
  [[nodiscard]] bool is_hungry() const { return status.is("Hungry") || is_famished(); }
  [[nodiscard]] bool is_caught() const { return status.is("Held") || status.is("Swallowed"); }
  [[nodiscard]] bool can_engrave() const {
    return !status.is("Floating") && !status.is("Swallowed") &&
           view.terrain(here) != Terrain::fountain;
  }

  [[nodiscard]] bool would_swap(const Plan& plan) const {
    const Move* move = plan ? std::get_if<Move>(&*plan) : nullptr;
    return move != nullptr && view.has_companion_at(here + move->direction);
  }

  // The letter of the first item in the pack that suits, and has been paid for.
  [[nodiscard]] std::optional<char> find(const std::function<bool(const ItemEntry&)>& suits) const;
  // One of a family that has a property and can be used now.
  [[nodiscard]] std::optional<char> ready(Family family, std::string_view property) const;
  [[nodiscard]] Plan use(Family family, std::string_view property) const;
  // The first in use in a slot, or null.
  [[nodiscard]] const ItemEntry* in_slot(Slot slot) const;

  // The square of the nearest thing of a kind whose name has a word in it.
  [[nodiscard]] std::optional<Point> nearest(MapObjectKind kind, std::string_view word = "") const;
  // Whether a peaceful is within the reach of the widest burst, or of a ray however it bounces.
  [[nodiscard]] bool has_bystanders() const;

  // The direction in which a missile would reach a foe before any other, and no peaceful if it
  // missed.
  [[nodiscard]] std::optional<Direction> line_to(const Foe& foe) const;

  [[nodiscard]] Plan walk_to(const std::function<bool(Point)>& is_goal,
                             RouteOptions options = {}) const;
};

}  // namespace warren::bot
