#include "actions/square_menu.hpp"

#include <fmt/core.h>

#include "draw/descriptions.hpp"
#include "actions/confirmations.hpp"
#include "widgets/menu.hpp"
#include "widgets/ui_context.hpp"

namespace warren {
namespace {

class Offers {
 public:
  explicit Offers(Desk& desk) : desk_(desk) {}

  // Under the verb's own key, so that the menu teaches it.
  void add(Verb verb, std::string text, std::function<Reply()> choose) {
    const std::string key = desk_.bindings().key_of(verb);
    if (key.size() > 1) text += fmt::format(" ({})", key);
    rows.push_back({std::move(text), std::move(choose), key.size() == 1 ? key.front() : '\0'});
  }
  void add_if(bool holds, Verb verb, std::string text) {
    if (holds) add(verb, std::move(text), [verb] { return Reply{verb}; });
  }

  Rows rows;

 private:
  Desk& desk_;
};

void offer_here(Offers& offers, const Desk& desk) {
  const View& view = desk.view();
  const Status& status = view.status;
  const Terrain ground = view.terrain(desk.here());
  offers.add_if(!view.floor.empty(), Verb::pickup, "Pick up");
  offers.add_if(ground == Terrain::stairs_down, Verb::down, "Go down the stairs");
  offers.add_if(ground == Terrain::stairs_up && (status.depth > 1 || status.is("Amulet")), Verb::up,
                "Go up the stairs");
  offers.add_if(ground == Terrain::fountain, Verb::quaff, "Drink");
  offers.add_if(status.payment.payee != Payee::nobody || status.bill > 0 ||
                    status.place == "temple" || status.is("Challenged"),
                Verb::pay, "Pay");
  offers.add_if(status.place == "shop", Verb::sell, "Sell");
  offers.add_if(!sightings_of(view, {ThingKind::monster}).empty(), Verb::charge,
                "Fight the nearest foe");
  offers.add_if(true, Verb::explore, "Explore");
  offers.add_if(ground != Terrain::stairs_down && view.find(Terrain::stairs_down), Verb::down,
                "Walk to the stairs down");
  offers.add_if(status.hp < status.max_hp, Verb::rest, "Rest");
  offers.add_if(true, Verb::search, "Search");
  offers.add_if(true, Verb::inventory, "Open your pack");
  offers.add_if(true, Verb::engrave, "Write in the dust");
  offers.add_if(status.may_pray, Verb::pray, "Pray");
  offers.add_if(!view.party.empty(), Verb::say, "Chat");
  offers.add_if(!view.party.empty(), Verb::follow, "Follow a friend");
  offers.add_if(true, Verb::help, "Help");
  offers.add_if(true, Verb::save, "Save and exit");
}

void offer_there(Offers& offers, Desk& desk, Point square) {
  const View& view = desk.view();
  const Thing* thing = view.thing_at(square);
  const ThingKind kind = thing != nullptr ? thing->kind : ThingKind::item;
  const bool is_beside = adjacent(desk.here(), square);
  const Direction way = direction_to(desk.here(), square).value_or(Direction::n);
  const bool is_foe = kind == ThingKind::monster;

  if (is_beside && (is_foe || kind == ThingKind::peaceful))
    offers.add(Verb::fight, "Attack", [&desk, way] { return attack(desk, way); });
  if (!is_beside || !is_foe)
    offers.add(Verb::travel, "Go there", [&desk, square] { return go_for(desk, square); });
  if (is_beside && view.terrain(square) == Terrain::open_door)
    offers.add(Verb::close, "Close the door", [way] { return act(Close{way}); });
  offers.add_if(is_foe, Verb::fire, "Fire a missile");
  offers.add_if(is_foe, Verb::zap, "Zap a wand");
  offers.add_if(is_foe || kind == ThingKind::pet, Verb::hurl, "Throw something");
  offers.add_if(kind == ThingKind::peaceful, Verb::chat, "Talk");
  offers.add_if(kind == ThingKind::companion && is_beside, Verb::give, "Hand something over");
  if (kind == ThingKind::companion)
    offers.add(Verb::follow, "Follow", [name = thing->name] { return set_out(Follow{name}); });
  if (!view.party.empty())
    offers.add(Verb::ping, "Point it out to the party",
               [&desk, square] { return ping(desk, square); });
}

}  // namespace

Reply square_menu(Desk& desk, Point square) {
  const View& view = desk.view();
  const Thing* thing = square == desk.here() ? nullptr : view.thing_at(square);
  const std::string title =
      thing != nullptr ? describe(*thing, view.status) : describe_ground(view, square);
  if (!desk.can_act()) return Remark{title};
  Offers offers(desk);
  square == desk.here() ? offer_here(offers, desk) : offer_there(offers, desk, square);
  return pop_up(square == desk.here() ? "What will you do?" : title, std::move(offers.rows));
}

Reply go_for(Desk& desk, Point square) {
  if (square == desk.here() || !desk.can_act()) return square_menu(desk, square);
  if (!adjacent(desk.here(), square)) return set_out(Travel{square});
  return walk(desk, direction_to(desk.here(), square).value_or(Direction::n));
}

Reply ping(Desk& desk, Point square) {
  v1::Beckon beckon;
  beckon.set_square(index_of(square));
  return Remark{desk.ask_world(&v1::ClientMessage::mutable_beckon, beckon) ? "" : not_sent_notice};
}

}  // namespace warren
