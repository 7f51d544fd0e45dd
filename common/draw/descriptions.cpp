#include "draw/descriptions.hpp"

#include <set>
#include <tuple>

#include <fmt/core.h>

#include "core/text.hpp"

namespace warren::draw {
namespace {

// A view from Warren 0.1.0 has no marks, so there a tail is known by its glyph.
bool is_tail(const MapObject& thing, const View& view) {
  return thing.is(Mark::tail) ||
         (view.status.has_only_texts() && thing.kind != MapObjectKind::item && thing.glyph == "~");
}

// The head of a worm and the squares of its tail agree in all of these.
using Body = std::tuple<MapObjectKind, Colour, int, int>;
Body body_of(const MapObject& thing) {
  return {thing.kind, thing.colour, thing.danger, thing.worst_round};
}

}  // namespace

Point viewpoint_of(const View& view) {
  if (const std::optional<Point> here = view.self()) return *here;
  const std::string& eyes = view.status.teamwork.sees_through;
  for (const auto& [square, thing] : view.things) {
    if (thing.kind == MapObjectKind::companion && (eyes.empty() || thing.name == eyes))
      return square;
  }
  return {};
}

std::vector<VisibleObject> visible_objects(const View& view,
                                           std::initializer_list<MapObjectKind> kinds) {
  const Point here = viewpoint_of(view);
  // A worm is listed by its head or, if that cannot be seen, by the first square of its tail.
  std::set<Body> listed;
  for (const auto& [square, thing] : view.things) {
    if (!is_tail(thing, view)) listed.insert(body_of(thing));
  }

  std::vector<VisibleObject> objects;
  for (const MapObjectKind kind : kinds) {
    const auto first = std::ssize(objects);
    for (const auto& [square, thing] : view.things) {
      if (thing.kind == kind && (!is_tail(thing, view) || listed.insert(body_of(thing)).second))
        objects.push_back({square, &thing});
    }
    std::ranges::stable_sort(
        objects.begin() + first, objects.end(), {},
        [&](const VisibleObject& one) { return step_distance(here, one.square); });
  }
  return objects;
}

std::string describe(const MapObject& thing) {
  std::string text = thing.name;
  if (thing.kind == MapObjectKind::peaceful) text += ", peaceful";
  if (thing.kind == MapObjectKind::pet) text += ", tame";
  if (!thing.state.empty()) text += ", " + thing.state;
  return thing.on_trap ? text + ", on a trap" : text;
}

std::string describe(const MapObject& thing, const Status& status) {
  if (thing.danger <= 0) {
    const bool is_rated = thing.kind == MapObjectKind::monster && !thing.is(Mark::unseen);
    return describe(thing) + (is_rated ? " (beatable: a fight would cost next to no HP)" : "");
  }
  return fmt::format("{} ({}: a fight would cost about {} HP)", describe(thing),
                     is_deadly(thing, status) ? "deadly" : "beatable", thing.danger);
}

bool is_deadly(const MapObject& thing, const Status& status) {
  return thing.danger > 0 && thing.danger >= status.hp;
}

std::string describe_level(LevelId level) {
  return fmt::format("{}level {}", level.branch != 0 ? "branch " : "", level.depth);
}

std::string describe_goal(const QuestInfo& quest) {
  if (!quest.goal.empty()) return quest.goal;
  return fmt::format("Fetch the Amulet from level {} and bring it back up.", quest.bottom_depth);
}

std::string describe_offset(Point from, Point to) {
  if (from == to) return "here";
  const int across = std::abs(to.x - from.x);
  const int along = std::abs(to.y - from.y);
  std::string way;
  if (2 * along >= across) way = to.y < from.y ? "north" : "south";
  if (2 * across >= along)
    way += std::string(way.empty() ? "" : "-") + (to.x < from.x ? "west" : "east");
  return fmt::format("{} {}", step_distance(from, to), way);
}

std::string describe_location(const Companion& companion, const View& view) {
  const std::optional<Point> here = view.self();
  if (const auto square = view.square_of(companion); here && square)
    return describe_offset(*here, *square);
  return fmt::format("{}on {}", companion.stepped_out ? "stepped out " : "",
                     describe_level(companion.level_id()));
}

std::string describe_plight(const Companion& companion) {
  const std::string turns = count_with_noun(companion.turns_left, "turn");
  switch (companion.plight) {
    case Plight::down: return fmt::format("down, {} left", turns);
    case Plight::fallen: return "fallen, back in " + turns;
    case Plight::arriving: return "arriving in " + turns;
    case Plight::none: break;
  }
  return "";
}

std::string describe_offers(const Companion& companion) {
  std::vector<std::string> items;
  items.reserve(companion.offers.size());
  for (const ItemOffer& offer : companion.offers) items.push_back(offer.description);
  return items.empty() ? "" : fmt::format("Offers you {}.", join_with_and(items));
}

}  // namespace warren::draw
