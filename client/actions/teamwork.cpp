#include "actions/teamwork.hpp"

#include <fmt/core.h>

#include "actions/confirmations.hpp"
#include "core/pathfinding.hpp"
#include "draw/descriptions.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

// For when no friend who is down is shown on the map.
std::string why_nobody_is_raised(const UiContext& ui) {
  const View& view = ui.view();
  for (const Companion& other : view.party) {
    if (other.plight != Plight::down) continue;
    if (other.level_id() != view.status.level_id())
      return fmt::format("{} is down on {}.", other.name, draw::describe_level(other.level_id()));
    return fmt::format("Somebody stands over {}. Get beside them, and press {} again.", other.name,
                       ui.bindings().key_of(Verb::raise));
  }
  return "No friend is down.";
}

// A journey would stop at once in a fight, so there each key press is one step.
PromptResult go_to_raise(const UiContext& ui, const std::string& name, Point square) {
  const View& view = ui.view();
  const auto is_beside = [square](Point other) { return adjacent(other, square); };
  // The server says what is in the way.
  if (is_beside(ui.here())) return act(Raise{});
  const std::optional<Route> route = find_route(view, ui.here(), [&](Point other) {
    return is_beside(other) && is_ground(view.terrain(other)) &&
           !view.has_at(other, MapObjectKind::monster);
  });
  if (!route) return PromptClosed{fmt::format("You know of no clear way to {}.", name)};
  if (!is_in_a_fight(view) && view.status.teamwork.shared_foe.empty())
    return start_journey(Travel{route->goal});
  if (ui.has_pending_commands) return PromptClosed{"Your last step has not been played yet."};
  return walk(ui, route->first_step);
}

}  // namespace

PromptResult follow(const std::string& name) {
  v1::Command command;
  command.set_stay_with(name);
  return command;
}

PromptResult follow_a_friend(const View& view) {
  Rows friends;
  for (const Companion& companion : view.party) {
    if (!companion.is_on_the_map()) continue;
    friends.push_back({companion.name + ", " + draw::describe_location(companion, view),
                       [name = companion.name] { return follow(name); },
                       letter_for(friends.size())});
  }
  if (friends.empty()) return PromptClosed{"No friend is up and about."};
  return friends.size() == 1 ? friends.front().choose()
                             : open_popup("Whom will you follow?", std::move(friends));
}

PromptResult raise_a_friend(const UiContext& ui) {
  const View& view = ui.view();
  if (!view.status.teamwork.can_raise.empty()) return act(Raise{});
  for (const auto& [square, thing] : draw::visible_objects(view, {MapObjectKind::companion})) {
    if (thing->is(Mark::down)) return go_to_raise(ui, thing->name, square);
  }
  return PromptClosed{why_nobody_is_raised(ui)};
}

PromptResult see_through_next_friend(const View& view) {
  const std::string& current = view.status.teamwork.sees_through;
  std::vector<Companion> party = view.party;
  std::ranges::rotate(party, std::ranges::find(party, current, &Companion::name));
  for (const Companion& other : party) {
    if (other.is_on_the_map() && other.name != current) return act(SeeThrough{other.name});
  }
  return PromptClosed{"No other friend is up and about."};
}

}  // namespace warren::client
