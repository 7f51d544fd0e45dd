// Made-up replies about profiles, events and reports, in protobuf's text form.
#pragma once

namespace warren::client {

inline constexpr const char* club_welcome = R"(
  server_version: "1.0" server_name: "Tuesday Club"
  message_of_the_day: "The cup ends on Sunday.\nPizza is at eight."
  how_to_join: "Ask Mo at the library."
  roles: ["fighter", "rogue", "wizard"] role_descriptions: ["Hits.", "Sneaks.", "Zaps."]
  quests { key: "short" name: "Short quest" about: "Nine levels." }
  challenges { key: "famine" name: "Famine" about: "Food is rare." score_percent: 150 })";

inline constexpr const char* adas_profile = R"(profile {
  name: "Ada" game_count: 41 wins: 1 turns: 48210 since: 1793577600 older: "page2"
  games { name: "Ada" role: "wizard" quest: "short" cause: "Escaped with the Amulet" won: true
          points: 12840 depth: 9 turns: 4846 heroes: 2 ended: 1798761600 recording: "won"
          is_recorded: true event: "cup" }
  games { name: "Ada" role: "rogue" quest: "classic" cause: "Killed by a bat" points: 812 depth: 4
          turns: 900 heroes: 1 ended: 1798675200 is_struck: true }
  bests { title: "Fastest win, Short quest" text: "4,846 turns"
          game { name: "Ada" role: "wizard" ended: 1798761600 recording: "won" } }
  streaks { title: "Days in a row" current: 2 longest: 6 }
  roles { role: "wizard" games: 30 wins: 1 best_points: 12840 }
  builds { role: "wizard" talents: ["Chain Spark", "Blink"] games: 4 wins: 1 }
  companions { name: "Bo" games: 7 wins: 1 } companions { name: "Cog" games: 2 is_bot: true }
  monsters { name: "jackal" glyph: "d" colour: YELLOW games: 38 kills: 120 deaths: 2 }
  monster_kinds: 70
  achievements { name: "First Blood" about: "Kill a monster." group: "Combat" earned: 1793577600 }
  achievements { name: "Giant Killer" about: "Kill a giant." group: "Combat" }
  achievements { name: "Medic" about: "Raise a friend." group: "Together" needs_party: true } })";

// It runs from 2027-01-01 for three days.
inline constexpr const char* running_cup = R"(
  key: "cup" name: "Winter Cup" about: "The winner picks the pizza." phase: RUNNING
  starts: 1798761600 ends: 1799020800 quest: "short" challenges: "famine" has_shared_seed: true
  tries: 3 party_size: 2)";

inline constexpr const char* cup_standings = R"(
  now: 1798833300 game_count: 12
  boards { key: "score" title: "Best score" about: "Each player's best game."
           rows { place: 1 name: "Bo" text: "9,000 points" team: "Owls" recording: "bos" }
           rows { place: 0 name: "Ada" text: "3 points" team: "Foxes" is_own: true } }
  boards { key: "score" title: "Best score" entrants: TEAMS
           rows { place: 1 name: "Owls" text: "9,000 points" } }
  boards { key: "score" title: "Best score" entrants: BOTS
           rows { place: 1 name: "Cog" text: "500 points" } }
  playing { name: "Bo" team: "Owls" connected: true world: "den" role: "rogue" depth: 3 turn: 812 }
  playing { name: "Cog" is_bot: true connected: true }
  latest { name: "Bo" role: "rogue" cause: "Killed by a troll" points: 9000 depth: 8 }
  latest { name: "Cog" role: "wizard" cause: "Starved" points: 500 depth: 2 is_bot: true })";

inline constexpr const char* adas_report = R"(report {
  ranks { title: "Short quest, alone" place: 3 text: "3rd of 41" }
  bests { title: "Deepest level" text: "level 7" }
  achievements { name: "First Blood" about: "Kill a monster." }
  achievements { name: "Spelunker" about: "Reach level 5." }
  next_role: "wizard" next_role_reason: "You have never played a wizard." })";

}  // namespace warren::client
