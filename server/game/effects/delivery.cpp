#include "game/effects/delivery.hpp"

#include "game/combat/odds.hpp"
#include "game/effects/effects.hpp"
#include "game/items/discoveries.hpp"
#include "game/perception/line.hpp"
#include "game/perception/naming.hpp"

namespace warren {
namespace {

constexpr int bolt_range = 8;
constexpr int ray_range = 8;

// An item that is being used.
struct Usage {
  const Stage& stage;
  Creature& user;
  const Item& item;
  const Aim& aim;

  // Effects that were written for a blessing or a curse are not scaled by it as well.
  void land_on(Creature& target) const {
    const Effects& effects = effects_of(item);
    const bool is_usual = &effects == &item.kind->effects;
    apply_effects(effects, {.stage = stage,
                            .user = &user,
                            .target = target,
                            .cause = with_article(item.kind->name.one),
                            .item = item.kind,
                            .blessing = is_usual ? item.blessing : Blessing::plain,
                            .direction = aim.direction,
                            .choice = aim.choice});
  }

  [[nodiscard]] bool passes_by(const Creature& met) const {
    return &met != &user && are_allies(user, met) &&
           !(is_known(stage.world, *item.kind) && is_kindly(item));
  }
};

void shoot_bolt(const Usage& use, Direction direction) {
  for (const Point square : path_from(use.stage.level, use.user.position, direction, bolt_range)) {
    Creature* met = use.stage.level.creature_at(square);
    if (met != nullptr && !use.passes_by(*met)) return use.land_on(*met);
  }
}

// Off a flat wall a slanting ray glances. From anything else it comes straight back.
Direction bounced(const Level& level, Point square, Direction direction) {
  const auto is_clear_towards = [&](int eighths) {
    return is_clear(level.terrain(square + turned(direction, eighths)));
  };
  if (!is_diagonal(direction) || is_clear_towards(-1) == is_clear_towards(1)) {
    return turned(direction, 4);
  }
  return turned(direction, is_clear_towards(1) ? 2 : -2);
}

// A bounce takes one step of its range. It strikes its own user as it would any foe.
void shoot_ray(const Usage& use, Direction direction) {
  const Stage& stage = use.stage;
  Point square = use.user.position;
  for (int left = ray_range; left > 0; --left) {
    if (is_clear(stage.level.terrain(square + direction))) {
      square = square + direction;
    } else {
      direction = bounced(stage.level, square, direction);
    }
    Creature* met = stage.level.creature_at(square);
    if (met == nullptr || stage.is_gone(*met) || use.passes_by(*met)) continue;
    come_to_blows(stage, use.user, *met);
    if (met->has(Trait::reflects)) {
      stage.note(Fact::reflected, *met);
      direction = turned(direction, 4);
    } else if (saves_against_magic(*met, stage.rng())) {
      stage.note(Fact::dodged, *met);
    } else {
      use.land_on(*met);
    }
  }
}

void deliver(const Usage& use) {
  const ItemKind& kind = *use.item.kind;
  if (kind.reach == Reach::burst) {
    for (Creature* foe : foes_around(use.stage.level, use.user, kind.radius)) use.land_on(*foe);
  } else if (kind.reach == Reach::bolt && use.aim.direction) {
    shoot_bolt(use, *use.aim.direction);
  } else if (kind.reach == Reach::ray && use.aim.direction) {
    shoot_ray(use, *use.aim.direction);
  } else {
    use.land_on(use.user);
  }
}

void learn_from(const Usage& use, std::size_t first_event) {
  const Stage& stage = use.stage;
  const ItemKind& kind = *use.item.kind;
  if (!use.user.is_hero()) return;
  if (discover_if_noticed(stage, use.user, kind, first_event)) return;
  mark_tried(stage.world, kind);
  if (kind.if_nothing.empty() || !is_known(stage.world, kind)) {
    stage.note(Fact::nothing_happened, use.user);
  } else {
    stage.say(kind.if_nothing, use.user);
  }
}

}  // namespace

const Effects& effects_of(const Item& item) {
  const ItemKind& kind = *item.kind;
  if (item.blessing == Blessing::blessed && !kind.if_blessed.empty()) return kind.if_blessed;
  if (item.blessing == Blessing::cursed && !kind.if_cursed.empty()) return kind.if_cursed;
  return kind.effects;
}

bool is_kindly(const Item& item) {
  return !item.bound_to && std::ranges::all_of(effects_of(item), [](const Effect& effect) {
    return effect.rule->temper == Temper::helps;
  });
}

Needs needs_of(const World& world, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (!is_known(world, kind))
    return kind.family == Family::wand ? Needs::direction : Needs::nothing;
  if (kind.reach != Reach::user && kind.reach != Reach::burst) return Needs::direction;
  for (const Effect& effect : effects_of(item)) {
    if (effect.rule->needs != Needs::nothing) return effect.rule->needs;
  }
  return Needs::nothing;
}

void release(const Stage& stage, Creature& user, const Item& item, const Aim& aim) {
  const std::size_t first_event = stage.events.size();
  const Usage use{stage, user, item, aim};
  stage.say(item.kind->says, user);
  deliver(use);
  learn_from(use, first_event);
}

void splash(const Stage& stage, Creature& thrower, Creature& target, const Item& potion) {
  const std::size_t first_event = stage.events.size();
  const Aim aim;
  const Usage use{stage, thrower, potion, aim};
  come_to_blows(stage, thrower, target);
  use.land_on(target);
  learn_from(use, first_event);
}

std::vector<Point> path_from(const Level& level, Point start, Direction direction, int range) {
  std::vector<Point> path;
  for (Point square = start + direction;
       std::ssize(path) < range && is_clear(level.terrain(square)); square = square + direction) {
    path.push_back(square);
  }
  return path;
}

std::vector<Creature*> foes_around(Level& level, const Creature& centre, int radius) {
  std::vector<Creature*> foes;
  for (auto& [id, other] : level.creatures) {
    if (!other.is_dead() && !level.is_leaving(id) && !are_allies(centre, other) &&
        kings_moves(centre.position, other.position) <= radius &&
        has_clear_line(level, centre.position, other.position)) {
      foes.push_back(&other);
    }
  }
  return foes;
}

}  // namespace warren
