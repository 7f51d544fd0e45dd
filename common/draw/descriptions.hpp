// Lists what is in a view, and describes it in words.
#pragma once

#include <string>
#include <vector>

#include "core/view.hpp"

namespace warren::draw {

struct VisibleObject {
  Point square;
  const MapObject* thing = nullptr;  // Points into the view.
};

// Returns the hero's square. If they are not shown, it returns the square of the friend that they
// see through, or else of any friend.
[[nodiscard]] Point viewpoint_of(const View& view);

// Returns the view's objects of the given kinds, kind by kind and nearest first within each kind. A
// long worm is listed only once.
[[nodiscard]] std::vector<VisibleObject> visible_objects(
    const View& view, std::initializer_list<MapObjectKind> kinds);

// "gnome, peaceful, asleep".
[[nodiscard]] std::string describe(const MapObject& thing);
// Like the overload above, but adds the danger: "(deadly: a fight would cost about 60 HP)".
[[nodiscard]] std::string describe(const MapObject& thing, const Status& status);
[[nodiscard]] bool is_deadly(const MapObject& thing, const Status& status);

// "level 3", "branch level 4".
[[nodiscard]] std::string describe_level(LevelId level);
// Returns a sentence. A view from Warren 0.1.0 names no goal, and gets the classic one.
[[nodiscard]] std::string describe_goal(const QuestInfo& quest);

// "here", "3 east", "7 north-west".
[[nodiscard]] std::string describe_offset(Point from, Point to);
// "on level 3", "5 east", "stepped out on level 2".
[[nodiscard]] std::string describe_location(const Companion& companion, const View& view);
// "down, 17 turns left", "fallen, back in 60 turns". Empty for a friend who is in no plight.
[[nodiscard]] std::string describe_plight(const Companion& companion);
// "Offers you a dagger and 50 gold." Empty if the friend offers nothing.
[[nodiscard]] std::string describe_offers(const Companion& companion);

}  // namespace warren::draw
