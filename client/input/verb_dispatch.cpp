#include "input/verb_dispatch.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "actions/map_prompts.hpp"
#include "actions/confirmations.hpp"
#include "actions/item_actions.hpp"
#include "actions/square_menu.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"
#include "widgets/ui_context.hpp"

namespace warren {
namespace {

template <class Deed, class... Kinds>
concept OneOf = (std::same_as<Deed, Kinds> || ...);

template <class Part>
Reply command_with(Part* (v1::Command::*part)()) {
  v1::Command command;
  (command.*part)();
  return command;
}

Reply drink(Desk& desk) {
  if (desk.view().terrain(desk.here()) != Terrain::fountain) return ask_item_for(desk, Verb::quaff);
  return ask_key("Drink from the fountain? (y/n)", [&desk](const Keystroke& key) {
    return key.text == "y" ? act(Drink{}) : ask_item_for(desk, Verb::quaff);
  });
}

Reply close(Desk& desk) {
  std::vector<Direction> doors;
  for (const Direction way : all_directions) {
    if (desk.view().terrain(desk.here() + way) == Terrain::open_door) doors.push_back(way);
  }
  if (doors.empty()) return Remark{"No open door is beside you."};
  // It always asks, since NetHack's hands will press the direction in any case.
  return ask_direction(desk, "Close the door which way?",
                       [](Direction way) { return act(Close{way}); });
}

// In NetHack a dash comes first, for "with your fingers".
Reply engrave() {
  return ask_text({"Write in the dust:", "Elbereth"}, [](const std::string& text) {
    return act(Engrave{text.substr(text.starts_with('-') ? 1 : 0)});
  });
}

Reply fire(Desk& desk) {
  const auto is_missile = [](const auto& item) {
    return item.second.is("missile") && !item.second.in_use;
  };
  if (std::ranges::none_of(desk.view().pack, is_missile))
    return Remark{"You have nothing to fire."};
  return ask_aim(desk, {"Fire"}, [&desk](auto way) {
    return act_with_care(desk, Fire{way.value_or(Direction::n)});
  });
}

Reply follow(const View& view) {
  Rows friends;
  for (const Companion& companion : view.party) {
    if (companion.stepped_out) continue;
    friends.push_back({companion.name + ", " + whereabouts(companion, view),
                       [name = companion.name] { return set_out(Follow{name}); },
                       letter_for(friends.size())});
  }
  if (friends.empty()) return Remark{"Nobody else is playing."};
  return friends.size() == 1 ? friends.front().choose()
                             : pop_up("Whom will you follow?", std::move(friends));
}

// Off the stairs, it walks to them. To take them is another key, so that nobody leaves by mistake.
Reply stairs(const Desk& desk, Terrain kind, const Action& taking) {
  const std::optional<Point> square = desk.view().find(kind);
  if (!square)
    return Remark{
        desk.bindings().spell("No stairs that way have been found yet. {explore} explores.")};
  const bool may_be_there = desk.is_behind || desk.view().terrain(desk.here()) == kind;
  return may_be_there ? take_stairs(desk, taking) : set_out(Travel{*square});
}

Reply look_here(const View& view, Point here) {
  std::vector<std::string> things;
  for (const auto& [letter, entry] : view.floor) things.push_back(entry.description);
  std::string text = fmt::format("Underfoot: {}{}", describe_ground(view, here),
                                 view.has_trap_at(here) ? ", and a trap." : ".");
  if (!view.status.engraving.empty())
    text += fmt::format(" \"{}\" is written here.", view.status.engraving);
  return Remark{things.empty() ? text : fmt::format("{} You see {}.", text, listed(things))};
}

Reply say(Desk& desk) {
  return ask_text({.question = "Say:", .most_columns = max_chat_columns},
                  [&desk](const std::string& text) -> Reply {
                    if (text.find_first_not_of(' ') == std::string::npos) return Remark{};
                    v1::Say message;
                    message.set_text(text);
                    if (!desk.ask_world(&v1::ClientMessage::mutable_say, message))
                      return StillAsking{};
                    return Remark{};
                  });
}

Reply switch_pickups(PickupRules& rules) {
  rules.is_on = !rules.is_on;
  return Remark{rules.is_on ? "Your pick-up rules are on." : "Your pick-up rules are off."};
}

}  // namespace

Reply reply_to(Verb verb, Desk& desk) {
  const View& view = desk.view();
  if (const auto way = step_of(verb)) return walk(desk, *way);
  if (const auto way = run_of(verb)) return set_out(Run{*way});
  switch (verb) {
    case Verb::run:
      return ask_direction(desk, "Run which way?", [](Direction way) { return set_out(Run{way}); });
    case Verb::explore: return set_out(Explore{});
    case Verb::travel:
      return ask_square(desk, "goes there", [](Point goal) { return set_out(Travel{goal}); });
    case Verb::up: return stairs(desk, Terrain::stairs_up, GoUp{});
    case Verb::down: return stairs(desk, Terrain::stairs_down, GoDown{});
    case Verb::charge: return charge(desk);
    case Verb::fight:
      return ask_direction(desk, "Fight which way?",
                           [&desk](Direction way) { return attack(desk, way); });
    case Verb::wait: return act(Wait{});
    case Verb::search: return act(Search{});
    case Verb::rest: return set_out(Rest{});
    case Verb::close: return close(desk);
    case Verb::engrave: return engrave();
    case Verb::pray: return pray(view);
    case Verb::pay: return pay(desk);
    case Verb::chat: return talk(view);
    case Verb::menu: return square_menu(desk, desk.here());
    case Verb::pickup: return pick_up(desk);
    case Verb::quaff: return drink(desk);
    case Verb::fire: return fire(desk);
    case Verb::drop:
    case Verb::wield:
    case Verb::wear:
    case Verb::takeoff:
    case Verb::read:
    case Verb::eat:
    case Verb::zap:
    case Verb::apply:
    case Verb::hurl:
    case Verb::name:
    case Verb::sell:
    case Verb::give: return ask_item_for(desk, verb);
    case Verb::autopickup: return switch_pickups(desk.profile.preferences.pickup);
    case Verb::inventory: return pack_page(desk);
    case Verb::look:
      return ask_square(desk, "acts", [&desk](Point square) { return square_menu(desk, square); });
    case Verb::here: return look_here(view, desk.here());
    case Verb::list: return sightings_page(desk);
    case Verb::messages: return history_page(desk);
    case Verb::help: return help_page(desk);
    case Verb::options: return options_page(desk.profile.preferences);
    case Verb::redraw: desk.cues.redraws = true; break;
    case Verb::overview: return overview_page(desk);
    case Verb::find: return find_page(desk);
    case Verb::discoveries: return discoveries_page(desk);
    case Verb::say: return say(desk);
    case Verb::ping:
      return ask_square(desk, "points it out",
                        [&desk](Point square) { return ping(desk, square); });
    case Verb::party: return party_page(desk);
    case Verb::invite: return invite_page(desk);
    case Verb::watchers: return watchers_page(desk);
    case Verb::follow: return follow(view);
    case Verb::go_on: return command_with(&v1::Command::mutable_go_on);
    case Verb::catch_up: return command_with(&v1::Command::mutable_rejoin);
    case Verb::save: return Next(Quit{});
    case Verb::lobby: return Next(ToLobby{});
    case Verb::quit: return abandon(view);
    default: break;  // The rest are for Hands, which knows the keys that came before.
  }
  return Remark{};
}

// There is no default, so a new action does not compile until it is decided how it repeats.
Reply repeat(const Action& action, Desk& desk) {
  const View& view = desk.view();
  return std::visit(
      Overloaded{
          [&](Move it) { return walk(desk, it.direction); },
          [&](Fight it) { return attack(desk, it.direction); },
          [&](const OneOf<GoUp, GoDown> auto& it) { return take_stairs(desk, it); },
          [&](const OneOf<Fire, Throw, Equip> auto& it) { return act_with_care(desk, it); },
          [&](const Use& it) { return use_again(desk, it); },
          [&](Sell it) { return sell(view, it); },
          [&](PickUp) { return pick_up(desk); },  // The pile, and so its letters, have changed.
          [&](Pray) { return pray(view); },
          [&](Pay) { return pay(desk); },
          [&](const Talk&) { return talk(view); },
          [](const OneOf<Wait, Search, Close, Drink, Engrave, Drop, Give, Unequip, Call> auto& it) {
            return act(it);
          },
      },
      action);
}

}  // namespace warren
