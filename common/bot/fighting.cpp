#include "bot/fighting.hpp"

#include <tuple>

#include "bot/abilities.hpp"
#include "bot/navigation.hpp"

namespace warren::bot {
namespace {

// A monster that does no damage does something worse, to gear or to whoever touches it.
bool is_a_pest(const Foe& foe) { return foe.worst_round == 0; }

bool is_harmless_now(const Foe& foe) { return foe.is(Mark::helpless) || foe.is(Mark::held); }

int worst_next_round(const Situation& situation) {
  int total = 0;
  for (const Foe& foe : situation.menaces) {
    if (foe.distance > 2 || is_harmless_now(foe)) continue;
    total += foe.worst_round;
  }
  return total;
}

int cost_of_the_fight(const Situation& situation) {
  int total = 0;
  for (const Foe& foe : situation.menaces) total += foe.cost();
  return total;
}

bool is_in_peril(const Situation& situation) {
  const int worst = worst_next_round(situation);
  const int recent_harm = worst > 0 || situation.is_under_fire ? situation.recent_harm : 0;
  // All of a round's dice seldom come up high at once.
  return situation.status.hp <= std::max({worst * 2 / 3, std::min(worst, 12), recent_harm}) &&
         situation.is_hp_below(75);
}

bool is_outmatched(const Situation& situation) {
  return 3 * cost_of_the_fight(situation) > 2 * situation.status.hp;
}

bool can_ward(const Situation& situation) {
  const bool is_in_melee = !situation.menaces.empty() && situation.menaces.front().distance == 1;
  if (!situation.can_engrave() || (situation.is_under_fire && !is_in_melee)) return false;
  return std::ranges::none_of(situation.menaces, [](const Foe& foe) {
    return (foe.distance == 1 && foe.ignores_wards) || foe.is(Mark::boss);
  });
}

Plan use_first_of(const Situation& situation, Family family,
                  std::initializer_list<std::string_view> properties) {
  for (const std::string_view property : properties) {
    if (auto plan = situation.use(family, property)) return plan;
  }
  return std::nullopt;
}

Plan use_burst(const Situation& situation, Family family,
               std::initializer_list<std::string_view> properties) {
  return situation.has_bystanders() ? std::nullopt : use_first_of(situation, family, properties);
}

// A ray comes straight back off a wall, and has a range of 8.
bool would_bounce_back(const Situation& situation, Direction way) {
  int room = 0;
  for (Point square = situation.here + way; room < 4 && is_clear(situation.view.terrain(square));
       square = square + way) {
    ++room;
  }
  return room < 4;
}

Plan zap(const Situation& situation, const Foe& foe) {
  const auto way = situation.line_to(foe);
  if (!way || is_harmless_now(foe)) return std::nullopt;
  std::vector<std::string_view> effects;
  const bool is_ray_safe = !would_bounce_back(situation, *way) && !situation.has_bystanders();
  if (is_ray_safe) effects = {"sleep", "burn", "chill", "shock"};
  if (!foe.is(Mark::slowed) && foe.cost() > 15) effects.emplace_back("slow");
  if (foe.distance > 1 || situation.status.level < 6) effects.emplace_back("hurt");
  if (foe.cost() > situation.status.hp && !foe.is(Mark::boss)) effects.emplace_back("teleport");
  // A unique monster cannot be polymorphed.
  if (foe.cost() > situation.status.hp && !situation.has_bystanders() && !foe.is(Mark::unique) &&
      !foe.is(Mark::boss))
    effects.emplace_back("polymorph");
  for (const std::string_view effect : effects) {
    if (const auto wand = situation.find_usable(Family::wand, effect)) return Use{*wand, way};
  }
  const auto untried = situation.find([](const ItemEntry& entry) {
    return entry.family == Family::wand && entry.is("unknown") && !entry.is("empty");
  });
  return untried && is_ray_safe ? Plan(Use{*untried, way}) : std::nullopt;
}

Plan throw_potion(const Situation& situation, const Foe& foe) {
  const auto way = situation.line_to(foe);
  if (!way || is_harmless_now(foe) || foe.is(Mark::confused)) return std::nullopt;
  for (const std::string_view effect : {"sleep", "freeze", "confuse", "weaken", "burn"}) {
    if (const auto potion = situation.find_usable(Family::potion, effect))
      return Throw{*potion, *way};
  }
  return std::nullopt;
}

// Uses any item that could turn a fight that is going to cost too many hit points.
Plan use_magic(const Situation& situation) {
  const Foe& worst = *std::ranges::max_element(situation.menaces, {}, &Foe::cost);
  if (auto plan = zap(situation, worst)) return plan;
  if (auto plan = throw_potion(situation, worst)) return plan;
  if (worst.distance > 1 || is_harmless_now(worst)) return std::nullopt;
  if (auto plan = use_burst(situation, Family::scroll, {"tame", "shock"})) return plan;
  if (auto plan =
          situation.status.is(Condition::hasted) ? Plan() : situation.use(Family::potion, "haste"))
    return plan;
  return situation.status.is(Condition::invisible)
             ? Plan()
             : situation.use(Family::potion, "turn_invisible");
}

Plan shoot(const Situation& situation, const Foe& foe) {
  return situation.can_shoot(foe) ? Plan(Fire{foe.square}) : std::nullopt;
}

// Cutting a worm may split it in two, so this is only for when there is no way to its head.
Plan hack_at_tail(const Situation& situation, const Foe& foe) {
  if (!foe.is(Mark::long_tailed)) return std::nullopt;
  const auto tail = situation.nearest([&](const MapObject& thing) {
    return thing.kind == MapObjectKind::monster && thing.is(Mark::tail) &&
           thing.colour == foe.thing->colour;
  });
  const auto way =
      tail && adjacent(situation.here, *tail) ? direction_to(situation.here, *tail) : std::nullopt;
  return way ? Plan(Move{*way}) : std::nullopt;
}

Plan close_in(const Situation& situation, const Foe& foe) {
  if (const auto way = direction_to(situation.here, foe.square); way && foe.distance == 1)
    return Move{*way};
  if (auto plan = shoot(situation, foe); plan && (is_a_pest(foe) || !foe.thing->asleep))
    return plan;
  const auto route = find_route(situation.view, situation.here,
                                [&](Point square) { return square == foe.square; });
  const bool is_open = route && route->steps <= foe.distance + 3 &&
                       !situation.view.has_companion_at(situation.here + route->first_step);
  return is_open ? Plan(Move{route->first_step}) : hack_at_tail(situation, foe);
}

Plan flee(const Situation& situation) {
  const Terrain underfoot = situation.view.terrain(situation.here);
  if (underfoot == Terrain::stairs_up && situation.status.depth > 1 && !situation.is_caught())
    return GoUp{};
  if (auto plan = use_burst(situation, Family::scroll, {"hold"})) return plan;
  if (auto plan = situation.use(Family::scroll, "teleport")) return plan;
  if (auto plan = use_burst(situation, Family::scroll, {"frighten"})) return plan;
  if (auto plan = situation.use(Family::scroll, "seek_friend")) return plan;
  if (auto plan = situation.use(Family::wand, "teleport")) return plan;
  return use_burst(situation, Family::tool, {"frighten"});
}

bool needs_prayer(const Status& status) {
  return status.may_pray && status.hp < status.max_hp &&
         (status.hp <= 5 || 4 * status.hp <= status.max_hp);
}

Plan last_resort(const Situation& situation) {
  if (needs_prayer(situation.status)) return Pray{};
  if (auto plan = situation.is_hp_below(50) ? situation.use(Family::potion, "heal") : Plan())
    return plan;
  if (auto plan = flee(situation)) return plan;
  if (auto plan = situation.use(Family::tool, "heal")) return plan;
  return situation.use(Family::wand, "heal");
}

Plan dodge(const Situation& situation) {
  if (!is_in_line_of_fire(situation.view, situation.here)) return Search{};
  for (const Direction way : all_directions) {
    const Point square = situation.here + way;
    if (can_step(situation.view, situation.here, way) &&
        is_ground(situation.view.terrain(square)) && situation.view.thing_at(square) == nullptr &&
        !situation.view.is_harmful(square) && !is_in_line_of_fire(situation.view, square))
      return Move{way};
  }
  return std::nullopt;
}

// Steps out of the line of fire, or else leaves the level if the stairs up are near.
Plan take_cover(const Situation& situation) {
  constexpr int max_stairs_distance = 8;
  if (auto plan = situation.could_dodge ? dodge(situation) : Plan()) return plan;
  const auto stairs = situation.view.find(Terrain::stairs_up);
  if (!stairs || situation.status.depth == 1 ||
      step_distance(situation.here, *stairs) > max_stairs_distance)
    return std::nullopt;
  return take_stairs(situation, Terrain::stairs_up);
}

// Attacking a sleeping monster may cost virtue, and a hero without virtue cannot pray.
bool would_cost_virtue(const Situation& situation, const Foe& foe) {
  constexpr int virtue_to_spare = 4;
  return foe.thing->virtue_cost > 0 && situation.status.virtue < virtue_to_spare;
}

}  // namespace

Plan survive(const Situation& situation) {
  if (auto plan = situation.may_use_abilities && !needs_prayer(situation.status)
                      ? defend_with_ability(situation)
                      : Plan())
    return plan;
  if (situation.menaces.empty() && !situation.is_under_fire) return std::nullopt;
  if (situation.is_warded() && can_ward(situation) && situation.is_hp_below(80) &&
      (is_outmatched(situation) || situation.is_hp_below(50))) {
    return Search{};
  }
  if (auto plan = is_in_peril(situation) ? last_resort(situation) : Plan()) return plan;
  const int distance = situation.menaces.empty() ? map_area : situation.menaces.front().distance;
  if (situation.is_under_fire && distance > 1)
    return situation.is_hp_below(50) ? take_cover(situation) : std::nullopt;
  const bool is_losing = is_outmatched(situation) && situation.is_hp_below(60) && distance <= 2;
  if ((is_losing || is_in_peril(situation)) && can_ward(situation)) {
    return situation.is_warded() ? Action(Search{}) : Engrave{"Elbereth"};
  }
  return std::nullopt;
}

Plan strike(const Situation& situation) {
  const Foe* best = nullptr;
  // Prefer a foe that holds the hero, then one with an opening, and then the one that does most
  // harm for the time that it takes to kill.
  const auto priority = [](const Foe& foe) {
    return std::tuple{foe.is(Mark::holding_you), opening_bonus(foe, {Impact::blow}, 100),
                      !is_harmless_now(foe), 100 * foe.worst_round / (foe.cost() + 1)};
  };
  for (const Foe& foe : situation.menaces) {
    if (foe.distance == 1 && (best == nullptr || priority(foe) > priority(*best))) best = &foe;
  }
  const auto way = best != nullptr ? direction_to(situation.here, best->square) : std::nullopt;
  return way ? Plan(Move{*way}) : std::nullopt;
}

Plan fight(const Situation& situation) {
  // When the hero is swallowed, a blow in any direction hits.
  if (situation.status.is(Condition::swallowed)) return Move{};
  if (situation.menaces.empty()) return std::nullopt;
  if (auto plan = is_outmatched(situation) ? use_magic(situation) : Plan()) return plan;
  if (auto plan = situation.may_use_abilities ? fight_with_ability(situation) : Plan()) return plan;
  if (auto plan = strike(situation)) return plan;
  const Foe& nearest = situation.menaces.front();
  if (auto plan = shoot(situation, nearest)) return plan;
  // Waiting for the foe to come earns the first blow, but a friend in the fight needs help now.
  const bool is_coming = !situation.is_under_fire && !nearest.is(Mark::fleeing) &&
                         !nearest.is(Mark::trapped) && !nearest.is(Mark::hindered) &&
                         !is_harmless_now(nearest);
  const bool is_friend_engaged = std::ranges::any_of(situation.view.things, [&](const auto& entry) {
    return entry.second.kind == MapObjectKind::companion && adjacent(entry.first, nearest.square);
  });
  if (is_coming && !is_friend_engaged && nearest.distance <= 3 && situation.status.turn % 8 != 0)
    return Search{};
  // A boss will not leave its arena, and there is no way on but through it.
  if (is_friend_engaged || nearest.is(Mark::boss))
    return close_in(situation, nearest).value_or(Search{});
  return is_outmatched(situation) && !situation.is_under_fire ? std::nullopt
                                                              : close_in(situation, nearest);
}

Plan hunt(const Situation& situation) {
  for (const Foe& foe : situation.foes) {
    if (foe.distance > 8 || 3 * foe.cost() > situation.status.hp || foe.is(Mark::fleeing)) continue;
    if ((is_a_pest(foe) && foe.thing->asleep) || would_cost_virtue(situation, foe)) continue;
    if (auto plan = close_in(situation, foe)) return plan;
  }
  return std::nullopt;
}

}  // namespace warren::bot
