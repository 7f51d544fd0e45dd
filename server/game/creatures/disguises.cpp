#include "game/creatures/disguises.hpp"

#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game {
namespace {

std::optional<HidingPlace> hiding_place_for(const Level& level, const Creature& monster) {
  const Terrain terrain = level.terrain(monster.position);
  if (monster.has(Trait::lurks) && terrain == Terrain::floor) return HidingPlace::lurking;
  if (monster.has(Trait::aquatic) && terrain == Terrain::water) return HidingPlace::submerged;
  if (monster.has(Trait::hides_under_items) && level.piles.contains(monster.position))
    return HidingPlace::under_item;
  return std::nullopt;
}

Item fake_gold(World& world, const Level& level, Rng& rng) {
  return make_gold(world, roll_gold(level.danger(), rng));
}

// Returns a copy of a random item that is on sale, with its price tag, or gold if there is none.
Item fake_goods(World& world, const Level& level, Rng& rng) {
  std::vector<const Item*> goods;
  for (const auto& [square, pile] : level.piles) {
    if (level.place_at(square) == SpecialRoom::shop && pile.back().tag)
      goods.push_back(&pile.back());
  }
  if (goods.empty()) return fake_gold(world, level, rng);
  Item copy = *rng.pick(goods);
  copy.id = world.new_item_id();
  return copy;
}

// Returns the kind of some boulder on the level, so that a false one looks at home, or null.
const TerrainKind* boulder_on(const Level& level) {
  for (const Square& square : level.squares.values()) {
    if (square.kind != nullptr && square.kind->is_pushable) return square.kind;
  }
  return nullptr;
}

Disguise random_disguise(World& world, const Level& level, Point square, Rng& rng) {
  const int choice = rng.below(9);
  const bool is_in_a_room = level.terrain(square) == Terrain::floor;
  if (choice == 0 && level.is_bottom && level.id.branch == 0)
    return make_item(world, *world.content->relic, rng);
  if (choice == 0 && is_in_a_room) return Terrain::stairs_down;
  if (choice == 1 && is_in_a_room) return Terrain::fountain;
  if (choice >= 3 && choice <= 5 && is_in_a_room && boulder_on(level) != nullptr)
    return Terrain::obstacle;
  const std::optional<Item> loot = choice == 2 ? std::nullopt : make_loot(world, rng);
  return loot ? *loot : fake_gold(world, level, rng);
}

// Returns the disguise that would look least out of place on a square.
Disguise choose_disguise(World& world, const Level& level, Point square, Rng& rng) {
  if (level.piles.contains(square)) return pile_at(level, square).back();
  if (level.squares[square].kind != nullptr) return fake_gold(world, level, rng);
  const Terrain terrain = level.terrain(square);
  if (terrain == Terrain::doorway || terrain == Terrain::open_door) return Terrain::closed_door;
  switch (level.place_at(square)) {
    case SpecialRoom::shop: return fake_goods(world, level, rng);
    case SpecialRoom::temple: return Terrain::altar;
    case SpecialRoom::graveyard: return Terrain::grave;
    case SpecialRoom::zoo:
    case SpecialRoom::vault: return fake_gold(world, level, rng);
    case SpecialRoom::none: break;
  }
  return random_disguise(world, level, square, rng);
}

std::string name_of(Terrain furniture) {
  switch (furniture) {
    case Terrain::closed_door: return "door";
    case Terrain::stairs_down: return "staircase";
    case Terrain::obstacle: return "thing in the way";
    case Terrain::altar: return "altar";
    case Terrain::grave: return "grave";
    default: return "fountain";
  }
}

// Returns the name of what a monster poses as. Empty for a monster that only hides.
std::string disguise_name(const World& world, const Creature& monster) {
  if (const auto* item = monster.disguise<Item>()) return short_name(world, *item);
  if (const auto* furniture = monster.disguise<Terrain>()) return name_of(*furniture);
  return monster.is_concealed() ? "" : monster.name();
}

}  // namespace

bool can_hide(const Level& level, const Creature& monster) {
  const MonsterPart& self = monster.as_monster();
  if (self.disguise || self.grip || self.pet) return false;
  const bool can_pose = monster.has(Trait::mimics) && is_ground(level.terrain(monster.position));
  if ((!can_pose && !hiding_place_for(level, monster)) || monster.has(Trait::cancelled))
    return false;
  // Only a pit, which is still there once it has caught something, is deep enough to hide in.
  return !monster.has(Trait::trapped) || level.traps.contains(monster.position);
}

void hide(World& world, Level& level, Creature& monster, Rng& rng) {
  if (!can_hide(level, monster)) return;
  MonsterPart& self = monster.as_monster();
  const std::optional<HidingPlace> place = hiding_place_for(level, monster);
  self.disguise = place ? Disguise(*place) : choose_disguise(world, level, monster.position, rng);
  self.has_fought_here = false;
  if (const auto* furniture = monster.disguise<Terrain>()) {
    level.set_facade(monster.position, *furniture,
                     *furniture == Terrain::obstacle ? boulder_on(level) : nullptr);
  }
}

bool is_waiting_in_hiding(const Creature& monster) {
  return monster.is_concealed() && !monster.is_hiding(HidingPlace::under_item) &&
         !monster.is_hiding(HidingPlace::submerged);
}

void drop_disguise(Level& level, Creature& monster) {
  if (monster.disguise<Terrain>() != nullptr) level.set_facade(monster.position, std::nullopt);
  monster.as_monster().disguise.reset();
}

void unmask(const RuleContext& context, Creature& monster) {
  if (monster.is_hero() || !monster.as_monster().disguise) return;
  const std::string pose = disguise_name(context.world, monster);
  const Fact emerged = monster.is_hiding(HidingPlace::buried) ? Fact::dug_out : Fact::came_out;
  drop_disguise(context.level, monster);
  monster.conditions.asleep = false;
  context.emit_fact(pose.empty() ? emerged : Fact::unmasked, monster, pose);
}

}  // namespace warren::game
