#include "game/view/view_builder.hpp"

#include "game/view/view_tracker.hpp"

namespace warren::game {

View view_of(const World& world, CreatureId id) {
  View view;
  SharedView shared(world);
  apply_changes(view, ViewTracker().changes_for(shared, world.hero(id), view));
  return view;
}

}  // namespace warren::game
