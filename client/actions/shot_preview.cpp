#include "actions/shot_preview.hpp"

#include <cctype>
#include <set>

#include <fmt/ranges.h>

#include "actions/targets.hpp"
#include "core/text.hpp"
#include "core/trajectory.hpp"
#include "draw/descriptions.hpp"
#include "draw/map_drawing.hpp"
#include "draw/openings.hpp"
#include "draw/square_descriptions.hpp"
#include "widgets/prompt.hpp"

namespace warren::client {
namespace {

constexpr std::size_t max_bystanders_named = 3;

// Returns each square once, though a ray may cross it again.
std::vector<Point> squares_of(const View& view, const Shot& shot, Point cursor) {
  const bool is_on_hero = view.has_at(cursor, MapObjectKind::self);
  const AreaShape shape = shot.targeting.shape;
  const bool flies = is_aimed(shape) && shape != AreaShape::creature && shape != AreaShape::square;
  if (is_on_hero && flies)
    return is_meant_for(view, shot, cursor) ? std::vector{cursor} : std::vector<Point>{};
  std::vector<Point> squares;
  std::set<Point> seen;
  for (const Point square : trajectory(view, cursor, shot.targeting)) {
    if (seen.insert(square).second) squares.push_back(square);
  }
  return squares;
}

bool is_caught(const View& view, const Shot& shot, Point square) {
  const MapObject* thing = view.thing_at(square);
  return thing != nullptr && shot.affects.contains(thing->kind);
}

// "75% to hit, about 8 damage, takes Shatter". Empty if the view says nothing of the outcome.
std::string describe_odds(const View& view, const Shot& shot, Point square) {
  if (has_ally_at(view, square))
    return shot.healing > 0 ? fmt::format("heals about {}", shot.healing) : "";
  const MapObject& monster = view.things.at(square);
  if (monster.is_immune_to(shot.impacts)) return "it is immune to the damage";
  std::vector<std::string> parts;
  const std::optional<int> chance = chance_to_hit(monster, shot.targeting);
  if (chance && (shot.targeting.roll != HitRoll::none || shot.damage > 0))
    parts.push_back(fmt::format("{}% to hit", *chance));
  const Opening* opening = draw::best_opening(monster, shot.impacts);
  const std::int64_t percent = opening != nullptr ? opening->damage_percent : 100;
  if (shot.damage > 0) parts.push_back(fmt::format("about {} damage", shot.damage * percent / 100));
  if (opening != nullptr) parts.push_back("takes " + opening->name + '!');
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string name_of_bystander(const Shot& shot, const MapObject& thing) {
  if (thing.kind == MapObjectKind::self) return "you";
  if (thing.kind == MapObjectKind::peaceful) return "peaceful " + thing.name;
  const Opening* opening = draw::best_opening(thing, shot.impacts);
  return thing.name + (opening != nullptr ? " (" + opening->name + "!)" : "");
}

// The odds are given for the first of those caught, and the others are only named.
std::string describe_catch(const View& view, const Shot& shot, const std::vector<Point>& caught,
                           Point cursor) {
  if (caught.empty()) return is_aimed(shot.targeting.shape) ? "" : "It would reach nobody.";
  std::string text = describe_odds(view, shot, caught.front());
  if (caught.front() != cursor || !is_aimed(shot.targeting.shape)) {
    const MapObject& first = view.things.at(caught.front());
    text = fmt::format("Reaches {}{}{}", first.kind == MapObjectKind::self ? "you" : first.name,
                       text.empty() ? "" : ": ", text);
  }
  if (!text.empty())
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  if (!text.empty() && !text.ends_with('!')) text += '.';
  std::vector<std::string> others;
  for (std::size_t index = 1; index < caught.size() && index <= max_bystanders_named; ++index)
    others.push_back(name_of_bystander(shot, view.things.at(caught[index])));
  if (const std::size_t unnamed = caught.size() - 1 - others.size(); unnamed > 0)
    others.push_back(fmt::format("{} more", unnamed));
  return others.empty() ? text : fmt::format("{} Also reaches {}.", text, join_with_and(others));
}

std::string describe_aim(const View& view, const Shot& shot, Point cursor) {
  if (shot.targeting.shape == AreaShape::burst) return shot.verb + ", around you";
  const MapObject* thing = view.thing_at(cursor);
  if (view.has_at(cursor, MapObjectKind::self))
    return shot.verb + (is_meant_for(view, shot, cursor) ? " at: yourself" : ": where?");
  return fmt::format(
      "{} at: {}{}", shot.verb,
      thing != nullptr ? draw::describe(*thing) : draw::describe_square(view, cursor),
      can_reach(view, shot, cursor)
          ? ""
          : fmt::format(" (out of reach; range {})", shot.targeting.range));
}

// Red is for those whom the player would not want to hit.
Colour colour_of_catch(const View& view, const Shot& shot, Point square) {
  const bool is_unwanted = shot.ability == nullptr && !view.has_at(square, MapObjectKind::monster);
  return is_unwanted ? Colour::red : Colour::cyan;
}

}  // namespace

void draw_shot_preview(draw::Canvas& canvas, const View& view, const Shot& shot, Point cursor) {
  const std::vector<Point> squares = squares_of(view, shot, cursor);
  std::vector<Point> caught;
  for (const Point square : squares) {
    if (is_caught(view, shot, square)) caught.push_back(square);
  }
  // The creature that is aimed at comes first, but the hero at the centre of a burst comes last.
  std::ranges::stable_partition(
      caught, [&](Point square) { return (square == cursor) == is_aimed(shot.targeting.shape); });
  draw_heading(canvas, describe_aim(view, shot, cursor), draw::alert_style,
               describe_catch(view, shot, caught, cursor));

  for (const Point square : squares) {
    if (view.thing_at(square) == nullptr)
      draw::draw_on_square(canvas, square, "*", draw::alert_style);
  }
  for (const Point square : caught) {
    if (square != cursor)
      draw::highlight_square(canvas, square, colour_of_catch(view, shot, square));
  }
  draw::highlight_square(canvas, cursor, Colour::yellow);
}

}  // namespace warren::client
