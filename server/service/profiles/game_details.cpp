#include "service/profiles/game_details.hpp"

#include "service/history/tallying.hpp"
#include "service/profiles/achievements.hpp"

namespace warren::service {
namespace {

void add_monsters(const FinishedHero& hero, v1::GameDetails& details) {
  for (const v1::Encounters& met : hero.history.monsters()) {
    const game::Species* species = species_named(hero.content, met.species());
    if (species == nullptr) continue;
    v1::Encounters& monster = *details.add_monsters() = met;
    monster.set_species(species->key);
    monster.set_games(1);
  }
}

Tallies all_tallies(const store::Score& score, const FinishedHero& hero,
                    const v1::GameDetails& details) {
  using content::Tally;
  const v1::HeroHistory& history = hero.history;
  Tallies tallies = tallies_of(score, hero.content);
  tallies.is_complete = true;
  for (const v1::Tally& counted : details.tallies())
    tallies.values[counted.key()] = counted.value();
  for (const v1::Encounters& monster : details.monsters())
    tallies.values[key_of(content::TallyOf::kills, monster.species())] = monster.kills();

  tallies[Tally::died] = hero.view.ending.kind == EndingKind::killed ? 1 : 0;
  tallies[Tally::deepest] = details.deepest();
  tallies[Tally::level] = history.best_level();
  tallies[Tally::gold] = hero.view.status.gold;
  tallies[Tally::talents] = details.talents_size();
  tallies[Tally::monsters_met] = details.monsters_size();
  tallies[Tally::has_held_relic] = history.has_held_relic() ? 1 : 0;
  for (const auto& [tally, conduct] : {std::pair{Tally::has_eaten, Conduct::foodless},
                                       {Tally::has_prayed, Conduct::atheist},
                                       {Tally::has_hit_with_weapon, Conduct::weaponless},
                                       {Tally::has_killed, Conduct::pacifist},
                                       {Tally::has_read, Conduct::illiterate}}) {
    tallies[tally] = (history.broken_conducts() & static_cast<std::uint32_t>(conduct)) != 0 ? 1 : 0;
  }
  return tallies;
}

}  // namespace

v1::GameDetails details_of(const store::Score& score, const FinishedHero& hero) {
  v1::GameDetails details;
  details.set_deepest(std::max(hero.history.deepest(), 1));
  details.set_has_chosen_seed(hero.has_chosen_seed);
  for (const v1::Tally& tally : hero.history.tallies()) {
    if (!tally.key().starts_with(start_of_note)) *details.add_tallies() = tally;
  }
  for (const TalentEntry& talent : hero.view.character.talents) details.add_talents(talent.key);
  *details.mutable_companions() = hero.history.companions();
  add_monsters(hero, details);
  for (const std::string& key :
       achievements_of_game(hero.content, all_tallies(score, hero, details)))
    details.add_achievements(key);
  return details;
}

}  // namespace warren::service
