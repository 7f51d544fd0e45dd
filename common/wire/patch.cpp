#include "wire/bounded_reading.hpp"
#include "wire/character.hpp"
#include "wire/diff.hpp"
#include "wire/dungeon.hpp"
#include "wire/frames.hpp"
#include "wire/party.hpp"

namespace warren::wire {
namespace {

Point square_at(std::uint64_t index) {
  if (index >= map_area) throw WireError("an update names a square off the map");
  return point_at(static_cast<int>(index));
}

// A number that no legend could have names no entry.
std::uint8_t legend_number(std::uint32_t number) {
  return static_cast<std::uint8_t>(number <= max_legend_entries ? number : 0);
}

std::vector<std::string> properties_of(const v1::ItemEntry& entry) {
  std::vector<std::string> properties;
  for (const std::string& property : entry.properties()) {
    if (properties.size() < max_item_properties) properties.push_back(truncated(property));
  }
  return properties;
}

void patch_sight(Grid<Tile>& map, const v1::ViewDiff& diff) {
  if (diff.sight_size() % 2 != 0) throw WireError("an update has half a change of sight");
  std::uint64_t square = 0;
  for (int pair = 0; pair < diff.sight_size(); pair += 2) {
    square += diff.sight(pair);
    for (std::uint32_t left = diff.sight(pair + 1); left > 0; --left) {
      Tile& tile = map[square_at(square++)];
      tile.in_sight = !tile.in_sight;
    }
  }
}

void patch_steps(std::map<Point, MapObject>& things, const v1::ViewDiff& diff) {
  std::vector<std::pair<Point, MapObject>> moving;
  for (const std::uint32_t number : diff.steps()) {
    const auto [from, way] = read_step(number);
    const auto taken = things.extract(from);
    if (!taken) throw WireError("an update moves a thing that is not there");
    moving.emplace_back(from + way, std::move(taken.mapped()));
  }
  for (auto& [square, thing] : moving) things[square] = std::move(thing);
}

void patch_map(View& view, const v1::ViewDiff& diff) {
  patch_sight(view.map, diff);
  std::uint64_t squares = 0;
  for (const v1::Squares& run : diff.squares()) {
    squares += run.count();
    if (squares > map_area) throw WireError("an update has more squares than the map");
    const Tile tile{known_enum<Terrain>(run.terrain(), v1::Terrain_MAX), run.in_sight(),
                    legend_number(run.ground()), legend_number(run.hazard())};
    for (std::uint64_t i = 0; i < run.count(); ++i) view.map[square_at(run.first() + i)] = tile;
  }
  patch_steps(view.things, diff);
  for (const std::uint32_t square : diff.cleared()) view.things.erase(square_at(square));
  for (const v1::Thing& thing : diff.things()) {
    view.things[square_at(thing.square())] = {
        .kind = known_enum<MapObjectKind>(thing.kind(), v1::Thing::Kind_MAX),
        .glyph = truncated(thing.glyph()),
        .colour = known_enum<Colour>(thing.colour(), v1::Colour_MAX),
        .name = truncated(thing.name()),
        .state = truncated(thing.state()),
        .asleep = thing.asleep(),
        .menacing = thing.menacing(),
        .danger = thing.danger(),
        .worst_round = thing.worst_round(),
        .unvisited = thing.unvisited(),
        .on_trap = thing.on_trap(),
        .price = thing.price(),
        .virtue_cost = thing.virtue_cost(),
        .marks = EnumSet<Mark>::from_bits(thing.marks()),
        .chances = {thing.melee_chance(), thing.missile_chance(), thing.dodge_chance()},
        .openings = read_openings(thing),
        .immunities = EnumSet<Impact>::from_bits(thing.immunities()),
        .icon = truncated(thing.icon())};
  }
}

void patch_numbers(Status& status, const v1::Status& diff) {
  if (diff.has_depth()) status.depth = diff.depth();
  if (diff.has_turn()) status.turn = diff.turn();
  if (diff.has_hp()) status.hp = diff.hp();
  if (diff.has_max_hp()) status.max_hp = diff.max_hp();
  if (diff.has_armour_class()) status.armour_class = diff.armour_class();
  if (diff.has_level()) status.level = diff.level();
  if (diff.has_experience()) status.experience = diff.experience();
  if (diff.has_gold()) status.gold = diff.gold();
  if (diff.has_burden()) status.burden = diff.burden();
  if (diff.has_capacity()) status.capacity = diff.capacity();
  if (diff.has_virtue()) status.virtue = diff.virtue();
  if (diff.has_bill()) status.bill = diff.bill();
  if (diff.has_whole_strength()) status.whole_strength = diff.whole_strength();
}

Payment read_payment(const v1::Payment& payment) {
  return {.payee = known_enum<Payee>(payment.payee(), v1::Payment::Payee_MAX),
          .asked = payment.asked(),
          .gold = payment.gold(),
          .debtor = truncated(payment.debtor())};
}

std::vector<std::string> read_pets(const v1::PetsStaying& pets) {
  constexpr std::size_t max_pets = 64;
  std::vector<std::string> names;
  for (const std::string& name : pets.names()) {
    if (names.size() < max_pets) names.push_back(truncated(name));
  }
  return names;
}

void patch_status(Status& status, const v1::Status& diff) {
  patch_numbers(status, diff);
  patch_dungeon_status(status, diff);
  if (diff.has_name()) status.name = truncated(diff.name());
  if (diff.has_world()) status.world = truncated(diff.world());
  if (diff.has_standing()) {
    status.standing = known_enum<Standing>(diff.standing(), v1::Status::Standing_MAX);
  }
  if (diff.has_strength()) status.strength = truncated(diff.strength());
  if (diff.has_condition()) status.condition = truncated(diff.condition());
  if (diff.has_conditions()) status.conditions = EnumSet<Condition>::from_bits(diff.conditions());
  if (diff.has_role()) status.role = truncated(diff.role());
  if (diff.has_engraving()) status.engraving = truncated(diff.engraving());
  if (diff.has_may_pray()) status.may_pray = diff.may_pray();
  if (diff.has_alignment()) status.alignment = truncated(diff.alignment());
  if (diff.has_place()) status.place = truncated(diff.place());
  if (diff.has_room()) status.room = known_enum<SpecialRoom>(diff.room(), v1::Status::Room_MAX);
  if (diff.has_altar_god()) status.altar_god = truncated(diff.altar_god());
  if (diff.has_teamwork()) status.teamwork = read_teamwork(diff.teamwork());
  if (diff.has_payment()) status.payment = read_payment(diff.payment());
  if (diff.has_pets_staying()) status.pets_staying = read_pets(diff.pets_staying());
}

void patch_items(ItemList& items, const v1::Items& diff) {
  for (const char letter : diff.removed()) items.erase(letter);
  for (const v1::ItemEntry& entry : diff.entries()) {
    if (entry.letter().size() != 1) throw WireError("an update lists an item with no letter");
    items[entry.letter().front()] = {
        .description = truncated(entry.description()),
        .name = truncated(entry.name()),
        .family = known_enum<Family>(entry.family(), v1::ItemEntry::Family_MAX),
        .slot = known_enum<Slot>(entry.slot(), v1::ItemEntry::Slot_MAX),
        .needs = known_enum<UseArgument>(entry.needs(), v1::ItemEntry::Needs_MAX),
        .count = entry.count(),
        .weight = entry.weight(),
        .rating = entry.rating(),
        .in_use = entry.in_use(),
        .properties = properties_of(entry),
        .price = entry.price(),
        .targeting = read_targeting(entry.targeting()),
        .sale_price = {entry.sale_price().least(), entry.sale_price().most()},
        .weapon_key = truncated(entry.weapon_key()),
        .throwing = read_targeting(entry.throwing()),
        .impacts = EnumSet<Impact>::from_bits(entry.impacts()),
        .summary = truncated(entry.summary()),
        .comparison = truncated(entry.comparison()),
        .thrown_damage = entry.thrown_damage(),
        .icon = truncated(entry.icon())};
  }
}

void patch_log(std::vector<Message>& log, const v1::ViewDiff& diff) {
  if (diff.messages_dropped() > log.size()) throw WireError("an update drops unknown messages");
  log.erase(log.begin(), log.begin() + diff.messages_dropped());
  for (const v1::LogMessage& message : diff.messages()) {
    log.push_back({truncated(message.text()), message.turn()});
  }
  if (log.size() > max_log_messages) throw WireError("an update overfills the log");
}

}  // namespace

View patch(View view, const v1::ViewDiff& diff) {
  patch_map(view, diff);
  if (diff.has_ground_legend()) view.ground_legend = read_legend(diff.ground_legend());
  if (diff.has_hazard_legend()) view.hazard_legend = read_legend(diff.hazard_legend());
  patch_status(view.status, diff.status());
  if (diff.has_party()) view.party = read_party(diff.party());
  patch_items(view.pack, diff.pack());
  patch_items(view.floor, diff.floor());
  if (diff.has_abilities()) patch_abilities(view.abilities, diff.abilities());
  if (diff.has_character()) view.character = read_character(diff.character());
  if (diff.has_ending()) view.ending = read_ending(diff.ending());
  patch_log(view.log, diff);
  return view;
}

ThingStep read_step(std::uint32_t number) {
  const ThingStep step{square_at(number / 8), all_directions.at(number % 8)};
  if (!on_map(step.from + step.way)) throw WireError("an update moves a thing off the map");
  return step;
}

std::vector<Flight> read_flights(const v1::Update& update) {
  constexpr std::size_t max_flights = 8;
  constexpr std::size_t max_squares = 16;
  std::vector<Flight> flights;
  for (const v1::Flight& sent : update.flights()) {
    if (flights.size() == max_flights) break;
    Flight& flight = flights.emplace_back(Flight{{}, truncated(sent.glyph()), sent.is_ray()});
    for (const std::uint32_t square : sent.squares()) {
      if (square < map_area && flight.squares.size() < max_squares)
        flight.squares.push_back(square_at(square));
    }
  }
  return flights;
}

}  // namespace warren::wire
