#include "game/view/overview.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/text.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game {
namespace {

constexpr std::size_t max_known_items_per_level = 200;

std::vector<std::string> features_of(const World& world, const Level& level) {
  std::vector<std::string> features;
  std::set<SpecialRoom> places;
  for (const Point square : all_points) {
    if (is_ground(level.remembered[square])) places.insert(level.place_at(square));
  }
  places.erase(SpecialRoom::none);
  features.reserve(places.size());
  for (const SpecialRoom place : places)
    features.push_back(
        with_article(std::string(special_room_names.at(static_cast<std::size_t>(place)))));

  for (const auto& [terrain, noun] :
       {std::pair{Terrain::altar, describe(level.altar_god) + " altar"},
        std::pair{Terrain::fountain, std::string("fountain")}}) {
    const auto count = std::ranges::count(level.remembered.values(), terrain);
    if (count > 0)
      features.push_back(count == 1 ? with_article(noun) : count_with_noun(count, noun));
  }
  for (const auto& [square, destination] : level.stairs) {
    const TerrainKind* entrance = level.squares[square].kind;
    if (entrance != nullptr && level.remembered_kinds[square] != 0)
      features.push_back(entrance->appearance.name);
  }
  if (boss_of(level) != nullptr) features.emplace_back("a boss");
  if (!level.is_bottom && std::ranges::count(level.remembered.values(), Terrain::stairs_down) == 0)
    features.emplace_back("no way down yet");
  for (const auto& [id, pet] : level.creatures) {
    if (!pet.is_pet() || pet.is_dead()) continue;
    const Creature& owner = world.hero(pet.as_monster().pet->owner);
    if (owner.level_id != level.id) features.push_back(owner.name() + "'s " + pet.name());
  }
  return features;
}

std::vector<Overview::KnownItem> known_items_on(const World& world, const Level& level) {
  std::vector<Overview::KnownItem> items;
  const auto add = [&](Point square, const Item& item, int unknown_beneath) {
    if (items.size() == max_known_items_per_level) return;
    const ItemKind& kind = apparent_kind(world, *item.kind);
    items.push_back({square, world.content->families.at(kind.family).glyph, kind.colour,
                     describe_pile(world, item, unknown_beneath)});
  };
  for (const auto& [square, pile] : level.glimpses) {
    add(square, pile.top, pile.under.empty() ? pile.beneath : 0);
    for (const Item& item : pile.under) add(square, item, 0);
  }
  return items;
}

std::vector<Overview::KnownKind> known_kinds_of(const World& world) {
  std::vector<Overview::KnownKind> kinds;
  for (const auto& [key, discovery] : world.discoveries) {
    if (!discovery.known && !discovery.tried && discovery.called.empty()) continue;
    const ItemKind& look = *discovery.look;
    kinds.push_back({world.content->families.at(look.family).glyph, look.colour, look.look.one,
                     discovery.known ? world.content->item(key).name.one : "",
                     discovery.known ? "" : discovery.called});
  }
  // Sorted by look, since the order of their keys would identify the unknown kinds.
  std::ranges::sort(kinds, {}, [](const auto& kind) { return std::tie(kind.glyph, kind.look); });
  return kinds;
}

}  // namespace

Overview overview_of(const World& world) {
  Overview overview{.known_kinds = known_kinds_of(world)};
  for (const auto& [id, level] : world.levels.unpack_all()) {
    if (!level.is_untrodden)
      overview.levels.push_back({id.depth, features_of(world, level), known_items_on(world, level),
                                 id.branch, level.region != nullptr ? level.region->name : ""});
  }
  return overview;
}

}  // namespace warren::game
