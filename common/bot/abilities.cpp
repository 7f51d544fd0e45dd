#include "bot/abilities.hpp"

#include <algorithm>

#include "bot/terrain.hpp"
#include "core/trajectory.hpp"

namespace warren::bot {
namespace {

// The hero or a friend, on a square in view.
struct Ally {
  Point square;
  std::int64_t hp = 0;
  std::int64_t max_hp = 0;

  [[nodiscard]] bool is_hp_below(int percent) const { return 100 * hp < percent * max_hp; }
};

// The hero comes first.
std::vector<Ally> allies_in_view(const Situation& situation) {
  std::vector<Ally> allies{{situation.here, situation.status.hp, situation.status.max_hp}};
  for (const auto& [square, thing] : situation.view.things) {
    if (thing.kind != MapObjectKind::companion) continue;
    const auto one = std::ranges::find(situation.view.party, thing.name, &Companion::name);
    if (one != situation.view.party.end()) allies.push_back({square, one->hp, one->max_hp});
  }
  return allies;
}

bool is_hindered(const Foe& foe) {
  return foe.is(Mark::hindered) || foe.is(Mark::helpless) || foe.is(Mark::held);
}

// Rates each use of one ability, in hit points: those that foes lose and those that allies keep.
class Rater {
 public:
  Rater(const Situation& situation, const std::vector<Ally>& allies, const AbilityEntry& ability)
      : situation_(situation), allies_(allies), ability_(ability) {}

  // Returns the squares that are worth rating.
  [[nodiscard]] std::vector<Point> aims() const {
    if (ability_.aim == AimAt::nothing) return {situation_.here};
    if (ability_.aim == AimAt::free_square) return free_squares();
    std::vector<Point> squares;
    if (ability_.aim != AimAt::foe)
      std::ranges::transform(allies_, std::back_inserter(squares), &Ally::square);
    if (ability_.aim != AimAt::ally)
      std::ranges::transform(situation_.menaces, std::back_inserter(squares), &Foe::square);
    return squares;
  }

  [[nodiscard]] std::int64_t rate(Point aim) const {
    const std::vector<Point> area = trajectory(situation_.view, aim, ability_.targeting);
    const auto is_in_area = [&](Point square) {
      return std::ranges::find(area, square) != area.end();
    };
    if (ability_.aim != AimAt::nothing && !is_in_area(aim)) return 0;
    if (ability_.aim == AimAt::free_square) return rate_free_square(aim);
    if (ability_.impacts.contains(Impact::fire) && would_burn_itself(situation_, aim)) return 0;

    std::int64_t total = ability_.aim == AimAt::ally ? 0 : rate_foes_in(area);
    for (const Ally& ally : allies_) {
      const bool is_user = ally.square == situation_.here;
      const bool always_gains = is_user && !ability_.aids_allies;
      if (always_gains || (ability_.aids_allies && is_in_area(ally.square)))
        total += rate_help(ally);
    }
    return total;
  }

 private:
  // The most that the foes beside a square could do in a round.
  [[nodiscard]] std::int64_t threat_at(Point square) const {
    std::int64_t total = 0;
    for (const Foe& foe : situation_.foes) {
      if (adjacent(foe.square, square) && !foe.thing->asleep && !foe.is(Mark::helpless))
        total += foe.worst_round;
    }
    return total;
  }

  [[nodiscard]] std::int64_t blow() const { return situation_.view.character.blow_damage; }

  [[nodiscard]] std::int64_t rate_foes_in(const std::vector<Point>& area) const {
    std::int64_t total = 0;
    for (const Point square : area) {
      const auto foe = std::ranges::find(situation_.foes, square, &Foe::square);
      if (foe == situation_.foes.end()) continue;
      total += rate_hit(*foe);
      if (ability_.targeting.shape == AreaShape::bolt) break;
    }
    return total;
  }

  [[nodiscard]] std::int64_t rate_hit(const Foe& foe) const {
    // A sleeper that is woken joins the fight, and one that is struck may cost virtue.
    if (foe.thing->asleep) return -foe.cost() / 4;
    if (ability_.targeting.roll == HitRoll::melee && foe.thing->virtue_cost > 0) return 0;
    if (ability_.serves(Purpose::approach) && foe.distance > 1 && !may_close_with(foe)) return 0;
    std::int64_t value = foe.thing->is_immune_to(ability_.impacts) ? 0 : ability_.damage;
    value += opening_bonus(foe, ability_.impacts, value);
    if (!foe.is(Mark::badly_wounded) || foe.cost() > situation_.status.hp / 4)
      value += rate_conditions(foe);
    return value * chance_to_hit(*foe.thing, ability_.targeting).value_or(50) / 100;
  }

  [[nodiscard]] bool may_close_with(const Foe& foe) const {
    const auto is_harmful = [&](Direction way) {
      return situation_.view.is_harmful(foe.square + way);
    };
    return !situation_.is_hp_below(50) && std::ranges::none_of(all_directions, is_harmful) &&
           std::ranges::any_of(all_directions, [&](Direction way) {
             const MapObject* thing = situation_.view.thing_at(foe.square + way);
             return is_ground(situation_.view.terrain(foe.square + way)) &&
                    (thing == nullptr || thing->kind == MapObjectKind::item);
           });
  }

  [[nodiscard]] std::int64_t rate_conditions(const Foe& foe) const {
    std::int64_t value = 0;
    if (ability_.serves(Purpose::hinder) && !is_hindered(foe)) value += 1 + foe.worst_round;
    const bool is_prepared = std::ranges::any_of(
        foe.thing->openings, [](const Opening& one) { return one.impact != Impact::blow; });
    if (ability_.serves(Purpose::prepare) && !is_prepared) value += blow();
    const bool is_on_a_friend =
        std::ranges::any_of(allies_.begin() + 1, allies_.end(),
                            [&](const Ally& ally) { return adjacent(ally.square, foe.square); });
    if (ability_.serves(Purpose::taunt) && is_on_a_friend && !situation_.is_hp_below(50))
      value += blow();
    return value;
  }

  [[nodiscard]] std::int64_t rate_help(const Ally& ally) const {
    const std::int64_t threat = threat_at(ally.square);
    const std::int64_t urgency = ally.is_hp_below(40) ? 3 : 1;
    std::int64_t value = 0;
    if (ability_.serves(Purpose::heal) && ally.is_hp_below(65))
      value += urgency * std::min<std::int64_t>(ability_.healing, ally.max_hp - ally.hp);
    if (ability_.serves(Purpose::protect) && (5 * threat > ally.hp || ally.is_hp_below(65)))
      value += urgency * threat / 2;
    if (ability_.serves(Purpose::rescue) && ally.square != situation_.here &&
        ally.is_hp_below(40) && !situation_.is_hp_below(50))
      value += 2 * threat;
    const bool is_about_to_fight = std::ranges::any_of(situation_.menaces, [&](const Foe& foe) {
      return step_distance(foe.square, ally.square) <= 3 && 8 * std::int64_t{foe.cost()} > ally.hp;
    });
    if (ability_.serves(Purpose::empower) && is_about_to_fight) value += blow();
    return value;
  }

  [[nodiscard]] std::vector<Point> free_squares() const {
    std::vector<Point> squares;
    if (situation_.menaces.empty() ||
        (ability_.serves(Purpose::escape) && threat_at(situation_.here) == 0))
      return squares;
    for (const Point square :
         trajectory(situation_.view, situation_.here,
                    {AreaShape::burst, std::min(8, ability_.targeting.range)})) {
      if (situation_.view.map[square].in_sight && is_ground(situation_.view.terrain(square)) &&
          situation_.view.thing_at(square) == nullptr && !situation_.view.is_harmful(square))
        squares.push_back(square);
    }
    return squares;
  }

  [[nodiscard]] std::int64_t rate_free_square(Point square) const {
    const Foe& nearest = situation_.menaces.front();
    if (ability_.serves(Purpose::trap)) {
      const bool is_its_next_step =
          nearest.distance > 1 &&
          square == nearest.square + nearest_direction(nearest.square, situation_.here);
      return is_its_next_step && is_fit_for_a_trap(square) ? blow() + nearest.worst_round : 0;
    }
    int room = map_width;
    for (const Foe& foe : situation_.foes) room = std::min(room, step_distance(square, foe.square));
    if (room < 3 || situation_.status.bill > 0) return 0;
    // Getting away is worth little unless the hero is losing, or can shoot from there.
    const std::int64_t threat = threat_at(situation_.here);
    if (situation_.is_hp_below(50)) return 2 * threat + room;
    return can_fight_from_afar() ? threat / 2 + room - 3 : 0;
  }

  [[nodiscard]] bool is_fit_for_a_trap(Point square) const {
    const Terrain terrain = situation_.view.terrain(square);
    return terrain == Terrain::floor || terrain == Terrain::corridor;
  }

  [[nodiscard]] bool can_fight_from_afar() const {
    return std::ranges::any_of(situation_.view.abilities, [](const AbilityEntry& other) {
      return other.is_ready() && other.damage > 0 && other.targeting.range > 3 &&
             !other.serves(Purpose::approach);
    });
  }

  const Situation& situation_;
  const std::vector<Ally>& allies_;
  const AbilityEntry& ability_;
};

// What the best ordinary attack would do now.
std::int64_t rate_ordinary_attack(const Situation& situation) {
  std::int64_t best = 0;
  const std::int64_t blow = situation.view.character.blow_damage;
  const ItemEntry* quiver = situation.view.quiver();
  for (const Foe& foe : situation.menaces) {
    const int chance = chance_to_hit(*foe.thing, {.roll = HitRoll::melee}).value_or(50);
    if (foe.distance == 1)
      best = std::max(best, (blow + opening_bonus(foe, {Impact::blow}, blow)) * chance / 100);
    if (quiver == nullptr || !situation.can_shoot(foe)) continue;
    const std::int64_t shot = std::clamp(quiver->thrown_damage, 0, 1'000'000);
    best = std::max(best, (shot + opening_bonus(foe, {Impact::missile}, shot)) *
                              chance_to_hit(*foe.thing, quiver->throwing).value_or(50) / 100);
  }
  return best;
}

// A free ability need only be of some use, since the turn is still there to spend.
template <class Wanted>
Plan best_use(const Situation& situation, std::int64_t value_to_beat, Wanted is_wanted) {
  const std::vector<Ally> allies = allies_in_view(situation);
  Plan plan;
  std::pair<bool, std::int64_t> best{false, value_to_beat};
  for (const AbilityEntry& ability : situation.view.abilities) {
    if (!ability.is_ready() || !is_wanted(ability) ||
        (ability.hp_cost > 0 && situation.is_hp_below(60)))
      continue;
    const Rater rater(situation, allies, ability);
    for (const Point aim : rater.aims()) {
      const std::pair rating{ability.is_free, rater.rate(aim)};
      if (rating.second <= 0 || rating <= best) continue;
      best = rating;
      plan = UseAbility{ability.key, aim};
    }
  }
  return plan;
}

}  // namespace

// The turn decides, so that over many games the bot tries every talent.
Plan pick_talent(const Situation& situation) {
  const std::vector<TalentEntry>& offers = situation.view.character.offers;
  if (offers.empty()) return std::nullopt;
  return Learn{offers[situation.status.turn % offers.size()].key};
}

Plan defend_with_ability(const Situation& situation) {
  const bool is_in_need = situation.menaces.empty() || situation.is_hp_below(50);
  if (!is_in_need) return std::nullopt;
  return best_use(situation, rate_ordinary_attack(situation), [&](const AbilityEntry& ability) {
    if (situation.menaces.empty()) return ability.serves(Purpose::heal) && ability.damage == 0;
    return ability.purposes.overlaps({Purpose::heal, Purpose::protect}) ||
           (ability.serves(Purpose::escape) && !situation.is_warded());
  });
}

Plan fight_with_ability(const Situation& situation) {
  return best_use(situation, rate_ordinary_attack(situation),
                  [](const AbilityEntry&) { return true; });
}

}  // namespace warren::bot
