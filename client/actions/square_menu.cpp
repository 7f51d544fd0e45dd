#include "actions/square_menu.hpp"

#include <fmt/core.h>

#include "actions/abilities.hpp"
#include "actions/confirmations.hpp"
#include "actions/item_actions.hpp"
#include "actions/targets.hpp"
#include "actions/teamwork.hpp"
#include "draw/descriptions.hpp"
#include "draw/square_descriptions.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

class ActionRows {
 public:
  explicit ActionRows(UiContext& ui) : ui_(ui) {}

  // Adds a row that uses the verb's own key, so that the menu teaches the key.
  void add(Verb verb, std::string text, std::function<PromptResult()> choose) {
    const std::string key = ui_.bindings().key_of(verb);
    if (key.size() > 1) text += fmt::format(" ({})", key);
    rows.push_back({std::move(text), std::move(choose), key.size() == 1 ? key.front() : '\0'});
  }
  void add_if(bool condition, Verb verb, std::string text) {
    if (condition) add(verb, std::move(text), [verb] { return PromptResult{verb}; });
  }
  // Adds a row for a verb whose aim should start on the creature at `square`.
  void add_aimed(Verb verb, std::string text, Point square) {
    add(verb, std::move(text), [&ui = ui_, verb, square] {
      if (ui.view().has_at(square, MapObjectKind::monster))
        ui.last_foe = target_at(ui.view(), square);
      return PromptResult{verb};
    });
  }
  // Abilities are numbered, since their letters are the keys of other rows.
  void add_ability(const AbilityEntry& ability, std::function<PromptResult()> choose) {
    ++abilities_;
    rows.push_back({ability.name, std::move(choose),
                    abilities_ <= 9 ? static_cast<char>('0' + abilities_) : '\0'});
  }

  Rows rows;

 private:
  UiContext& ui_;
  int abilities_ = 0;
};

void add_abilities_for(ActionRows& actions, const UiContext& ui, Point square) {
  const View& view = ui.view();
  const bool is_own = square == ui.here();
  for (const AbilityEntry& ability : view.abilities) {
    if (!ability.is_ready()) continue;
    const UseAbility use{ability.key, is_own ? std::nullopt : std::optional<Aim>(square)};
    const Shot shot = shot_of(view, use).value();
    if (!needs_aim(ability)) {
      if (is_own) actions.add_ability(ability, [&ui, use] { return start_ability(ui, use.key); });
    } else if ((is_meant_for(view, shot, square) && can_reach(view, shot, square)) ||
               can_hit_breakable(view, shot, square)) {
      actions.add_ability(ability, [&ui, use] { return use_ability(ui, use); });
    }
  }
}

void add_urgent_party_actions(ActionRows& actions, const View& view) {
  const auto any_friend = [&](auto test) { return std::ranges::any_of(view.party, test); };
  actions.add_if(any_friend([](auto& other) { return other.plight == Plight::down; }), Verb::raise,
                 "Raise a friend");
  actions.add_if(any_friend([](auto& other) { return !other.offers.empty(); }), Verb::accept,
                 "Accept an offer");
  actions.add_if(!view.status.teamwork.shared_foe.empty(), Verb::hold,
                 "Hold until something changes");
}

void add_friend_actions(ActionRows& actions, const MapObject& other) {
  if (other.is(Mark::down)) return actions.add_if(true, Verb::raise, "Raise");
  actions.add_if(true, Verb::give, "Give something");
  actions.add(Verb::follow, "Follow", [name = other.name] { return follow(name); });
}

void add_own_square_actions(ActionRows& actions, const UiContext& ui) {
  const View& view = ui.view();
  const Status& status = view.status;
  const Terrain ground = view.terrain(ui.here());
  add_urgent_party_actions(actions, view);
  actions.add_if(!view.floor.empty(), Verb::pickup, "Pick up");
  actions.add_if(ground == Terrain::stairs_down, Verb::down, "Go down the stairs");
  actions.add_if(view.has_branch_stairs_at(ui.here()), Verb::down, "Go down into the branch");
  actions.add_if(
      ground == Terrain::stairs_up && (status.depth > 1 || status.is(Condition::has_relic)),
      Verb::up, "Go up the stairs");
  actions.add_if(ground == Terrain::fountain, Verb::quaff, "Drink");
  actions.add_if(has_item_for(ui, Verb::offer), Verb::offer, "Make an offering");
  actions.add_if(status.payment.payee != Payee::nobody || status.bill > 0 ||
                     status.room == SpecialRoom::temple || status.is(Condition::challenged),
                 Verb::pay, "Pay");
  actions.add_if(status.room == SpecialRoom::shop, Verb::sell, "Sell");
  actions.add_if(!draw::visible_objects(view, {MapObjectKind::monster}).empty(), Verb::charge,
                 "Fight the nearest foe");
  add_abilities_for(actions, ui, ui.here());
  actions.add_if(!view.abilities.empty(), Verb::abilities, "Use an ability");
  actions.add_if(true, Verb::explore, "Explore");
  actions.add_if(ground != Terrain::stairs_down && !view.has_branch_stairs_at(ui.here()) &&
                     view.find(Terrain::stairs_down),
                 Verb::down, "Walk to the stairs down");
  actions.add_if(status.hp < status.max_hp, Verb::rest, "Rest");
  actions.add_if(true, Verb::search, "Search");
  actions.add_if(true, Verb::inventory, "Open your pack");
  actions.add_if(true, Verb::character,
                 view.character.offers.empty() ? "Character sheet" : "Pick a talent");
  actions.add_if(has_item_for(ui, Verb::dip), Verb::dip, "Dip a weapon in a potion");
  actions.add_if(true, Verb::engrave, "Write in the dust");
  actions.add_if(status.may_pray, Verb::pray, "Pray");
  actions.add_if(!view.party.empty(), Verb::say, "Chat");
  actions.add_if(!view.party.empty(), Verb::follow, "Follow a friend");
  actions.add_if(true, Verb::help, "Help");
  actions.add_if(true, Verb::save, "Save and exit");
}

// Pushing and using have no keys of their own, since walking into the obstacle does them.
void add_obstacle_actions(ActionRows& actions, const UiContext& ui, Point square) {
  const View& view = ui.view();
  if (adjacent(ui.here(), square)) {
    const Direction way = nearest_direction(ui.here(), square);
    const auto walk_into_it = [&ui, way] { return walk(ui, way); };
    if (view.ground_is(square, LegendMark::usable))
      actions.rows.push_back({"Use", walk_into_it, 'u'});
    if (view.ground_is(square, LegendMark::pushable))
      actions.rows.push_back({"Push", walk_into_it, 'p'});
    if (view.ground_is(square, LegendMark::breakable))
      actions.add(Verb::fight, "Break", [&ui, way] { return attack(ui, way); });
  }
  const Action fire = Fire{square};
  if (const auto shot = shot_of(view, fire); shot && can_hit_breakable(view, *shot, square))
    actions.add(Verb::fire, "Fire a missile", [&ui, fire] { return act_after_warning(ui, fire); });
}

void add_other_square_actions(ActionRows& actions, UiContext& ui, Point square) {
  const View& view = ui.view();
  const MapObject* thing = view.thing_at(square);
  const MapObjectKind kind = thing != nullptr ? thing->kind : MapObjectKind::item;
  const bool is_beside = adjacent(ui.here(), square);
  const Direction way = direction_to(ui.here(), square).value_or(Direction::n);
  const bool is_foe = kind == MapObjectKind::monster;

  if (is_beside && (is_foe || kind == MapObjectKind::peaceful))
    actions.add(Verb::fight, "Attack", [&ui, way] { return attack(ui, way); });
  if (!is_foe) add_obstacle_actions(actions, ui, square);
  if (!is_beside || (!is_foe && view.terrain(square) != Terrain::obstacle))
    actions.add(Verb::travel, "Go there", [&ui, square] { return default_action_for(ui, square); });
  if (is_beside && view.terrain(square) == Terrain::open_door)
    actions.add(Verb::close, "Close the door", [way] { return act(Close{way}); });
  add_abilities_for(actions, ui, square);
  if (is_foe) actions.add_aimed(Verb::fire, "Fire a missile", square);
  if (is_foe) actions.add_aimed(Verb::zap, "Zap a wand", square);
  if (is_foe || kind == MapObjectKind::pet)
    actions.add_aimed(Verb::hurl, "Throw something", square);
  actions.add_if(kind == MapObjectKind::peaceful, Verb::chat, "Talk");
  if (kind == MapObjectKind::companion) add_friend_actions(actions, *thing);
  if (!view.party.empty())
    actions.add(Verb::ping, "Point it out to the party",
                [&ui, square] { return ping(ui, square); });
}

}  // namespace

PromptResult square_menu(UiContext& ui, Point square) {
  const View& view = ui.view();
  const MapObject* thing = square == ui.here() ? nullptr : view.thing_at(square);
  const std::string title =
      thing != nullptr ? draw::describe(*thing, view.status) : draw::describe_square(view, square);
  if (!ui.can_act()) return PromptClosed{title};
  ActionRows actions(ui);
  square == ui.here() ? add_own_square_actions(actions, ui)
                      : add_other_square_actions(actions, ui, square);
  return open_popup(square == ui.here() ? "What will you do?" : title, std::move(actions.rows));
}

PromptResult default_action_for(UiContext& ui, Point square) {
  const bool crawls = ui.plight() == Plight::down && adjacent(ui.here(), square);
  if (square == ui.here() || (!ui.can_act() && !crawls)) return square_menu(ui, square);
  if (!adjacent(ui.here(), square)) return start_journey(Travel{square});
  return walk(ui, direction_to(ui.here(), square).value_or(Direction::n));
}

PromptResult ping(UiContext& ui, Point square) {
  v1::Beckon beckon;
  beckon.set_square(index_of(square));
  return PromptClosed{ui.ask_world(&v1::ClientMessage::mutable_beckon, beckon) ? ""
                                                                               : not_sent_notice};
}

}  // namespace warren::client
