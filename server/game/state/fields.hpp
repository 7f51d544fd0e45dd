// The names of all fields and enumerators in a world's state. Hashing and saving go by these names,
// so declarations may be put in any order. A struct with a field that is not listed here does not
// compile.
#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/tuple_size.hpp>

#include "core/errors.hpp"
#include "game/state/world.hpp"

// A Boost.Describe description must be in the namespace of the type that it describes.
namespace warren {

BOOST_DESCRIBE_ENUM(Terrain, rock, horizontal_wall, vertical_wall, floor, corridor, doorway,
                    open_door, closed_door, stairs_up, stairs_down, locked_door, water, fountain,
                    stone, lava, altar, grave, chasm, obstacle)
BOOST_DESCRIBE_ENUM(SpecialRoom, none, shop, temple, zoo, graveyard, vault)
BOOST_DESCRIBE_ENUM(Plight, none, down, fallen, arriving)
BOOST_DESCRIBE_STRUCT(Point, (), (x, y))

}  // namespace warren

namespace warren::game {

// Everything that is needed to restore an Rng.
struct RngState {
  RandomKey key{};
  std::uint64_t stream = 0;
  std::uint64_t draws = 0;
};

BOOST_DESCRIBE_ENUM(StepOutReason, chosen, lost_contact, idle, passed_over)
BOOST_DESCRIBE_ENUM(BirthKind, natural, revived, cloned)
BOOST_DESCRIBE_ENUM(Blessing, cursed, plain, blessed)
BOOST_DESCRIBE_ENUM(HidingPlace, lurking, under_item, submerged, buried)
BOOST_DESCRIBE_ENUM(DungeonKind, real, bare)
BOOST_DESCRIBE_ENUM(Exit, stairs_down, stairs_up, trap_door, banished, warped, escaped, death,
                    stepped_out, chasm, plight)
BOOST_DESCRIBE_ENUM(CircuitMode, all, any, in_order, linked, pads)
BOOST_DESCRIBE_ENUM(Helplessness, frozen, asleep, fainted)
BOOST_DESCRIBE_ENUM(Sex, none, male, female)
BOOST_DESCRIBE_ENUM(WakeCondition, none, until_seen, until_approached)

BOOST_DESCRIBE_STRUCT(Dice, (), (count, sides, bonus))
BOOST_DESCRIBE_STRUCT(RngState, (), (key, stream, draws))
BOOST_DESCRIBE_STRUCT(Effect, (), (rule, amount, percent))
BOOST_DESCRIBE_STRUCT(Attack, (), (damage, effects))

// item.hpp
BOOST_DESCRIBE_STRUCT(CorpseInfo, (), (species, turns_left, may_rise))
BOOST_DESCRIBE_STRUCT(PriceTag, (), (keeper, each, debtor))
BOOST_DESCRIBE_STRUCT(Coating, (), (potion, hits_left))
BOOST_DESCRIBE_STRUCT(Item, (),
                      (id, kind, count, letter, enchantment, charges, blessing, in_use,
                       turns_in_use, appraised, blessing_known, was_thrown, was_carried, bound_to,
                       remains, tag, name, coating))

// monster.hpp
BOOST_DESCRIBE_STRUCT(CombatHistory, (), (last_turn, damage_taken, turns_recovered))
BOOST_DESCRIBE_STRUCT(Attitude, (), (is_peaceful, began_peaceful, grudges, has_earned_blows))
BOOST_DESCRIBE_STRUCT(Pet, (), (owner, tameness, food, wasted_hp, leashed))
BOOST_DESCRIBE_STRUCT(Grip, (), (hero, squeeze, digestion, gulps))
BOOST_DESCRIBE_STRUCT(Tail, (), (squares, coiled, turns_to_grow))
BOOST_DESCRIBE_STRUCT(Strategy, (), (vigil, has_announced, has_just_arrived))
BOOST_DESCRIBE_STRUCT(DivineService, (), (god, is_renegade))
BOOST_DESCRIBE_STRUCT(HomeSquare, (), (level_id, square))
BOOST_DESCRIBE_STRUCT(Shopkeeper, (), (post, door, bills))
BOOST_DESCRIBE_STRUCT(Priest, (), (altar))
BOOST_DESCRIBE_STRUCT(DugSquare, (), (square, was))
BOOST_DESCRIBE_STRUCT(VaultGuard, (), (visitor, corridor, way_ahead, demands))
BOOST_DESCRIBE_STRUCT(MonsterPart, (),
                      (species, true_form, sex, birth, tail, disguise, has_fought_here, target,
                       guess, track, known_traps, feuds, attitude, pet, service, office, strategy,
                       grip, meal_left, power_timer, has_shown_itself, has_struck_back,
                       must_review_gear, waits_for))

// teamwork.hpp
BOOST_DESCRIBE_STRUCT(PlightState, (), (kind, turns_left, raises_left, may_crawl, sees_through))
BOOST_DESCRIBE_STRUCT(StandingOffer, (), (item, to, count))
BOOST_DESCRIBE_STRUCT(Deeds, (),
                      (kills, greatest_kill, greatest_kill_worth, hardest_hit, openings_made,
                       friends_raised, deaths))

// creature.hpp
BOOST_DESCRIBE_STRUCT(Strength, (), (whole, percentile))
BOOST_DESCRIBE_STRUCT(Stats, (),
                      (strength, level, experience, armour_class, hp, max_hp, speed, attacks))
BOOST_DESCRIBE_STRUCT(Conditions, (), (asleep, helpless_turns, helplessness, turns_left, given_by))
BOOST_DESCRIBE_STRUCT(HeroPart, (),
                      (name, role, talents, turn, has_acted, stepping_out, has_just_come_to,
                       quiet_turns, trail, sight, foes_in_sight, best_strength, food,
                       prayer_timeout, virtue, protection, turns_in_vault, deepest, killed_by,
                       last_pack, last_gold, faced_hazard, is_unwarned, plight, rescues_used,
                       is_visitor, is_suspended, offers, deeds))
BOOST_DESCRIBE_STRUCT(Creature, (),
                      (id, level_id, position, movement, stats, conditions, pack, gold, part,
                       cooldowns))

// surroundings.hpp
BOOST_DESCRIBE_STRUCT(Origin, (), (started_by, paced_by))
BOOST_DESCRIBE_STRUCT(Hazard, (), (kind, id, turns_left, drift_left, origin))
BOOST_DESCRIBE_STRUCT(TerrainTimer, (), (turns_left, origin))
BOOST_DESCRIBE_STRUCT(Circuit, (), (on, off, slain, outputs, mode, stays_on, is_on, says))
BOOST_DESCRIBE_STRUCT(RoomNotice, (), (first, last, text))

// square.hpp and level.hpp
BOOST_DESCRIBE_STRUCT(Square, (),
                      (terrain, lit, hides_door, hides_lock, secluded, place, facade, kind))
BOOST_DESCRIBE_STRUCT(Trap, (), (kind, known, spent, laid_by))
BOOST_DESCRIBE_STRUCT(RememberedPile, (), (top, visited, beneath, under))
BOOST_DESCRIBE_STRUCT(Departure, (), (who, exit, to, landing))
BOOST_DESCRIBE_STRUCT(Level, (),
                      (id, is_bottom, region, extra_danger, extra_heroes, stairs, hazards,
                       last_hazard_id, timers, under_boulders, circuits, notices, seen_kinds,
                       remembered_kinds, index, squares, traps, piles, engravings, remembered,
                       glimpses, creatures, heroes, chain, departures, dormant_since, altar_god,
                       is_untrodden, sight_is_stale))

// world.hpp
BOOST_DESCRIBE_STRUCT(Migrant, (), (monster, since, departure))
BOOST_DESCRIBE_STRUCT(AbsentPet, (), (pet, place_in_chain, had_footing))
BOOST_DESCRIBE_STRUCT(Discovery, (), (look, known, tried, called))
BOOST_DESCRIBE_STRUCT(Harassment, (), (slayer, deaths, turns_left))
BOOST_DESCRIBE_STRUCT(World, (),
                      (content, name, dungeon, quest, challenges, dungeon_seed, rng, last_id,
                       levels, absent, forgotten_heroes, absent_pets, migrants, discoveries,
                       extinct, kills, hounding, won, is_death_final, party_deaths, entry_wait))

// The name under which each alternative of a variant is hashed and saved.
constexpr std::string_view alternative_name(const HeroPart&) { return "hero"; }
constexpr std::string_view alternative_name(const MonsterPart&) { return "monster"; }
constexpr std::string_view alternative_name(HidingPlace) { return "cover"; }
constexpr std::string_view alternative_name(const Item&) { return "item"; }
constexpr std::string_view alternative_name(Terrain) { return "furniture"; }
constexpr std::string_view alternative_name(const Species*) { return "species"; }
constexpr std::string_view alternative_name(const Shopkeeper&) { return "shopkeeper"; }
constexpr std::string_view alternative_name(const Priest&) { return "priest"; }
constexpr std::string_view alternative_name(const VaultGuard&) { return "vault_guard"; }

// A level's id is hashed and saved as one number, which on the main line is its depth.
inline constexpr int ids_per_branch = 1'000;
constexpr int number_of(LevelId id) { return id.branch * ids_per_branch + id.depth; }
constexpr LevelId level_numbered(int number) {
  return {number % ids_per_branch, number / ids_per_branch};
}

template <class Value>
concept StateStruct = boost::describe::has_describe_members<Value>::value;

template <class Value>
concept NamedEnum = boost::describe::has_describe_enumerators<Value>::value;

// Types that are hashed and saved as numbers. Ids and alignments are the only such enums.
template <class Value>
concept Number = std::is_integral_v<Value> || std::same_as<Value, CreatureId> ||
                 std::same_as<Value, ItemId> || std::same_as<Value, Alignment>;

template <NamedEnum Enum>
[[nodiscard]] std::string_view name_of(Enum value) {
  const std::string_view name = boost::describe::enum_to_string(value, "");
  ensure(!name.empty(), "an enumerator is missing from state/fields.hpp");
  return name;
}

[[nodiscard]] inline std::string_view name_of(Trait trait) {
  return trait_names.at(static_cast<std::size_t>(trait));
}

template <class Struct>
using FieldsOf = boost::describe::describe_members<Struct, boost::describe::mod_public>;

template <class One, class Other>
using ComesFirstByName = std::bool_constant<(std::string_view(One::name) < Other::name)>;

// Calls `visit(member, field)` for each member of a struct, in order of name. `field.name` is the
// member's name. World::content and Level::index are skipped, because they are not part of the
// state.
template <class Struct, class Visit>
void for_each_field(Struct& value, Visit visit) {
  using Plain = std::remove_const_t<Struct>;
  static_assert(boost::mp11::mp_size<FieldsOf<Plain>>::value == boost::pfr::tuple_size_v<Plain>,
                "a field is missing from state/fields.hpp");
  boost::mp11::mp_for_each<boost::mp11::mp_sort<FieldsOf<Plain>, ComesFirstByName>>(
      [&](auto field) {
        auto& member = value.*field.pointer;
        using Member = std::remove_cvref_t<decltype(member)>;
        if constexpr (!std::same_as<Member, const Content*> && !std::same_as<Member, SquareIndex>)
          visit(member, field);
      });
}

// Run-length encodes a grid as pairs of a count and a value.
[[nodiscard]] auto runs_of(const LevelGrid auto& grid) {
  std::vector<std::pair<int, std::remove_cvref_t<decltype(grid[Point{}])>>> runs;
  for (const auto& value : grid.values()) {
    if (runs.empty() || runs.back().second != value) runs.emplace_back(0, value);
    ++runs.back().first;
  }
  return runs;
}

}  // namespace warren::game
