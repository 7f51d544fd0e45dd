#include "core/warnings.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "core/trajectory.hpp"

namespace warren {
namespace {

Point hero_square(const View& view) { return view.self().value_or(Point{}); }

// Returns a blank entry if the pack has no such letter.
const ItemEntry& item_in(const View& view, char letter) {
  static const ItemEntry none;
  const auto found = view.pack.find(letter);
  return found == view.pack.end() ? none : found->second;
}

std::string joined(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : " ") + second;
}

std::string blow_warning(const View& view, const Aim& aim) {
  const MapObject* target = view.thing_at(aimed_square(hero_square(view), aim));
  if (target == nullptr || target->virtue_cost <= 0 || view.status.is(Condition::swallowed))
    return "";
  return fmt::format("Striking the {}{} would cost {} virtue.", target->asleep ? "sleeping " : "",
                     target->name, target->virtue_cost);
}

// A hero who is in a hazard already is not asked about each step of the way out. A step from one
// announced blow into another is no way out.
std::string harm_warning(const View& view, Point square) {
  const LegendEntry* harm = view.harm_at(square);
  if (harm == nullptr ||
      (view.has_harmful_hazard_at(hero_square(view)) && !harm->is(LegendMark::announced)))
    return "";
  if (is_clear(view.terrain(square)) || view.ground_is(square, LegendMark::pushable)) {
    return harm->is(LegendMark::announced)
               ? fmt::format("That square is about to be struck by {}.", harm->name)
               : fmt::format("Stepping into {} would harm you.", harm->name);
  }
  // The hero stays where they are, so only the obstacle itself can harm them.
  const bool hurts_to_use =
      view.ground_is(square, LegendMark::usable) && view.ground_is(square, LegendMark::harmful);
  return hurts_to_use ? fmt::format("Using {} would harm you.", view.ground_at(square)->name) : "";
}

std::string step_warning(const View& view, Direction way) {
  const Point square = hero_square(view) + way;
  if (view.status.is(Condition::swallowed)) return "";
  if (view.has_at(square, MapObjectKind::monster)) return blow_warning(view, way);
  if (view.would_fall_at(square))
    return "You would fall to the level below, and lose a quarter of your hit points.";
  return harm_warning(view, square);
}

// A shot that misses one creature flies on to the next, so a foe in between shields nobody.
std::string shot_warning(const View& view, const std::vector<Point>& line) {
  for (const Point square : line) {
    if (view.has_at(square, MapObjectKind::peaceful))
      return fmt::format("The peaceful {} is in the line of fire.", view.thing_at(square)->name);
  }
  return "";
}

std::string burst_warning(const View& view, int radius) {
  const Point here = hero_square(view);
  for (const auto& [square, thing] : view.things) {
    if (thing.kind == MapObjectKind::peaceful && step_distance(here, square) <= radius)
      return fmt::format("The peaceful {} is within its reach.", thing.name);
  }
  return "";
}

std::string effect_warning(const View& view, const Use& use) {
  const ItemEntry& item = item_in(view, use.letter);
  if (item.targeting.is_harmless) return "";
  if (item.targeting.shape == AreaShape::burst) return burst_warning(view, item.targeting.range);
  const std::vector<Point> line = line_of_fire(view, use);
  // An unknown wand is listed as a ray, but most are not, so it gets no warning about bouncing.
  const bool comes_back =
      !item.is("unknown") && std::ranges::find(line, hero_square(view)) != line.end();
  return joined(shot_warning(view, line), comes_back ? "The ray would bounce back at you." : "");
}

std::string unpaid_warning(const ItemEntry& item) {
  return item.is("unpaid") ? "It is unpaid, and you would owe for using it." : "";
}

std::string use_warning(const View& view, const Use& use) {
  const ItemEntry& item = item_in(view, use.letter);
  std::string warning = effect_warning(view, use);
  if (item.is("rotten")) warning = joined(warning, "It is rotten.");
  return joined(warning, unpaid_warning(item));
}

// An ability passes peaceful monsters by, so only a weapon's blow at its target can be costly.
std::string ability_warning(const View& view, const UseAbility& use) {
  const AbilityEntry* ability = view.ability(use.key);
  const bool is_a_blow = ability != nullptr && ability->targeting.roll == HitRoll::melee &&
                         ability->targeting.shape == AreaShape::creature;
  if (!is_a_blow || !use.aim) return "";
  const bool is_at_foe =
      view.has_at(aimed_square(hero_square(view), *use.aim), MapObjectKind::monster);
  return is_at_foe ? blow_warning(view, *use.aim) : "";
}

std::string equip_warning(const ItemEntry& item) {
  return item.is("cursed") ? "It is cursed, and would not come off again." : "";
}

std::string stairs_warning(const View& view, Terrain stairs) {
  return view.terrain(hero_square(view)) == stairs ? pets_warning(view) : "";
}

std::string descent_warning(const View& view) {
  const Point here = hero_square(view);
  if (!view.has_branch_stairs_at(here)) return stairs_warning(view, Terrain::stairs_down);
  return joined(joined("These stairs lead into a side branch.", view.ground_at(here)->about),
                pets_warning(view));
}

}  // namespace

std::string warning_for(const View& view, const Action& action) {
  return std::visit(Overloaded{
                        [&](Move move) { return step_warning(view, move.direction); },
                        [&](Fight fight) { return blow_warning(view, fight.direction); },
                        [&](const Use& use) { return use_warning(view, use); },
                        [&](const UseAbility& use) { return ability_warning(view, use); },
                        [&](Dip dip) { return unpaid_warning(item_in(view, dip.potion)); },
                        [&](Offer offer) { return unpaid_warning(item_in(view, offer.letter)); },
                        [&](Equip equip) { return equip_warning(item_in(view, equip.letter)); },
                        [&](GoUp) { return stairs_warning(view, Terrain::stairs_up); },
                        [&](GoDown) { return descent_warning(view); },
                        [&](const auto&) { return shot_warning(view, line_of_fire(view, action)); },
                    },
                    action);
}

std::string pets_warning(const View& view) {
  const std::vector<std::string>& pets = view.status.pets_staying;
  return pets.empty() ? "" : fmt::format("Your {} would stay behind.", join_with_and(pets));
}

std::vector<Point> line_of_fire(const View& view, const Action& action) {
  if (view.status.is(Condition::swallowed)) return {};
  if (const auto* fire = std::get_if<Fire>(&action)) {
    const ItemEntry* missile = view.quiver();
    return missile != nullptr ? trajectory(view, fire->aim, missile->throwing)
                              : std::vector<Point>{};
  }
  if (const auto* thrown = std::get_if<Throw>(&action))
    return trajectory(view, thrown->aim, item_in(view, thrown->letter).throwing);
  const auto* use = std::get_if<Use>(&action);
  if (use == nullptr || !use->aim) return {};
  return trajectory(view, *use->aim, item_in(view, use->letter).targeting);
}

}  // namespace warren
