#include "bot/fighting.hpp"

#include <tuple>

#include "bot/navigation.hpp"

namespace warren::bot {
namespace {

// What does no damage does something worse, to gear or to whoever touches it.
bool is_a_pest(const Foe& foe) { return foe.worst_round == 0; }

bool is_harmless_now(const Foe& foe) { return foe.is("helpless") || foe.is("held"); }

int worst_next_round(const Situation& now) {
  int total = 0;
  for (const Foe& foe : now.menaces) {
    if (foe.distance > 2 || is_harmless_now(foe)) continue;
    total += foe.worst_round;
  }
  return total;
}

int cost_of_the_fight(const Situation& now) {
  int total = 0;
  for (const Foe& foe : now.menaces) total += foe.cost();
  return total;
}

bool is_in_peril(const Situation& now) {
  const int worst = worst_next_round(now);
  const int felt = worst > 0 || now.is_under_fire ? now.recent_harm : 0;
  // All of a round's dice seldom come up high at once.
  return now.status.hp <= std::max({worst * 2 / 3, std::min(worst, 12), felt}) && now.is_below(75);
}

bool is_outmatched(const Situation& now) { return 3 * cost_of_the_fight(now) > 2 * now.status.hp; }

bool can_ward(const Situation& now) {
  const bool is_at_grips = !now.menaces.empty() && now.menaces.front().distance == 1;
  if (!now.can_engrave() || (now.is_under_fire && !is_at_grips)) return false;
  return std::ranges::none_of(
      now.menaces, [](const Foe& foe) { return foe.distance == 1 && foe.ignores_wards; });
}

Plan first_of(const Situation& now, Family family,
              std::initializer_list<std::string_view> properties) {
  for (const std::string_view property : properties) {
    if (auto plan = now.use(family, property)) return plan;
  }
  return std::nullopt;
}

Plan burst(const Situation& now, Family family,
           std::initializer_list<std::string_view> properties) {
  return now.has_bystanders() ? std::nullopt : first_of(now, family, properties);
}

// A ray comes straight back off a wall, and has a range of 8.
bool would_bounce_back(const Situation& now, Direction way) {
  int room = 0;
  for (Point square = now.here + way; room < 4 && is_clear(now.view.terrain(square));
       square = square + way) {
    ++room;
  }
  return room < 4;
}

Plan zap(const Situation& now, const Foe& foe) {
  const auto way = now.line_to(foe);
  if (!way || is_harmless_now(foe)) return std::nullopt;
  std::vector<std::string_view> effects;
  const bool is_ray_safe = !would_bounce_back(now, *way) && !now.has_bystanders();
  if (is_ray_safe) effects = {"sleep", "burn", "chill", "shock"};
  if (!foe.is("slow") && foe.cost() > 15) effects.emplace_back("slow");
  if (foe.distance > 1 || now.status.level < 6) effects.emplace_back("hurt");
  if (foe.cost() > now.status.hp) effects.emplace_back("teleport");
  // One with a title keeps its shape.
  if (foe.cost() > now.status.hp && !now.has_bystanders() && !foe.thing->name.starts_with("the "))
    effects.emplace_back("polymorph");
  for (const std::string_view effect : effects) {
    if (const auto wand = now.ready(Family::wand, effect)) return Use{*wand, way};
  }
  const auto untried = now.find([](const ItemEntry& entry) {
    return entry.family == Family::wand && entry.is("unknown") && !entry.is("empty");
  });
  return untried && is_ray_safe ? Plan(Use{*untried, way}) : std::nullopt;
}

Plan splash(const Situation& now, const Foe& foe) {
  const auto way = now.line_to(foe);
  if (!way || is_harmless_now(foe) || foe.is("confused")) return std::nullopt;
  for (const std::string_view effect : {"sleep", "freeze", "confuse", "weaken", "burn"}) {
    if (const auto potion = now.ready(Family::potion, effect)) return Throw{*potion, *way};
  }
  return std::nullopt;
}

// Whatever would turn a fight that is going to cost too much.
Plan use_magic(const Situation& now) {
  const Foe& worst = *std::ranges::max_element(now.menaces, {}, &Foe::cost);
  if (auto plan = zap(now, worst)) return plan;
  if (auto plan = splash(now, worst)) return plan;
  if (worst.distance > 1 || is_harmless_now(worst)) return std::nullopt;
  if (auto plan = burst(now, Family::scroll, {"tame", "shock"})) return plan;
  if (auto plan = now.status.is("Hasted") ? Plan() : now.use(Family::potion, "haste")) return plan;
  return now.status.is("Invisible") ? Plan() : now.use(Family::potion, "turn_invisible");
}

Plan shoot(const Situation& now, const Foe& foe) {
  const auto way = now.line_to(foe);
  const auto missile =
      now.find([](const ItemEntry& entry) { return entry.is("missile") && !entry.in_use; });
  return way && missile && foe.distance > 1 ? Plan(Fire{*way}) : std::nullopt;
}

// A cut may make two worms of one, so this is for when there is no way to the head.
Plan hack_at_tail(const Situation& now, const Foe& foe) {
  const auto tail = now.nearest(MapObjectKind::monster, foe.thing->name + " tail");
  const auto way = tail && adjacent(now.here, *tail) ? direction_to(now.here, *tail) : std::nullopt;
  return way ? Plan(Move{*way}) : std::nullopt;
}

Plan close_in(const Situation& now, const Foe& foe) {
  if (const auto way = direction_to(now.here, foe.square); way && foe.distance == 1)
    return Move{*way};
  if (auto plan = shoot(now, foe); plan && (is_a_pest(foe) || !foe.thing->asleep)) return plan;
  const auto route =
      find_route(now.view, now.here, [&](Point square) { return square == foe.square; });
  const bool is_open = route && route->steps <= foe.distance + 3 &&
                       !now.view.has_companion_at(now.here + route->first_step);
  return is_open ? Plan(Move{route->first_step}) : hack_at_tail(now, foe);
}

Plan flee(const Situation& now) {
  const Terrain underfoot = now.view.terrain(now.here);
  if (underfoot == Terrain::stairs_up && now.status.depth > 1 && !now.is_caught()) return GoUp{};
  if (auto plan = burst(now, Family::scroll, {"hold"})) return plan;
  if (auto plan = now.use(Family::scroll, "teleport")) return plan;
  if (auto plan = burst(now, Family::scroll, {"frighten"})) return plan;
  if (auto plan = now.use(Family::scroll, "seek_friend")) return plan;
  if (auto plan = now.use(Family::wand, "teleport")) return plan;
  return burst(now, Family::tool, {"frighten"});
}

Plan last_resort(const Situation& now) {
  const Status& status = now.status;
  const bool is_dying =
      status.hp < status.max_hp && (status.hp <= 5 || 4 * status.hp <= status.max_hp);
  if (is_dying && status.may_pray) return Pray{};
  if (auto plan = now.is_below(50) ? now.use(Family::potion, "heal") : Plan()) return plan;
  if (auto plan = flee(now)) return plan;
  if (auto plan = now.use(Family::tool, "heal")) return plan;
  return now.use(Family::wand, "heal");
}

Plan dodge(const Situation& now) {
  if (!is_in_line_of_fire(now.view, now.here)) return Search{};
  for (const Direction way : all_directions) {
    const Point square = now.here + way;
    if (can_step(now.view, now.here, way) && is_ground(now.view.terrain(square)) &&
        now.view.thing_at(square) == nullptr && !is_in_line_of_fire(now.view, square))
      return Move{way};
  }
  return std::nullopt;
}

// Out of line, or else off the level if the way up is near.
Plan take_cover(const Situation& now) {
  constexpr int longest_dash = 8;
  if (auto plan = now.could_dodge ? dodge(now) : Plan()) return plan;
  const auto stairs = now.view.find(Terrain::stairs_up);
  if (!stairs || now.status.depth == 1 || step_distance(now.here, *stairs) > longest_dash)
    return std::nullopt;
  return take_stairs(now, Terrain::stairs_up);
}

// A blow at the sleeping may cost virtue, and no prayer is heard from one who has none.
bool would_be_shameful(const Situation& now, const Foe& foe) {
  constexpr int virtue_to_spare = 4;
  return foe.thing->asleep && now.status.role == "fighter" && now.status.virtue < virtue_to_spare;
}

}  // namespace

Plan survive(const Situation& now) {
  if (now.menaces.empty() && !now.is_under_fire) return std::nullopt;
  if (now.is_warded() && can_ward(now) && now.is_below(80) &&
      (is_outmatched(now) || now.is_below(50))) {
    return Search{};
  }
  if (auto plan = is_in_peril(now) ? last_resort(now) : Plan()) return plan;
  const int distance = now.menaces.empty() ? map_area : now.menaces.front().distance;
  if (now.is_under_fire && distance > 1) return now.is_below(50) ? take_cover(now) : std::nullopt;
  const bool is_losing = is_outmatched(now) && now.is_below(60) && distance <= 2;
  if ((is_losing || is_in_peril(now)) && can_ward(now)) {
    return now.is_warded() ? Action(Search{}) : Engrave{"Elbereth"};
  }
  return std::nullopt;
}

Plan strike(const Situation& now) {
  const Foe* best = nullptr;
  // Whichever has hold of it, or else the one that does most harm for the time that it takes to
  // kill.
  const auto claim = [](const Foe& foe) {
    return std::tuple{foe.is("holding"), !is_harmless_now(foe),
                      100 * foe.worst_round / (foe.cost() + 1)};
  };
  for (const Foe& foe : now.menaces) {
    if (foe.distance == 1 && (best == nullptr || claim(foe) > claim(*best))) best = &foe;
  }
  const auto way = best != nullptr ? direction_to(now.here, best->square) : std::nullopt;
  return way ? Plan(Move{*way}) : std::nullopt;
}

Plan fight(const Situation& now) {
  // From inside, any direction will do.
  if (now.status.is("Swallowed")) return Move{};
  if (now.menaces.empty()) return std::nullopt;
  if (auto plan = is_outmatched(now) ? use_magic(now) : Plan()) return plan;
  if (auto plan = strike(now)) return plan;
  const Foe& nearest = now.menaces.front();
  if (auto plan = shoot(now, nearest)) return plan;
  // Whoever waits gets the first blow, but a friend in the fight needs help.
  const bool is_coming = !now.is_under_fire && !nearest.is("fleeing") && !nearest.is("trapped") &&
                         !is_harmless_now(nearest);
  const bool has_company = std::ranges::any_of(now.view.things, [&](const auto& entry) {
    return entry.second.kind == MapObjectKind::companion && adjacent(entry.first, nearest.square);
  });
  if (is_coming && !has_company && nearest.distance <= 3 && now.status.turn % 8 != 0)
    return Search{};
  if (has_company) return close_in(now, nearest).value_or(Search{});
  return is_outmatched(now) && !now.is_under_fire ? std::nullopt : close_in(now, nearest);
}

Plan hunt(const Situation& now) {
  for (const Foe& foe : now.foes) {
    if (foe.distance > 8 || 3 * foe.cost() > now.status.hp || foe.is("fleeing")) continue;
    if ((is_a_pest(foe) && foe.thing->asleep) || would_be_shameful(now, foe)) continue;
    if (auto plan = close_in(now, foe)) return plan;
  }
  return std::nullopt;
}

}  // namespace warren::bot
