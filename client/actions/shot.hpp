// What the view says of anything that is aimed: a missile, a thrown item, a wand or an ability.
#pragma once

#include <optional>
#include <string>

#include "core/action.hpp"
#include "core/view.hpp"

namespace warren::client {

struct Shot {
  std::string verb;       // "Fire", or the name of the ability.
  std::string item_name;  // Empty unless the action names an item by its letter.
  AimAt aim = AimAt::foe;
  Targeting targeting;
  EnumSet<Impact> impacts;
  // The kinds of creature that it acts on when it reaches them.
  EnumSet<MapObjectKind> affects{MapObjectKind::monster, MapObjectKind::peaceful,
                                 MapObjectKind::self};
  int damage = 0;  // 0 if it does none, or if the view does not say.
  int healing = 0;
  const AbilityEntry* ability = nullptr;  // Points into the view. Null for an item.
  // For an item that may be used on the hero's own square: the key for that, and what it does.
  std::string own_square_key;
  std::string own_square_meaning;
};

// Returns nothing for any other kind of action, or if its item or ability is gone.
[[nodiscard]] std::optional<Shot> shot_of(const View& view, const Action& action);

// Whether the player must say where the ability goes.
[[nodiscard]] bool needs_aim(const AbilityEntry& ability);

[[nodiscard]] std::optional<Aim> aim_of(const Action& action);
// No aim means the hero's own square, which is possible only for Use and UseAbility.
[[nodiscard]] Action with_aim(Action action, std::optional<Aim> aim);

}  // namespace warren::client
