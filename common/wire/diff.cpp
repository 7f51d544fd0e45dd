#include "wire/diff.hpp"

#include <algorithm>

#include "wire/character.hpp"
#include "wire/dungeon.hpp"
#include "wire/party.hpp"

namespace warren::wire {
namespace {

// Encodes changed tiles as the runs of ViewDiff.squares and ViewDiff.sight.
class MapDiff {
 public:
  explicit MapDiff(v1::ViewDiff& out) : out_(out) {}

  // Squares must be added in reading order.
  void add(int square, Tile before, Tile after) {
    if (before.terrain != after.terrain || before.ground != after.ground ||
        before.hazard != after.hazard)
      return paint(square, after);
    if (before.in_sight != after.in_sight) flip(square);
  }

 private:
  void paint(int square, Tile tile) {
    if (run_ == nullptr || square != painted_to_ || tile != paint_) {
      run_ = out_.add_squares();
      run_->set_first(square);
      run_->set_terrain(static_cast<v1::Terrain>(tile.terrain));
      run_->set_in_sight(tile.in_sight);
      run_->set_ground(tile.ground);
      run_->set_hazard(tile.hazard);
    }
    run_->set_count(run_->count() + 1);
    paint_ = tile;
    painted_to_ = square + 1;
  }

  void flip(int square) {
    if (out_.sight().empty() || square != flipped_to_) {
      out_.add_sight(square - flipped_to_);
      out_.add_sight(0);
    }
    ++*out_.mutable_sight()->rbegin();
    flipped_to_ = square + 1;
  }

  v1::ViewDiff& out_;
  v1::Squares* run_ = nullptr;
  Tile paint_;
  int painted_to_ = 0;
  int flipped_to_ = 0;
};

void diff_map(const Grid<Tile>& before, const TileChanges& changes, v1::ViewDiff& out) {
  MapDiff runs(out);
  for (const auto& [square, tile] : changes) runs.add(square, before[square], tile);
}

void write_thing(Point square, const MapObject& thing, v1::Thing& out) {
  out.set_square(index_of(square));
  out.set_kind(static_cast<v1::Thing::Kind>(thing.kind));
  out.set_glyph(thing.glyph);
  out.set_colour(static_cast<v1::Colour>(thing.colour));
  out.set_name(thing.name);
  out.set_asleep(thing.asleep);
  out.set_state(thing.state);
  out.set_menacing(thing.menacing);
  out.set_danger(thing.danger);
  out.set_worst_round(thing.worst_round);
  out.set_unvisited(thing.unvisited);
  out.set_on_trap(thing.on_trap);
  out.set_price(thing.price);
  out.set_virtue_cost(thing.virtue_cost);
  out.set_marks(thing.marks.bits());
  out.set_melee_chance(thing.chances.melee);
  out.set_missile_chance(thing.chances.missile);
  out.set_dodge_chance(thing.chances.dodge);
  out.set_immunities(thing.immunities.bits());
  out.set_icon(thing.icon);
  write_openings(thing.openings, out);
}

// Things are matched by appearance alone, so that a step reveals nothing that the two views do not.
void diff_things(const View& before, const ThingChanges& changes, v1::ViewDiff& out) {
  struct Gone {
    Point square;
    const MapObject* thing = nullptr;
    bool is_replaced = false;
  };
  std::vector<Gone> gone;
  gone.reserve(changes.size());
  for (const auto& [square, thing] : changes) {
    if (const MapObject* old = before.thing_at(square))
      gone.push_back({square, old, thing.has_value()});
  }

  for (const auto& change : changes) {
    const Point square = change.first;
    const std::optional<MapObject>& thing = change.second;
    if (!thing) continue;
    const auto origin = std::ranges::find_if(gone, [&](const Gone& other) {
      return adjacent(other.square, square) && *other.thing == *thing;
    });
    if (origin == gone.end()) {
      write_thing(square, *thing, *out.add_things());
      continue;
    }
    out.add_steps(write_step({origin->square, *direction_to(origin->square, square)}));
    gone.erase(origin);
  }
  for (const Gone& one : gone) {
    if (!one.is_replaced) out.add_cleared(index_of(one.square));
  }
}

void diff_numbers(const Status& before, const Status& after, v1::Status& out) {
  if (before.depth != after.depth) out.set_depth(after.depth);
  if (before.turn != after.turn) out.set_turn(after.turn);
  if (before.hp != after.hp) out.set_hp(after.hp);
  if (before.max_hp != after.max_hp) out.set_max_hp(after.max_hp);
  if (before.armour_class != after.armour_class) out.set_armour_class(after.armour_class);
  if (before.level != after.level) out.set_level(after.level);
  if (before.experience != after.experience) out.set_experience(after.experience);
  if (before.gold != after.gold) out.set_gold(after.gold);
  if (before.burden != after.burden) out.set_burden(after.burden);
  if (before.capacity != after.capacity) out.set_capacity(after.capacity);
  if (before.virtue != after.virtue) out.set_virtue(after.virtue);
  if (before.bill != after.bill) out.set_bill(after.bill);
  if (before.whole_strength != after.whole_strength) out.set_whole_strength(after.whole_strength);
}

void write_payment(const Payment& payment, v1::Payment& out) {
  out.set_payee(static_cast<v1::Payment::Payee>(payment.payee));
  out.set_asked(payment.asked);
  out.set_gold(payment.gold);
  out.set_debtor(payment.debtor);
}

void diff_status(const Status& before, const Status& after, v1::Status& out) {
  diff_numbers(before, after, out);
  diff_dungeon_status(before, after, out);
  if (before.name != after.name) out.set_name(after.name);
  if (before.world != after.world) out.set_world(after.world);
  if (before.standing != after.standing) {
    out.set_standing(static_cast<v1::Status::Standing>(after.standing));
  }
  if (before.strength != after.strength) out.set_strength(after.strength);
  if (before.condition != after.condition) out.set_condition(after.condition);
  if (before.conditions != after.conditions) out.set_conditions(after.conditions.bits());
  if (before.role != after.role) out.set_role(after.role);
  if (before.engraving != after.engraving) out.set_engraving(after.engraving);
  if (before.may_pray != after.may_pray) out.set_may_pray(after.may_pray);
  if (before.alignment != after.alignment) out.set_alignment(after.alignment);
  if (before.place != after.place) out.set_place(after.place);
  if (before.room != after.room) out.set_room(static_cast<v1::Status::Room>(after.room));
  if (before.altar_god != after.altar_god) out.set_altar_god(after.altar_god);
  if (before.teamwork != after.teamwork) write_teamwork(after.teamwork, *out.mutable_teamwork());
  if (before.payment != after.payment) write_payment(after.payment, *out.mutable_payment());
  if (before.pets_staying != after.pets_staying) {
    out.mutable_pets_staying()->mutable_names()->Add(after.pets_staying.begin(),
                                                     after.pets_staying.end());
  }
}

void write_targeting_and_price(const ItemEntry& entry, v1::ItemEntry& out) {
  if (entry.targeting != Targeting{}) write_targeting(entry.targeting, *out.mutable_targeting());
  if (entry.throwing != Targeting{}) write_targeting(entry.throwing, *out.mutable_throwing());
  if (entry.sale_price != SalePrice{}) {
    out.mutable_sale_price()->set_least(entry.sale_price.least);
    out.mutable_sale_price()->set_most(entry.sale_price.most);
  }
}

void diff_items(const ItemList& before, const ItemList& after, v1::Items& out) {
  for (const auto& [letter, entry] : before) {
    if (!after.contains(letter)) out.mutable_removed()->push_back(letter);
  }
  for (const auto& [letter, entry] : after) {
    if (const auto old = before.find(letter); old != before.end() && old->second == entry) continue;
    v1::ItemEntry& added = *out.add_entries();
    added.set_letter(&letter, 1);
    added.set_description(entry.description);
    added.set_name(entry.name);
    added.set_family(static_cast<v1::ItemEntry::Family>(entry.family));
    added.set_slot(static_cast<v1::ItemEntry::Slot>(entry.slot));
    added.set_needs(static_cast<v1::ItemEntry::Needs>(entry.needs));
    added.set_count(entry.count);
    added.set_weight(entry.weight);
    added.set_rating(entry.rating);
    added.set_in_use(entry.in_use);
    added.set_price(entry.price);
    added.set_weapon_key(entry.weapon_key);
    added.set_impacts(entry.impacts.bits());
    added.set_thrown_damage(entry.thrown_damage);
    added.set_summary(entry.summary);
    added.set_comparison(entry.comparison);
    added.set_icon(entry.icon);
    write_targeting_and_price(entry, added);
    for (const std::string& property : entry.properties) added.add_properties(property);
  }
}

// Keeps the longest suffix of the old log that is a prefix of the new one, and sends the rest.
void diff_log(const std::vector<Message>& before, const std::vector<Message>& after,
              v1::ViewDiff& out) {
  auto kept = std::min(std::ssize(before), std::ssize(after));
  while (!std::equal(before.end() - kept, before.end(), after.begin())) --kept;
  write_log(before.size() - kept, std::span(after).subspan(kept), out);
}

}  // namespace

v1::ViewDiff diff(const View& before, const View& after) {
  v1::ViewDiff out;
  write_changes(before, changes_between(before, after), out);
  diff_log(before.log, after.log, out);
  return out;
}

void write_changes(const View& before, const ViewChanges& after, v1::ViewDiff& out) {
  diff_map(before.map, after.tiles, out);
  if (after.ground_legend) write_legend(*after.ground_legend, *out.mutable_ground_legend());
  if (before.hazard_legend != after.hazard_legend)
    write_legend(after.hazard_legend, *out.mutable_hazard_legend());
  diff_things(before, after.things, out);
  if (before.status != after.status)
    diff_status(before.status, after.status, *out.mutable_status());
  if (after.party) write_party(*after.party, *out.mutable_party());
  if (after.pack) diff_items(before.pack, *after.pack, *out.mutable_pack());
  if (before.floor != after.floor) diff_items(before.floor, after.floor, *out.mutable_floor());
  if (after.abilities) diff_abilities(before.abilities, *after.abilities, *out.mutable_abilities());
  if (after.character) write_character(*after.character, *out.mutable_character());
  if (before.ending != after.ending) write_ending(after.ending, *out.mutable_ending());
}

void write_log(std::size_t dropped, std::span<const Message> added, v1::ViewDiff& out) {
  out.set_messages_dropped(static_cast<std::uint32_t>(dropped));
  for (const Message& message : added) {
    v1::LogMessage& written = *out.add_messages();
    written.set_text(message.text);
    written.set_turn(message.turn);
  }
}

std::uint32_t write_step(ThingStep step) {
  return 8 * index_of(step.from) + static_cast<int>(step.way);
}

void write_flights(const std::vector<Flight>& flights, v1::Update& update) {
  for (const Flight& flight : flights) {
    v1::Flight& added = *update.add_flights();
    for (const Point square : flight.squares) added.add_squares(index_of(square));
    added.set_glyph(flight.glyph);
    added.set_is_ray(flight.is_ray);
  }
}

}  // namespace warren::wire
