#include "game/creatures/disguises.hpp"

#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game {
namespace {

std::optional<HidingPlace> cover_for(const Level& level, const Creature& monster) {
  const Terrain terrain = level.terrain(monster.position);
  if (monster.has(Trait::lurks) && terrain == Terrain::floor) return HidingPlace::lurking;
  if (monster.has(Trait::aquatic) && terrain == Terrain::water) return HidingPlace::submerged;
  if (monster.has(Trait::hides_under_items) && level.piles.contains(monster.position))
    return HidingPlace::under_item;
  return std::nullopt;
}

Item false_gold(World& world, const Level& level, Rng& rng) {
  return make_gold(world, roll_gold(level.depth, rng));
}

// The like of something that is on sale, price and all.
Item false_goods(World& world, const Level& level, Rng& rng) {
  std::vector<const Item*> goods;
  for (const auto& [square, pile] : level.piles) {
    if (level.place_at(square) == SpecialRoom::shop && pile.back().tag)
      goods.push_back(&pile.back());
  }
  if (goods.empty()) return false_gold(world, level, rng);
  Item copy = *rng.pick(goods);
  copy.id = world.new_item_id();
  return copy;
}

Disguise any_pose(World& world, const Level& level, Point square, Rng& rng) {
  const int ninth = rng.below(9);
  const bool is_in_a_room = level.terrain(square) == Terrain::floor;
  if (ninth == 0 && level.is_bottom) return make_item(world, *world.content->relic, rng);
  if (ninth == 0 && is_in_a_room) return Terrain::stairs_down;
  if (ninth == 1 && is_in_a_room) return Terrain::fountain;
  const std::optional<Item> loot = ninth == 2 ? std::nullopt : make_loot(world, rng);
  return loot ? *loot : false_gold(world, level, rng);
}

// What would least be out of place there.
Disguise pose_for(World& world, const Level& level, Point square, Rng& rng) {
  if (level.piles.contains(square)) return pile_at(level, square).back();
  const Terrain terrain = level.terrain(square);
  if (terrain == Terrain::doorway || terrain == Terrain::open_door) return Terrain::closed_door;
  switch (level.place_at(square)) {
    case SpecialRoom::shop: return false_goods(world, level, rng);
    case SpecialRoom::temple: return Terrain::altar;
    case SpecialRoom::graveyard: return Terrain::grave;
    case SpecialRoom::zoo:
    case SpecialRoom::vault: return false_gold(world, level, rng);
    case SpecialRoom::none: break;
  }
  return any_pose(world, level, square, rng);
}

std::string name_of(Terrain furniture) {
  switch (furniture) {
    case Terrain::closed_door: return "door";
    case Terrain::stairs_down: return "staircase";
    case Terrain::altar: return "altar";
    case Terrain::grave: return "grave";
    default: return "fountain";
  }
}

// Empty for a monster that only hides.
std::string seeming_name(const World& world, const Creature& monster) {
  if (const auto* item = monster.disguise<Item>()) return short_name(world, *item);
  if (const auto* furniture = monster.disguise<Terrain>()) return name_of(*furniture);
  return monster.is_concealed() ? "" : monster.name();
}

}  // namespace

bool can_hide(const Level& level, const Creature& monster) {
  const MonsterPart& self = monster.as_monster();
  if (self.disguise || self.grip || self.pet || monster.has(Trait::cancelled)) return false;
  // Only a pit, which is still there once it has caught something, is deep enough to hide in.
  if (monster.has(Trait::trapped) && !level.traps.contains(monster.position)) return false;
  const bool can_pose = monster.has(Trait::mimics) && is_ground(level.terrain(monster.position));
  return can_pose || cover_for(level, monster).has_value();
}

void hide(World& world, Level& level, Creature& monster, Rng& rng) {
  if (!can_hide(level, monster)) return;
  MonsterPart& self = monster.as_monster();
  const std::optional<HidingPlace> cover = cover_for(level, monster);
  self.disguise = cover ? Disguise(*cover) : pose_for(world, level, monster.position, rng);
  self.has_fought_here = false;
  if (const auto* furniture = monster.disguise<Terrain>()) {
    level.squares[monster.position].facade = *furniture;
    level.sight_is_stale = true;
  }
}

bool is_waiting_in_hiding(const Creature& monster) {
  return monster.is_concealed() && !monster.is_under(HidingPlace::under_item) &&
         !monster.is_under(HidingPlace::submerged);
}

void drop_disguise(Level& level, Creature& monster) {
  if (monster.disguise<Terrain>() != nullptr) {
    level.squares[monster.position].facade.reset();
    level.sight_is_stale = true;
  }
  monster.as_monster().disguise.reset();
}

void unmask(const RuleContext& context, Creature& monster) {
  if (monster.is_hero() || !monster.as_monster().disguise) return;
  const std::string pose = seeming_name(context.world, monster);
  const Fact emerged = monster.is_under(HidingPlace::buried) ? Fact::dug_out : Fact::came_out;
  drop_disguise(context.level, monster);
  monster.conditions.asleep = false;
  context.emit_fact(pose.empty() ? emerged : Fact::unmasked, monster, pose);
}

}  // namespace warren::game
