// Profiles, reports and boards of made-up scores, on each of the real stores.
#include <algorithm>
#include <random>
#include <set>

#include <fmt/format.h>

#include "service/profiles/boards.hpp"
#include "support/server/made_up_club.hpp"

namespace warren::service {
namespace {

using store::Score;
using store::Store;
using store::WriteResult;
using testing::ElementsAre;
using testing::IsEmpty;

class Totals : public testing::Test {
 protected:
  Totals() { club.open(); }

  Score win(const std::string& name, std::int64_t turns = 100) {
    Score score = club.game(name, 25'000);
    score.won = true;
    score.turns = turns;
    return club.add(score);
  }
  std::string streak(const std::string& key) {
    const v1::Profile profile = club.profile("Ada");
    const auto found = std::ranges::find(profile.streaks(), key, &v1::Profile::Streak::key);
    return fmt::format("{} of {}", found->current(), found->longest());
  }
  static std::vector<std::string> bests_in(const auto& message) {
    std::vector<std::string> lines;
    for (const v1::Best& best : message.bests()) lines.push_back(best.title() + ": " + best.text());
    return lines;
  }
  std::vector<std::string> ranks_of(const Score& score) {
    std::vector<std::string> lines;
    const v1::Report report = club.report(score);
    for (const v1::Report::Rank& rank : report.ranks())
      lines.push_back(rank.title() + ": " + rank.text());
    return lines;
  }

  store::StoreUser user;
  MadeUpClub club{user};
};

TEST_F(Totals, AProfileListsEachGameOnceFromTheNewest) {
  for (int points = 1; points <= 40; ++points) club.add(club.game("Ada", points));
  const v1::Profile first = club.profile("Ada");
  EXPECT_EQ(first.game_count(), 40);
  EXPECT_EQ(first.turns(), 4'000);
  EXPECT_EQ(first.since(), monday + 1);
  ASSERT_EQ(first.games_size(), 20);
  EXPECT_EQ(first.games(0).points(), 40);

  club.add(club.game("Ada", 41));
  const v1::Profile second = club.profile("Ada", std::stoll(first.older()));
  ASSERT_EQ(second.games_size(), 20);
  EXPECT_EQ(second.games(0).points(), 20);
  EXPECT_EQ(second.older(), "");
}

TEST_F(Totals, StrikingAndRestoringAScoreCorrectsBestsStreaksTablesAndAchievements) {
  const auto has_won_twice_running = [&] {
    const v1::Profile profile = club.profile("Ada");
    return std::ranges::find(profile.achievements(), "no_fluke", &v1::Achievement::key)->earned() !=
           0;
  };
  const auto table_size = [&] {
    return user.call<std::vector<store::ListedScore>>(&Store::list_scores, store::ScoreTable{}, 9)
        .size();
  };
  win("Ada", 4'846);
  const Score cheat = win("Ada", 12);
  EXPECT_EQ(streak("wins"), "2 of 2");
  EXPECT_TRUE(has_won_twice_running());

  club.strike(cheat);
  EXPECT_EQ(streak("wins"), "1 of 1");
  EXPECT_FALSE(has_won_twice_running());
  EXPECT_THAT(bests_in(club.profile("Ada")), ElementsAre("Best score, Short quest: 25,000 points",
                                                         "Fastest win, Short quest: 4,846 turns",
                                                         "Deepest, Short quest: Level 1"));
  EXPECT_TRUE(club.profile("Ada").games(0).is_struck());
  EXPECT_EQ(club.report(cheat).unranked(), "The host has struck this score.");
  EXPECT_EQ(table_size(), 1U);

  club.strike(cheat, false);
  EXPECT_EQ(streak("wins"), "2 of 2");
  EXPECT_THAT(bests_in(club.report(cheat)), ElementsAre("Fastest win, Short quest: 12 turns"));
  EXPECT_EQ(table_size(), 2U);
}

TEST_F(Totals, AChosenSeedSetsNoBestAndTouchesNoRunOfWinsButWalkingOutEndsOne) {
  win("Ada");
  Score practice = club.game("Ada", 99'999);
  v1::GameDetails details = made_up_details(9);
  details.set_has_chosen_seed(true);
  practice.ranked = false;
  practice.details = details.SerializeAsString();
  const v1::Report report = club.report(club.add(practice));
  EXPECT_THAT(report.bests(), IsEmpty());
  EXPECT_EQ(report.unranked(), "A game with a chosen seed is not ranked.");
  EXPECT_EQ(club.profile("Ada").roles(0).best_points(), 25'000);
  EXPECT_EQ(streak("wins"), "1 of 1");

  Score left = club.game("Ada", 5);
  left.ranked = false;
  left.heroes = 2;
  EXPECT_EQ(club.report(club.add(left)).unranked(),
            "In a party, giving up or taking no part is not ranked.");
  EXPECT_EQ(streak("wins"), "0 of 1");
}

TEST_F(Totals, ARunOfDaysOrWeeksLastsUntilAWholeOneIsMissed) {
  for (const int days_later : {5, 0, 1, 1}) {  // Saturday twice, Sunday and Monday.
    club.now += days_later * one_day;
    club.add(club.game("Ada", 1));
  }
  club.now += one_day;
  EXPECT_EQ(streak("days"), "3 of 3");
  club.now += one_day;
  EXPECT_EQ(streak("days"), "0 of 3");
  EXPECT_EQ(streak("weeks"), "2 of 2");
  club.now += 12 * one_day;
  EXPECT_EQ(streak("weeks"), "0 of 2");
  club.add(club.game("Ada", 1));
  EXPECT_EQ(streak("days"), "1 of 3");
}

TEST_F(Totals, SomeAchievementsComeOnlyWithTheGameThatCompletesACareersGoal) {
  const game::Content& content = content::built_in_content();
  std::vector<std::string> earned;
  auto species = content.species.begin();
  for (int day = 0; day < 22; ++day, club.now += one_day) {
    Score score = club.game("Ada", 1);
    score.role = std::next(content.roles.begin(), day % std::ssize(content.roles))->first;
    v1::GameDetails details = made_up_details(day == 0 ? 2 : 3);
    for (int met = 0; met < 5; ++met) details.add_monsters()->set_species((species++)->first);
    score.details = details.SerializeAsString();
    const v1::Report report = club.report(club.add(score));
    for (const v1::Achievement& one : report.achievements())
      earned.push_back(fmt::format("{} {}", day, one.key()));
  }
  EXPECT_THAT(earned, ElementsAre("2 habit", "6 many_hats", "14 bestiary", "21 regular"));
}

TEST_F(Totals, OnlyItsPlayerSeesADelayedGameOnTheBoardsOrGetsAPrivateOnesRecording) {
  club.set_event(monday + one_day, {{"Red", {"Ada"}}});
  v1::Audience audience;
  audience.add_players(id_of("Ada"));
  audience.set_delay_seconds(60);
  audience.set_visibility(v1::Wishes::PARTY);
  user.change({.lease = club.lease,
               .access = store::WorldAccess{.audience = audience.SerializeAsString()}});
  const std::string before = club.page().DebugString();
  const Score score = club.add(club.game("Ada", 500));

  EXPECT_EQ(club.page().DebugString(), before);
  const v1::EventPage own = club.page({score.account, "Ada"});
  EXPECT_EQ(own.game_count(), 1);
  EXPECT_THAT(rows_in(own, "score", v1::Board::TEAMS), ElementsAre("1 Red 500"));
  EXPECT_EQ(own.boards(0).rows().at(0).recording(), score.recording);

  club.now += 60;
  EXPECT_THAT(rows_in(club.page(), "score"), ElementsAre("1 Ada 500"));
  EXPECT_EQ(club.page().latest_size(), 1);
  EXPECT_THAT(club.page().DebugString(), testing::Not(testing::HasSubstr(score.recording)));
}

TEST_F(Totals, TheMonstersOfASharedSeedAreHiddenUntilTheEventsPresentEnd) {
  v1::Audience audience;
  audience.add_players(id_of("Ada"));
  audience.set_event("cup");
  audience.set_has_shared_seed(true);
  audience.set_event_ends(monday + one_day);
  user.change({.lease = club.lease,
               .access = store::WorldAccess{.audience = audience.SerializeAsString()}});
  Score score = club.game("Ada", 1);
  v1::GameDetails details = made_up_details(1);
  details.add_monsters()->set_species("jackal");
  details.mutable_monsters(0)->set_games(1);
  score.details = details.SerializeAsString();
  score.has_shared_seed = true;
  club.add(score);

  club.now += 2 * one_day;
  EXPECT_THAT(club.profile("Ada").monsters(), IsEmpty());
  club.set_event(club.now);
  EXPECT_EQ(club.profile("Ada").monsters_size(), 1);
}

TEST_F(Totals, AReportRanksAGameAmongItsOwnKindAndOffersTheLeastPlayedRole) {
  for (std::int64_t points = 1; points <= 12; ++points) club.add(club.game("Bo", 100 * points));
  Score bot = club.game("Hal", 9'999);
  bot.is_bot = true;
  club.add(bot);
  Score first = club.game("Ada", 100);
  first.role = "healer";
  EXPECT_THAT(ranks_of(club.add(first)),
              ElementsAre("cup: best score: 2nd of 2", "cup: deepest: 2nd of 2",
                          "Short quest, alone: 13th of 13"));
  Score second = club.game("Ada", 50);
  second.has_shared_seed = true;
  EXPECT_THAT(ranks_of(club.add(second)), ElementsAre("cup: best score, by another try: 2nd of 2"));
  EXPECT_THAT(ranks_of(bot), testing::Contains("Short quest, alone, among bots: 1st of 1"));
  EXPECT_TRUE(club.report(bot).game().is_bot());
  EXPECT_EQ(club.report(second).next_role(), "ranger");
  EXPECT_EQ(club.report(second).next_role_reason(), "You have not played a ranger yet.");
}

TEST_F(Totals, ABoardHasFiftyRowsAndTheViewersAndPlacesAreCountedToAThousand) {
  store::WorldChange change{.lease = club.lease};
  for (int place = 1; place <= 1'001; ++place) {
    Score& score = change.scores.emplace_back(club.game("Ada", 5'000 - place));
    score.name = fmt::format("P{}", place);
    score.account = id_of(score.name);
  }
  user.change(change);
  const auto last_row_for = [&](const std::string& name) {
    return rows_in(club.page({id_of(name), name}), "score").back();
  };
  EXPECT_EQ(last_row_for("P7"), "50 P50 4950");
  EXPECT_EQ(last_row_for("P51"), "51 P51 4949");
  EXPECT_EQ(last_row_for("P1000"), "1000 P1000 4000");
  EXPECT_EQ(last_row_for("P1001"), "0 P1001 3999");
  EXPECT_EQ(ranks_of(change.scores[999]).back(), "Short quest, alone: 1,000th of over 1,000");
  EXPECT_EQ(ranks_of(change.scores[1'000]).back(), "Short quest, alone: Not in the best 1,000");
}

// The boards as docs/profiles.md describes them, counted afresh from a list of games in the order
// in which they ended.
std::vector<std::string> counted_rows(const std::vector<Score>& games, const std::string& board,
                                      const std::function<std::string(const Score&)>& entrant_of) {
  std::map<std::string, std::pair<std::int64_t, std::int64_t>> results;
  std::map<std::string, std::set<std::string>> sets;
  for (const Score& game : games) {
    const std::string entrant = entrant_of(game);
    v1::GameDetails details;
    EXPECT_TRUE(details.ParseFromString(game.details));
    if (entrant.empty() || !game.ranked || (board.ends_with("win") && !game.won)) continue;
    std::set<std::string>& set = sets[entrant];
    if (board == "roles" && details.deepest() >= 3) set.insert(game.role);
    if (board == "achievements") set.insert(details.achievements(0));
    const std::map<std::string, std::int64_t> keys{
        {"score", -game.points},     {"deepest", -details.deepest()},
        {"fastest_win", game.turns}, {"first_win", game.ended},
        {"roles", -std::ssize(set)}, {"achievements", -std::ssize(set)}};
    if (board == "roles" && set.empty()) continue;
    const std::pair result{keys.at(board), game.ended};
    auto& best = results.try_emplace(entrant, result).first->second;
    best = std::min(best, result);
  }
  std::set<std::pair<std::pair<std::int64_t, std::int64_t>, std::string>> order;
  for (const auto& [entrant, result] : results) order.emplace(result, entrant);
  std::vector<std::string> rows;
  rows.reserve(order.size());
  for (const auto& [result, entrant] : order)
    rows.push_back(fmt::format("{} {} {}", rows.size() + 1, entrant, std::abs(result.first)));
  return rows;
}

void expect_boards_to_match(MadeUpClub& club, std::vector<Score> games, std::int64_t ends) {
  std::erase_if(games, [&](const Score& game) { return game.is_struck || game.ended >= ends; });
  const v1::EventPage page = club.page();
  EXPECT_EQ(page.game_count(), std::ssize(games));
  const std::map<v1::Board::Entrants, std::function<std::string(const Score&)>> kinds{
      {v1::Board::PLAYERS, [](const Score& game) { return game.is_bot ? "" : game.name; }},
      {v1::Board::BOTS, [](const Score& game) { return game.is_bot ? game.name : ""; }},
      {v1::Board::TEAMS, [](const Score& game) {
         if (game.is_bot || game.name == "Ed") return "";
         return game.name < "C" ? "Red" : "Blue";
       }}};
  for (const BoardKind& board : board_kinds()) {
    const std::string key(board.key);
    for (const auto& [entrants, entrant_of] : kinds)
      EXPECT_EQ(rows_in(page, key, entrants), counted_rows(games, key, entrant_of))
          << key << entrants;
  }
}

using TotalsOnEachStore = store::OnEachStore;
INSTANTIATE_TEST_SUITE_P(In, TotalsOnEachStore, store::each_store(), store::name_of_store);

TEST_P(TotalsOnEachStore, TheyMatchAFreshCountThroughRetriesStrikesNewDatesAndDeletions) {
  const std::vector<store::Team> teams{{"Red", {"ada", "Bo", "Nobody"}}, {"Blue", {"Cy", "Di"}}};
  const std::array<std::string, 5> names{"Ada", "Bo", "Cy", "Di", "Ed"};
  MadeUpClub club(*this);
  club.open(teams);
  std::mt19937 random(1);
  std::vector<Score> games;
  std::int64_t ends = monday + 7 * one_day;
  for (int round = 0; round < 12; ++round) {
    for (int i = 0; i < 10; ++i)
      games.push_back(club.add(any_game(club, names.at(random() % 5), random)));
    if (round % 2 == 0) club.count();
    club.add(games.at(random() % games.size()));
    Score& struck = games.at(random() % 15 % games.size());
    club.strike(struck, struck.is_struck = !struck.is_struck);
    if (round % 4 == 3)
      club.set_event(ends = games.at(random() % games.size()).ended + one_day / 4, teams);
    expect_boards_to_match(club, games, ends);
  }

  call<WriteResult>(&Store::delete_account, id_of("Bo"), store::AudienceEdit());
  std::erase_if(games, [](const Score& game) { return game.name == "Bo"; });
  call<WriteResult>(&Store::mark_bot, id_of("Di"), true);
  club.count();
  call<WriteResult>(&Store::rename_account, id_of("Ada"), "Abe", store::AudienceEdit());
  for (Score& game : games) {
    game.is_bot |= game.name == "Di";
    if (game.name == "Ada") game.name = "Abe";
  }
  expect_boards_to_match(club, games, ends);
  const v1::Profile profile = club.profile("Abe");
  EXPECT_EQ(profile.game_count(), std::ranges::count_if(games, [](const Score& game) {
              return game.name == "Abe" && !game.is_struck;
            }));
  int builds = 0;
  for (const v1::Profile::Build& build : profile.builds()) builds += build.games();
  EXPECT_EQ(builds, profile.game_count());
  EXPECT_EQ(club.report(games.back()).game().ended(), games.back().ended);
}

TEST_F(Totals, NoNewMemberEverLowersATeamsPlaceOrResult) {
  std::mt19937 random(2);
  std::vector<store::Team> teams{{"Red"}, {"Blue"}, {"Green"}, {"Gold"}};
  const auto standing = [](const v1::EventPage& page, std::string_view key,
                           const std::string& team) {
    for (const v1::Board& board : page.boards()) {
      const auto row = std::ranges::find(board.rows(), team, &v1::Board::Row::name);
      if (board.key() == key && board.entrants() == v1::Board::TEAMS && row != board.rows().end())
        return std::pair<int, std::int64_t>(row->place(),
                                            key.ends_with("win") ? row->value() : -row->value());
    }
    return std::pair<int, std::int64_t>(INT32_MAX, INT64_MAX);
  };
  int rises = 0;
  for (int member = 0; member < 60; ++member) {
    const v1::EventPage before = club.page();
    const std::string name = fmt::format("Novice{}", member);
    store::Team& team = teams.at(random() % teams.size());
    team.members.push_back(name);
    club.set_event(monday + 7 * one_day, teams);
    for (auto games = random() % 4; games > 0; --games) club.add(any_game(club, name, random));
    const v1::EventPage after = club.page();
    for (const BoardKind& board : board_kinds()) {
      const auto [old_place, old_result] = standing(before, board.key, team.name);
      const auto [place, result] = standing(after, board.key, team.name);
      EXPECT_LE(place, old_place) << board.key;
      EXPECT_LE(result, old_result) << board.key;
      rises += place < old_place ? 1 : 0;
    }
  }
  EXPECT_GT(rises, 24) << "teams should have overtaken each other";
}

}  // namespace
}  // namespace warren::service
