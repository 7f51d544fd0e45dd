#include "service/profiles/old_games.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "game/primitives/naming.hpp"
#include "service/history/tallying.hpp"
#include "service/profiles/achievements.hpp"

namespace warren::service {
namespace {

using content::Tally;

// Returns the text between two markers, or nothing if either is missing.
std::string text_between(const std::string& text, std::string_view start, std::string_view end) {
  const std::size_t first = text.find(start);
  if (first == std::string::npos) return "";
  const std::size_t last = text.find(end, first + start.size());
  if (last == std::string::npos) return "";
  return text.substr(first + start.size(), last - first - start.size());
}

// Reads "Experience level 3, 0 of 20 HP, 57 gold. Deepest level: 4." and "Had never eaten and never
// prayed."
void read_heading(const std::string& summary, Tallies& tallies) {
  std::string heading = text_between(summary, "", "\nMilestones\n");
  if (heading.empty()) return;
  std::ranges::replace(heading, '\n', ' ');
  const auto read_number = [&](Tally tally, std::string_view before, std::string_view after) {
    if (const auto number = parse_integer(text_between(heading, before, after)))
      tallies[tally] = *number;
  };
  read_number(Tally::level, "Experience level ", ",");
  read_number(Tally::gold, " HP, ", " gold.");
  read_number(Tally::deepest, "Deepest level: ", ".");

  const std::string kept = text_between(heading, " Had ", ".");
  for (const auto& [tally, words] : {std::pair{Tally::has_eaten, "never eaten"},
                                     {Tally::has_prayed, "never prayed"},
                                     {Tally::has_hit_with_weapon, "never hit with"},
                                     {Tally::has_killed, "never killed"},
                                     {Tally::has_read, "never read"}}) {
    tallies[tally] = kept.find(words) == std::string::npos ? 1 : 0;
  }
}

void read_milestones(const std::string& summary, const game::Content& content, Tallies& tallies,
                     v1::GameDetails& details) {
  const std::string milestones = text_between(summary, "\nMilestones\n", "\nLast messages\n");
  if (milestones.empty()) return;
  tallies[Tally::has_held_relic] = milestones.find("  took ") != std::string::npos ? 1 : 0;
  for (const auto& [key, species] : content.species) {
    if (milestones.find("  killed " + game::with_article(species.name) + '\n') == std::string::npos)
      continue;
    ++tallies[Tally::bosses];
    tallies.values[key_of(content::TallyOf::bosses, key)] = 1;
    encounters_with(*details.mutable_monsters(), key).set_kills(1);
  }
}

}  // namespace

v1::GameDetails details_of_old_game(const store::Score& score, const game::Content& content) {
  v1::GameDetails details;
  Tallies tallies = tallies_of(score, content);
  tallies[Tally::died] = score.cause.starts_with("Killed by ") ? 1 : 0;
  read_heading(score.summary, tallies);
  read_milestones(score.summary, content, tallies, details);
  for (const auto& [key, species] : content.species) {
    if (score.cause == "Killed by " + game::with_article(species.name))
      encounters_with(*details.mutable_monsters(), key).set_deaths(1);
  }
  for (v1::Encounters& monster : *details.mutable_monsters()) monster.set_games(1);

  details.set_deepest(static_cast<int>(std::max<std::int64_t>(tallies[Tally::deepest], 1)));
  // Nothing else left a lone hero unranked.
  details.set_has_chosen_seed(!score.ranked && score.heroes <= 1);
  for (const std::string& key : achievements_of_game(content, tallies))
    details.add_achievements(key);
  return details;
}

}  // namespace warren::service
