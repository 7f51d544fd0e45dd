#include "input/verb_dispatch.hpp"

#include <fmt/core.h>

#include "actions/abilities.hpp"
#include "actions/aim_prompt.hpp"
#include "actions/confirmations.hpp"
#include "actions/item_actions.hpp"
#include "actions/map_prompts.hpp"
#include "actions/sharing.hpp"
#include "actions/square_menu.hpp"
#include "actions/teamwork.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/item_drawing.hpp"
#include "draw/square_descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

template <class T, class... Kinds>
concept OneOf = (std::same_as<T, Kinds> || ...);

template <class Part>
PromptResult command_with(Part* (v1::Command::*part)()) {
  v1::Command command;
  (command.*part)();
  return command;
}

PromptResult drink(UiContext& ui) {
  if (ui.view().terrain(ui.here()) != Terrain::fountain) return ask_item_for(ui, Verb::quaff);
  return ask_key("Drink from the fountain? (y/n)", [&ui](const Keystroke& key) {
    return key.text == "y" ? act(Drink{}) : ask_item_for(ui, Verb::quaff);
  });
}

PromptResult close(UiContext& ui) {
  std::vector<Direction> doors;
  for (const Direction way : all_directions) {
    if (ui.view().terrain(ui.here() + way) == Terrain::open_door) doors.push_back(way);
  }
  if (doors.empty()) return PromptClosed{"No open door is beside you."};
  // Ask even if there is only one door, since NetHack players will press a direction from habit.
  return ask_direction(ui, "Close the door which way?",
                       [](Direction way) { return act(Close{way}); });
}

// A leading dash is dropped, since NetHack players type one first to mean "with your fingers".
PromptResult engrave() {
  return ask_text({"Write in the dust:", "Elbereth"}, [](const std::string& text) {
    return act(Engrave{text.substr(text.starts_with('-') ? 1 : 0)});
  });
}

PromptResult fire(const UiContext& ui) {
  return ui.view().quiver() != nullptr ? ask_aim(ui, Fire{})
                                       : PromptClosed{"You have nothing to fire."};
}

PromptResult show_character(const UiContext& ui) {
  return ui.can_pick_talent() ? talent_menu(ui) : character_sheet(ui);
}

// If the hero is not on the stairs, this only walks to them. Taking them needs a second key press,
// so that nobody leaves a level by mistake.
PromptResult use_stairs(const UiContext& ui, Terrain kind, const Action& action) {
  if (kind == Terrain::stairs_down && ui.view().has_branch_stairs_at(ui.here()))
    return take_stairs(ui, action);
  const std::optional<Point> square = ui.view().find(kind);
  if (!square)
    return PromptClosed{ui.bindings().expand_key_names(
        "No stairs that way have been found yet. {explore} explores.")};
  const bool may_be_there = ui.has_pending_commands || ui.view().terrain(ui.here()) == kind;
  return may_be_there ? take_stairs(ui, action) : start_journey(Travel{*square});
}

PromptResult look_here(const View& view, Point here) {
  std::vector<std::string> things;
  for (const auto& [letter, entry] : view.floor)
    things.push_back(draw::describe_and_compare(entry));
  const std::string explanation = draw::explain_square(view, here);
  const bool has_trap = view.has_trap_at(here);
  std::string text = "Underfoot: ";
  if (explanation.empty()) {
    text += draw::describe_square(view, here) + (has_trap ? ", and a trap." : ".");
  } else {
    text += explanation + (has_trap ? " There is a trap too." : "");
  }
  if (!view.status.engraving.empty())
    text += fmt::format(" \"{}\" is written here.", view.status.engraving);
  return PromptClosed{things.empty() ? text
                                     : fmt::format("{} You see {}.", text, join_with_and(things))};
}

PromptResult say(UiContext& ui) {
  return ask_text({.question = "Say:", .max_columns = max_chat_columns},
                  [&ui](const std::string& text) -> PromptResult {
                    if (text.find_first_not_of(' ') == std::string::npos) return PromptClosed{};
                    v1::Say message;
                    message.set_text(text);
                    if (!ui.ask_world(&v1::ClientMessage::mutable_say, message))
                      return PromptOpen{};
                    return PromptClosed{};
                  });
}

PromptResult toggle_auto_pickup(PickupRules& rules) {
  rules.is_on = !rules.is_on;
  return PromptClosed{rules.is_on ? "Your pick-up rules are on." : "Your pick-up rules are off."};
}

}  // namespace

PromptResult dispatch_verb(Verb verb, UiContext& ui) {
  const View& view = ui.view();
  if (const auto way = step_of(verb)) return walk(ui, *way);
  if (const auto way = run_of(verb)) return start_journey(Run{*way});
  switch (verb) {
    case Verb::run:
      return ask_direction(ui, "Run which way?",
                           [](Direction way) { return start_journey(Run{way}); });
    case Verb::explore: return start_journey(Explore{});
    case Verb::travel:
      return ask_square(ui, "goes there", [](Point goal) { return start_journey(Travel{goal}); });
    case Verb::up: return use_stairs(ui, Terrain::stairs_up, GoUp{});
    case Verb::down: return use_stairs(ui, Terrain::stairs_down, GoDown{});
    case Verb::charge: return charge(ui);
    case Verb::fight:
      return ask_direction(ui, "Fight which way?",
                           [&ui](Direction way) { return attack(ui, way); });
    case Verb::abilities: return ability_menu(ui);
    case Verb::wait: return act(Wait{});
    case Verb::search: return act(Search{});
    case Verb::rest: return start_journey(Rest{});
    case Verb::close: return close(ui);
    case Verb::engrave: return engrave();
    case Verb::pray: return pray(view);
    case Verb::pay: return pay(ui);
    case Verb::chat: return talk(view);
    case Verb::menu: return square_menu(ui, ui.here());
    case Verb::pickup: return pick_up(ui);
    case Verb::quaff: return drink(ui);
    case Verb::fire: return fire(ui);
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
    case Verb::dip:
    case Verb::offer:
    case Verb::give: return ask_item_for(ui, verb);
    case Verb::autopickup: return toggle_auto_pickup(ui.profile.preferences.pickup);
    case Verb::inventory: return pack_page(ui);
    case Verb::character: return show_character(ui);
    case Verb::look:
      return ask_square(ui, "acts", [&ui](Point square) { return square_menu(ui, square); });
    case Verb::here: return look_here(view, ui.here());
    case Verb::list: return visible_objects_page(ui);
    case Verb::messages: return history_page(ui);
    case Verb::help: return help_page(ui);
    case Verb::options: return options_page(ui.profile.preferences);
    case Verb::redraw: ui.terminal_requests.redraw = true; break;
    case Verb::overview: return overview_page(ui);
    case Verb::find: return find_page(ui);
    case Verb::discoveries: return discoveries_page(ui);
    case Verb::say: return say(ui);
    case Verb::ping:
      return ask_square(ui, "points it out", [&ui](Point square) { return ping(ui, square); });
    case Verb::party: return party_page(ui);
    case Verb::invite: return invite_page(ui);
    case Verb::watchers: return watchers_page(ui);
    case Verb::follow: return follow_a_friend(view);
    case Verb::hold: return start_journey(Hold{});
    case Verb::raise: return raise_a_friend(ui);
    case Verb::accept: return accept_an_offer(view);
    case Verb::go_on: return command_with(&v1::Command::mutable_go_on);
    case Verb::catch_up: return command_with(&v1::Command::mutable_rejoin);
    case Verb::save: return Navigation(Quit{});
    case Verb::lobby: return Navigation(ToLobby{});
    case Verb::quit: return confirm_abandon(ui);
    default: break;  // InputController handles the rest, which depend on earlier keys.
  }
  return PromptClosed{};
}

// There is no catch-all, so a new kind of action does not compile until it has a rule here.
PromptResult repeat(const Action& action, UiContext& ui) {
  const View& view = ui.view();
  return std::visit(
      Overloaded{
          [&](Move it) { return walk(ui, it.direction); },
          [&](Fight it) { return attack(ui, it.direction); },
          [&](const OneOf<GoUp, GoDown> auto& it) { return take_stairs(ui, it); },
          [&](const OneOf<Fire, Throw, Equip, Dip, Offer> auto& it) {
            return act_after_warning(ui, it);
          },
          [&](const Use& it) { return use_again(ui, it); },
          [&](const UseAbility& it) { return use_ability(ui, it); },
          [&](const Learn&) { return show_character(ui); },
          [&](Sell it) { return sell(view, it); },
          [&](PickUp) { return pick_up(ui); },  // The pile, and so its letters, have changed.
          [&](Pray) { return pray(view); },
          [&](Pay) { return pay(ui); },
          [&](Raise) { return raise_a_friend(ui); },
          [&](const Accept&) { return accept_an_offer(view); },
          [](const OneOf<OfferTo, SeeThrough> auto& it) { return act(it); },
          [&](const Talk&) { return talk(view); },
          [](const OneOf<Wait, Search, Close, Drink, Engrave, Drop, Give, Unequip, Call> auto& it) {
            return act(it);
          },
      },
      action);
}

}  // namespace warren::client
