// The numbers that an achievement can ask about. docs/profiles.md says what each one counts.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace warren::content {

enum class Tally : std::uint8_t {
  // How the game went.
  won,
  died,
  points,
  turns,
  deepest,
  level,
  gold,
  talents,
  heroes,
  fallen,
  challenges,
  daily,
  event,
  has_held_relic,
  has_eaten,
  has_prayed,
  has_hit_with_weapon,
  has_killed,
  has_read,
  // Fighting.
  kills,
  kills_at_once,
  pet_kills,
  bosses,
  monsters_met,
  hardest_hit,
  missile_hits,
  backstabs,
  combinations,
  combination_kinds,
  escapes,
  recoveries,
  // The dungeon.
  has_entered_branch,
  set_pieces,
  shops,
  temples,
  zoos,
  vaults,
  falls,
  doors_found,
  doors_forced,
  locks_picked,
  traps_found,
  traps_laid,
  gaps_filled,
  engravings,
  // Items and gods.
  identified,
  potions,
  scrolls,
  zaps,
  dips,
  enchantments,
  payments,
  sales,
  altar_tests,
  offerings,
  prayers_answered,
  tamed,
  // The party.
  rescues,
  times_rescued,
  returns,
  gifts,
  openings_made,
  openings_taken,
  // All of a player's games so far.
  career_games,
  career_wins,
  career_roles,
  career_roles_left,
  career_monsters_met,
  career_days_in_a_row,
  career_weeks_in_a_row,
  career_wins_in_a_row,
};

inline constexpr auto tally_keys = std::to_array<std::string_view>({"won",
                                                                    "died",
                                                                    "points",
                                                                    "turns",
                                                                    "deepest",
                                                                    "level",
                                                                    "gold",
                                                                    "talents",
                                                                    "heroes",
                                                                    "fallen",
                                                                    "challenges",
                                                                    "daily",
                                                                    "event",
                                                                    "has_held_relic",
                                                                    "has_eaten",
                                                                    "has_prayed",
                                                                    "has_hit_with_weapon",
                                                                    "has_killed",
                                                                    "has_read",
                                                                    "kills",
                                                                    "kills_at_once",
                                                                    "pet_kills",
                                                                    "bosses",
                                                                    "monsters_met",
                                                                    "hardest_hit",
                                                                    "missile_hits",
                                                                    "backstabs",
                                                                    "combinations",
                                                                    "combination_kinds",
                                                                    "escapes",
                                                                    "recoveries",
                                                                    "has_entered_branch",
                                                                    "set_pieces",
                                                                    "shops",
                                                                    "temples",
                                                                    "zoos",
                                                                    "vaults",
                                                                    "falls",
                                                                    "doors_found",
                                                                    "doors_forced",
                                                                    "locks_picked",
                                                                    "traps_found",
                                                                    "traps_laid",
                                                                    "gaps_filled",
                                                                    "engravings",
                                                                    "identified",
                                                                    "potions",
                                                                    "scrolls",
                                                                    "zaps",
                                                                    "dips",
                                                                    "enchantments",
                                                                    "payments",
                                                                    "sales",
                                                                    "altar_tests",
                                                                    "offerings",
                                                                    "prayers_answered",
                                                                    "tamed",
                                                                    "rescues",
                                                                    "times_rescued",
                                                                    "returns",
                                                                    "gifts",
                                                                    "openings_made",
                                                                    "openings_taken",
                                                                    "career_games",
                                                                    "career_wins",
                                                                    "career_roles",
                                                                    "career_roles_left",
                                                                    "career_monsters_met",
                                                                    "career_days_in_a_row",
                                                                    "career_weeks_in_a_row",
                                                                    "career_wins_in_a_row"});
static_assert(tally_keys.size() == static_cast<std::size_t>(Tally::career_wins_in_a_row) + 1);

// A kind of tally of which there is one for each definition, as in "kills.jackal".
enum class TallyOf : std::uint8_t { kills, bosses, combinations, role, quest, challenge };
inline constexpr auto tally_of_keys = std::to_array<std::string_view>(
    {"kills", "bosses", "combinations", "role", "quest", "challenge"});

[[nodiscard]] constexpr std::string_view key_of(Tally tally) {
  return tally_keys.at(static_cast<std::size_t>(tally));
}

[[nodiscard]] inline std::string key_of(TallyOf kind, const std::string& definition) {
  return std::string(tally_of_keys.at(static_cast<std::size_t>(kind))) + '.' + definition;
}

[[nodiscard]] constexpr bool is_career_tally(std::string_view key) {
  return key.starts_with("career_");
}

}  // namespace warren::content
