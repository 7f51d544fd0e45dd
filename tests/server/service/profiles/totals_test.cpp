// Profiles, reports and boards of made-up scores, on each of the real stores.
#include <algorithm>
#include <random>
#include <set>

#include <fmt/format.h>

#include "content/loader.hpp"
#include "core/text.hpp"
#include "maintenance/backup.hpp"
#include "service/profiles/boards.hpp"
#include "service/profiles/event_results.hpp"
#include "service/profiles/game_report.hpp"
#include "service/profiles/profile_page.hpp"
#include "support/server/store_fixture.hpp"

namespace warren::service {
namespace {

using store::Score;
using store::Store;
using store::WriteResult;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::int64_t one_day = 86'400;
constexpr std::int64_t monday = 1'893'974'400;  // 2030-01-07.

std::string id_of(const std::string& name) { return fold_name(name) + "#1"; }

v1::GameDetails made_up_details(int deepest, const std::vector<std::string>& achievements = {}) {
  v1::GameDetails details;
  details.set_deepest(deepest);
  details.mutable_achievements()->Assign(achievements.begin(), achievements.end());
  return details;
}

// Returns each row of a board in the form "1 Ada 500".
std::vector<std::string> rows_in(const v1::EventPage& page, const std::string& key,
                                 v1::Board::Entrants entrants = v1::Board::PLAYERS) {
  std::vector<std::string> rows;
  for (const v1::Board& board : page.boards()) {
    if (board.key() != key || board.entrants() != entrants) continue;
    for (const v1::Board::Row& row : board.rows())
      rows.push_back(fmt::format("{} {} {}", row.place(), row.name(), row.value()));
  }
  return rows;
}

// A club's store, with the event "cup" in the week from `monday`.
class MadeUpClub {
 public:
  explicit MadeUpClub(store::StoreUser& user) : user_(user) {}

  void open(const std::vector<store::Team>& teams = {}) {
    lease = user_.create_world(1, "w");
    set_event(monday + 7 * one_day, teams);
  }

  void set_event(std::int64_t ends, const std::vector<store::Team>& teams = {}) {
    EXPECT_EQ(
        user_.call<WriteResult>(&Store::save_event,
                                store::StoredEvent{"cup", monday, ends, version_++, "", teams}),
        WriteResult::done);
  }

  // Returns a ranked game of the event that ends a second after the last. It is not yet stored.
  Score game(const std::string& name, std::int64_t points) {
    if (names_.insert(name).second) user_.save({id_of(name), name}, 9'999);
    const std::string ticket = std::to_string(++now);
    return {.ticket = ticket,
            .account = id_of(name),
            .name = name,
            .role = "fighter",
            .points = points,
            .turns = 100,
            .heroes = 1,
            .ranked = true,
            .ended = now,
            .recording = "r" + ticket,
            .quest = "short",
            .event = "cup",
            .details = made_up_details(1).SerializeAsString()};
  }

  Score add(const Score& score) {
    EXPECT_EQ(user_.change({.lease = lease, .scores = {score}}), WriteResult::done);
    return score;
  }

  void strike(const Score& score, bool is_struck = true) {
    EXPECT_EQ(user_.call<WriteResult>(&Store::strike_score, score.ticket, is_struck),
              WriteResult::done);
  }

  void count() {
    while (!use(store::Access::write, count_due_games)) {
    }
  }

  v1::Profile profile(const std::string& name, std::int64_t before = INT64_MAX) {
    return read<v1::Profile>([&](const ResultsContext& results) {
      return profile_of(results, results.tables.player_named(fold_name(name)).value(), {}, before);
    });
  }

  v1::Report report(const Score& score) {
    return read<v1::Report>([&](const ResultsContext& results) {
      return report_of(results, results.tables.game(score.ticket).value(),
                       {score.account, score.name});
    });
  }

  v1::EventPage page(const Viewer& viewer = {}) {
    return read<v1::EventPage>([&](const ResultsContext& results) {
      v1::EventPage made;
      made.mutable_event()->set_key("cup");
      write_event_results(results, viewer, made);
      return made;
    });
  }

  store::Lease lease;
  std::int64_t now = monday;

 private:
  bool use(store::Access access, const std::function<bool(const ResultsContext&)>& work) {
    bool has_run = false;
    const bool result =
        user_.call<bool>(&Store::use_results, access, [&](store::ResultTables& tables) {
          const bool value =
              work({tables, content::built_in_content(), Instant(std::chrono::seconds(now))});
          has_run = true;
          return value;
        });
    if (!has_run) throw std::runtime_error("the store has failed");
    return result;
  }

  template <class Message>
  Message read(const std::function<Message(const ResultsContext&)>& make) {
    count();
    Message message;
    use(store::Access::read, [&](const ResultsContext& results) {
      message = make(results);
      return true;
    });
    return message;
  }

  store::StoreUser& user_;
  std::set<std::string> names_;
  std::int64_t version_ = 0;
};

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

Score any_game(MadeUpClub& club, const std::string& name, std::mt19937& random) {
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  const std::array roles{"fighter", "ranger", "rogue", "wizard"};
  const std::array achievements{"first_blood", "going_down", "heard", "amulet", "tusker"};
  club.now += below(3) == 0 ? 0 : below(3'000);
  Score score = club.game(name, std::int64_t{100} * below(9));
  score.role = roles.at(below(4));
  score.won = below(5) == 0;
  score.turns = 100 + below(4);
  score.ranked = below(8) != 0;
  score.is_bot = below(6) == 0;
  const int deepest = 1 + below(6);
  v1::GameDetails details = made_up_details(deepest, {achievements.at(below(5))});
  details.add_talents("rush");
  score.details = details.SerializeAsString();
  return score;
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

TEST(TotalsInACluster, TwoServersThatCountAtOnceCountEachGameOnce) {
  const Postgres postgres;
  store::StoreUser one(postgres.url(), 1);
  store::StoreUser two(postgres.url(), 2);
  MadeUpClub club(one);
  MadeUpClub other(two);
  club.open();
  store::WorldChange change{.lease = club.lease};
  for (int i = 0; i < 300; ++i) change.scores.push_back(club.game(i % 2 == 0 ? "Ada" : "Bo", i));
  one.change(change);
  auto counting = std::async(std::launch::async, [&] { other.count(); });
  club.count();
  counting.get();
  EXPECT_EQ(other.profile("Ada").game_count(), 150);
  EXPECT_EQ(other.page().game_count(), 300);
}

TEST(TotalsInACluster, AGameWhoseAudienceChangesWhileItIsCountedIsLookedAtAgain) {
  const Postgres postgres;
  store::StoreUser one(postgres.url(), 1);
  store::StoreUser two(postgres.url(), 2);
  MadeUpClub club(one);
  club.open();
  const Score score = club.add(club.game("Ada", 1));
  std::future<WriteResult> change;
  one.call<bool>(&Store::use_results, store::Access::write, [&](store::ResultTables& tables) {
    EXPECT_EQ(tables.uncounted_games(score.account, 1).size(), 1U);
    change = std::async(std::launch::async, [&] {
      return two.change({.lease = club.lease, .access = store::WorldAccess{.audience = "private"}});
    });
    change.wait_for(std::chrono::milliseconds(300));  // Time enough, if nothing holds it back.
    tables.finish_game(score.ticket, std::nullopt);
    return true;
  });
  EXPECT_EQ(change.get(), WriteResult::done);
  EXPECT_TRUE(
      one.call<bool>(&Store::use_results, store::Access::read, [&](store::ResultTables& tables) {
        return tables.games_to_recheck(score.account, 0, 1).size() == 1;
      }));
}

TEST(TotalsInACluster, GamesFromTheFirstReleaseAreCountedWithTheirCompanions) {
  const Postgres postgres;
  {
    store::PostgresDatabase old(postgres.url());
    old.transact([&] { store::postgres::migrate(old, 2, 4); });
    old.run_script(R"sql(
        INSERT INTO accounts VALUES ('ada', 'Ada', 1, '', '', 0), ('bo', 'Bo', 1, '', '', 0);
        INSERT INTO scores SELECT id, id, name, 'w', 'rogue', 'Won', 30000, 1, 9000, 2, 0, 1, 1, 5,
          '', 7, 'of ' || id, '' FROM accounts)sql");
  }
  store::StoreUser user(postgres.url());
  const v1::Profile profile = MadeUpClub(user).profile("Ada");
  EXPECT_EQ(profile.wins(), 1);
  EXPECT_EQ(profile.bests().at(0).title(), "Best score, Classic quest, in a party");
  EXPECT_EQ(profile.companions().at(0).name(), "Bo");
  EXPECT_EQ(
      std::ranges::find(profile.achievements(), "there_and_back", &v1::Achievement::key)->earned(),
      5);
}

TEST(TotalsInABackup, TheyComeThroughARestoreIntoPostgresAndBack) {
  const TempHome home;
  const Postgres postgres;
  const std::filesystem::path file = home.path() / "backup.db";
  store::StoreUser first;
  MadeUpClub club(first);
  club.open({{"Red", {"Ada"}}, {"Blue", {"Bo"}}});
  std::mt19937 random(3);
  for (int i = 0; i < 40; ++i) {
    const Score score = club.add(any_game(club, i % 2 == 0 ? "Ada" : "Bo", random));
    if (i == 9) club.strike(score);
    if (i == 19) club.count();  // The later games are still queued in the backup.
  }
  first.call<WriteResult>(&Store::take_try, store::Try{"t", "cup", "ada", "w", 9}, 1, 0);
  static_cast<void>(maintenance::back_up({.data = first.folder()}, file, IfPresent::replace));

  const auto pages_in = [&](store::StoreUser& user) {
    MadeUpClub copy(user);
    copy.now = club.now;
    EXPECT_TRUE(user.call<std::optional<store::StoredEvent>>(&Store::load_event, "cup")->has_tries);
    return copy.page().DebugString() + copy.profile("Ada").DebugString();
  };
  const std::string expected = pages_in(first);
  const settings::Settings shared{.store = postgres.url(), .data = home.path() / "shared"};
  static_cast<void>(maintenance::restore(file, shared));
  static_cast<void>(maintenance::back_up(shared, file, IfPresent::replace));
  store::StoreUser second(postgres.url());
  EXPECT_EQ(pages_in(second), expected);

  store::StoreUser third;
  static_cast<void>(maintenance::restore(file, {.data = home.path() / "back"}));
  third.reopen_with(store::database_in(home.path() / "back"));
  EXPECT_EQ(pages_in(third), expected);
}

}  // namespace
}  // namespace warren::service
