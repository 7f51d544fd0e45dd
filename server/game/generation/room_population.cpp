#include "game/generation/room_population.hpp"

#include "game/dungeon/traps.hpp"
#include "game/generation/populator.hpp"
#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/society/shops.hpp"
#include "game/society/temples.hpp"

namespace warren::game {
namespace {

class RoomPopulator {
 public:
  RoomPopulator(World& world, Level& level, const PlacedRoom& placed, Rng& rng)
      : world_(world), level_(level), placed_(placed), rng_(rng), put_(world, level, rng) {}

  void add_things(Point square) {
    if (const RoomSymbol* meaning = placed_.meaning_at(square)) return add_things(square, *meaning);
    const char symbol = placed_.symbol_at(square);
    if (symbol == '^') put_.add_trap(square);
    if (symbol == '*') put_.add_loot(square, placed_.room->stock);
    if (symbol == '$' || symbol == 'z') put_.add_gold(square);
  }

  void add_official(Point square) {
    const char symbol = placed_.symbol_at(square);
    if ((symbol != 'k' && symbol != 'p') || placed_.meaning_at(square) != nullptr) return;
    Creature* official =
        put_.add_official(symbol == 'k' ? Trait::keeps_shop : Trait::tends_temple, square);
    if (official != nullptr)
      symbol == 'k' ? open_shop(level_, *official) : assign_altar(level_, *official);
  }

  void add_occupant(Point square) {
    if (const RoomSymbol* meaning = placed_.meaning_at(square))
      return add_occupant(square, *meaning);
    const char symbol = placed_.symbol_at(square);
    if (symbol == 'm' || symbol == 'z')
      put_.add_sleeper(put_.choose_species_for(SpawnKind::resident), square);
    if (symbol == 'M') put_.add_monster(put_.choose_species_for(SpawnKind::mimic), square);
    if (symbol == 'e') put_.add_monster(put_.choose_species_for(SpawnKind::swimmer), square);
    if (symbol != 'g') return;
    if (Creature* monster = put_.add_monster(put_.choose_species_for(SpawnKind::buried), square))
      monster->as_monster().disguise = HidingPlace::buried;
  }

  void add_circuit(const CircuitTemplate& drawn) {
    Circuit circuit{.on = placed_.squares_of(drawn.on),
                    .off = placed_.squares_of(drawn.off),
                    .outputs = placed_.squares_of(drawn.opens),
                    .mode = drawn.mode,
                    .stays_on = drawn.stays_on,
                    .says = drawn.says};
    for (const Point square : placed_.squares_of(drawn.slain)) {
      if (const Creature* guard = level_.creature_at(square)) circuit.slain.push_back(guard->id);
    }
    level_.circuits.push_back(std::move(circuit));
  }

 private:
  void add_things(Point square, const RoomSymbol& meaning) {
    if (meaning.trap != nullptr) set_trap(level_, square, {meaning.trap});
    if (meaning.contents.contains(RoomContent::gold)) put_.add_gold(square);
    if (meaning.contents.contains(RoomContent::loot)) put_.add_loot(square, meaning.family);
    for (const ItemKind* kind : meaning.items) {
      Item item = make_item(world_, *kind, rng_);
      if (kind->stack) item.count = std::max(1, roll(*kind->stack, rng_));
      put_down(level_, square, std::move(item));
    }
    if (auto prize = meaning.contents.contains(RoomContent::rare) ? make_rare_item(world_, rng_)
                                                                  : std::nullopt)
      put_down(level_, square, std::move(*prize));
  }

  void add_occupant(Point square, const RoomSymbol& meaning) {
    const std::vector<const Species*>& natives = level_.region->natives;
    if (meaning.contents.contains(RoomContent::squad)) put_.add_squad(square);
    if (meaning.contents.contains(RoomContent::boss)) put_.add_monster(level_.region->boss, square);
    const bool is_native = meaning.contents.contains(RoomContent::native) && !natives.empty();
    const Species* species = is_native ? rng_.pick(natives) : meaning.monster;
    Creature* monster =
        meaning.is_awake ? put_.add_monster(species, square) : put_.add_sleeper(species, square);
    // It would otherwise have left its post long before a hero came.
    if (monster != nullptr && meaning.is_awake)
      monster->as_monster().strategy.vigil = WakeCondition::until_seen;
  }

  World& world_;
  Level& level_;
  const PlacedRoom& placed_;
  Rng& rng_;
  LevelPopulator put_;
};

}  // namespace

void populate_room(World& world, Level& level, const PlacedRoom& placed, Rng& rng) {
  RoomPopulator populator(world, level, placed, rng);
  // Items come first, then the shopkeeper who prices them, then any mimic that copies one.
  const std::vector<Point> squares = placed.area.squares();
  for (const Point square : squares) populator.add_things(square);
  for (const Point square : squares) populator.add_official(square);
  for (const Point square : squares) populator.add_occupant(square);
  for (const CircuitTemplate& circuit : placed.room->circuits) populator.add_circuit(circuit);
}

}  // namespace warren::game
