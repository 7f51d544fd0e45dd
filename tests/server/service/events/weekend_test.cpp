// Whole events, on one server with SQLite and on three with PostgreSQL.
#include <map>
#include <set>
#include <sstream>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "save/snapshot.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/schema.hpp"
#include "support/programs/daemons.hpp"
#include "support/server/test_cluster.hpp"
#include "wire/actions.hpp"

namespace warren::service {
namespace {

using testing::HasSubstr;

constexpr const char* tiny_quest = R"(
  [region.lawn]
  name = "the Lawn"
  [quest.tiny]
  name = "Tiny quest"
  says = "Take the Amulet from level 3."
  goal = "take"
  small = true
  stages = ["lawn 1 2 6"]
  monsters = 50)";

using XlogLine = std::map<std::string, std::string>;
// The value of each entrant of a board.
using BoardValues = std::map<std::string, std::int64_t>;

XlogLine fields_of(const std::string& line) {
  XlogLine fields;
  std::istringstream stream(line);
  for (std::string field; std::getline(stream, field, '\t');)
    fields[field.substr(0, field.find('='))] = field.substr(field.find('=') + 1);
  return fields;
}

// Counts one kind of entrant's boards as a scoreboard would, from the xlogfile alone.
std::map<std::string, BoardValues> count_boards(const std::vector<XlogLine>& games,
                                                v1::Board::Entrants entrants) {
  std::map<std::string, BoardValues> boards;
  std::map<std::string, std::map<std::string, std::set<std::string>>> collected;
  for (const XlogLine& game : games) {
    const std::string& who = game.at(entrants == v1::Board::TEAMS ? "team" : "name");
    if (who.empty() || (game.at("bot") == "1") != (entrants == v1::Board::BOTS)) continue;
    const auto keep = [&](const char* board, const char* field, auto is_better) {
      const std::int64_t value = std::stoll(game.at(field));
      std::int64_t& best = boards[board].try_emplace(who, value).first->second;
      if (is_better(value, best)) best = value;
    };
    keep("score", "points", std::greater{});
    keep("deepest", "maxlvl", std::greater{});
    if ((std::stoi(game.at("achieve"), nullptr, 16) & 0x100) != 0) {
      keep("fastest_win", "turns", std::less{});
      keep("first_win", "endtime", std::less{});
    }
    if (std::stoi(game.at("maxlvl")) >= 3) collected["roles"][who].insert(game.at("role"));
    std::istringstream achievements(game.at("achieveX"));
    for (std::string key; std::getline(achievements, key, ',');)
      collected["achievements"][who].insert(key);
  }
  for (const auto& [board, sets] : collected) {
    for (const auto& [who, things] : sets) boards[board][who] = std::ssize(things);
  }
  return boards;
}

// Also checks that each board is in order.
std::map<std::string, BoardValues> boards_on(const v1::EventPage& page,
                                             v1::Board::Entrants entrants) {
  std::map<std::string, BoardValues> boards;
  for (const v1::Board& board : page.boards()) {
    if (board.entrants() != entrants) continue;
    const int sign = board.key().ends_with("_win") ? 1 : -1;
    EXPECT_TRUE(std::ranges::is_sorted(board.rows(), {}, [&](const auto& row) {
      return sign * row.value();
    })) << board.key();
    for (const v1::Board::Row& row : board.rows()) boards[board.key()][row.name()] = row.value();
  }
  return boards;
}

class WholeEvent : public testing::TestWithParam<std::string> {
 protected:
  // Every player is a bot, but only the last ten say so. The others stand for people.
  struct Player {
    int number = 0;
    std::string name;
    FakeClient* client = nullptr;
    std::string world;
    std::string ticket;
    bot::Bot bot;

    [[nodiscard]] bool is_over() const { return is_finished(client->view.status.standing); }
  };

  std::unique_ptr<store::Database> open_database() {
    if (GetParam() == "Cluster")
      return store::postgres::open(postgres.emplace().url(), {}, save::rules_version, home.path());
    auto database = std::make_unique<store::SqliteDatabase>(":memory:");
    store::migrate(*database, save::rules_version);
    return database;
  }

  void sign_in(Player& player, int server) {
    player.client =
        &cluster.signed_in(server, player.name, player.number >= 20 ? "is_bot: true" : "");
  }

  // Returns the text of the refusal, or "" if the hero has started.
  std::string start_hero(Player& player, int round) {
    constexpr std::array roles{"fighter", "rogue", "fighter", "wizard"};
    sign_in(player, player.number + round);
    const v1::ServerMessage& reply = cluster.ask(
        *player.client,
        fmt::format("play {{ event: 'weekend' role: '{}' }}",
                    roles.at(static_cast<std::size_t>(player.number + round) % roles.size())));
    if (reply.has_refusal()) return reply.refusal().text();
    player.world = player.client->view.status.world;
    player.ticket = player.client->ticket;
    player.bot = {};
    return "";
  }

  // Sends one command for each living hero. Most give up early, each at a move of their own.
  bool send_moves(int move) {
    bool has_sent = false;
    for (Player& player : players) {
      if (player.is_over()) continue;
      if (!player.client->is_connected()) {
        sign_in(player, player.number + 1);
        cluster.ask(*player.client, fmt::format("play {{ world: '{}' ticket: '{}' }}", player.world,
                                                player.ticket));
        // The hero ended in the write that the crash left unreported.
        if (player.client->last().has_refusal())
          player.client->view.status.standing = Standing::dead;
        if (player.is_over()) continue;
      }
      if (player.client->last().answer().outcome() == v1::Answer::REFUSED) player.bot.on_refusal();
      v1::ClientMessage message;
      if (move >= (player.number % 7 == 0 ? max_moves : 2 * player.number)) {
        message.mutable_command()->mutable_abandon();
      } else {
        wire::write_action(player.bot.choose(player.client->view).value_or(Search{}),
                           *message.mutable_command()->mutable_action());
      }
      player.client->heard.clear();
      player.client->say(message);
      has_sent = true;
    }
    return has_sent;
  }

  void play_to_the_end(int move_of_crash) {
    for (int move = 0; send_moves(move); ++move) {
      ASSERT_LE(move, max_moves + 1) << "a hero has not ended";
      if (move == move_of_crash) cluster.crash(1);
      move % 16 == 0 ? cluster.wait(3) : cluster.settle();
    }
  }

  v1::EventPage page_on(int server) {
    return cluster.ask(cluster.connect(server), "get_event { key: 'weekend' }").event_page();
  }

  static constexpr int max_moves = 900;
  TempHome home;
  std::optional<Postgres> postgres;
  TestCluster cluster{open_database(), GetParam() == "Cluster" ? 3 : 1, rulesets_with(tiny_quest)};
  std::deque<Player> players;
};

TEST_P(WholeEvent, ThirtyBotsPlayAWeekendThroughACrashAndItsBoardsMatchTheXlogfile) {
  constexpr std::int64_t hour = 3'600;
  const std::int64_t starts = to_unix_seconds(cluster.now()) + 90 * hour;  // Friday at 18:00.
  const std::int64_t ends = starts + 54 * hour;
  std::array<std::string, 3> teams;
  for (int number = 0; number < 30; ++number) {
    players.push_back({number, fmt::format("P{}", number)});
    if (number >= 2) teams.at(number % 3) += fmt::format(" members: 'P{}'", number);
  }
  ASSERT_THAT(
      cluster.admin_request(
          0, fmt::format("create_event {{ name: 'Weekend' starts: {} ends: {} quest: 'tiny' "
                         "has_shared_seed: true tries: 3 teams {{ teams {{ name: 'Reds' {} }} "
                         "teams {{ name: 'Blues' {} }} teams {{ name: 'Golds' {} }} }} }}",
                         starts, ends, teams[0], teams[1], teams[2])),
      HasSubstr("is made"));
  EXPECT_THAT(start_hero(players[0], 0), HasSubstr("starts in 4 days"));

  cluster.wait(90 * hour);
  for (Player& player : players) ASSERT_EQ(start_hero(player, 0), "");
  cluster.wait(2);
  EXPECT_EQ(page_on(2).playing_size(), 30);
  play_to_the_end(20);

  cluster.wait(24 * hour);
  for (Player& player : players) ASSERT_EQ(start_hero(player, 1), "");
  play_to_the_end(41);

  // The last heroes start in time, and end too late to count.
  cluster.wait(ends - to_unix_seconds(cluster.now()) - 10);
  players.resize(3);
  for (Player& player : players) {
    ASSERT_EQ(start_hero(player, 2), "");
    if (player.number == 0) {
      cluster.ask(*player.client, "command { abandon {} }");
      Player again = {0, player.name};
      EXPECT_THAT(start_hero(again, 3), HasSubstr("had your 3 tries"));
    }
  }
  cluster.wait(10);
  play_to_the_end(-1);
  cluster.wait(400 * (24 * hour));

  ASSERT_EQ(cluster.xlogfile.size(), 63U);
  std::vector<XlogLine> games;
  for (const std::string& line : cluster.xlogfile) {
    const XlogLine game = fields_of(line);
    EXPECT_EQ(game.at("event"), "weekend");
    if (std::stoll(game.at("endtime")) < ends) games.push_back(game);
  }
  ASSERT_EQ(games.size(), 61U);
  for (const int server : {0, 1, 2}) {
    const v1::EventPage page = page_on(server);
    EXPECT_EQ(page.event().phase(), v1::Event::OVER);
    EXPECT_EQ(page.game_count(), 61);
    for (const auto entrants : {v1::Board::PLAYERS, v1::Board::TEAMS, v1::Board::BOTS}) {
      const auto counted = count_boards(games, entrants);
      EXPECT_EQ(counted.size(), 6U) << "every board has a result, for " << entrants;
      EXPECT_EQ(boards_on(page, entrants), counted) << entrants;
    }
  }
}

TEST_P(WholeEvent, TwoServersAtOnceGrantOneLastTry) {
  cluster.admin_request(0, "create_event { name: 'Weekend' seconds: 3600 tries: 1 }");
  for (const std::string how : {"event: 'weekend'", "kind: PRIVATE party_daily: true"}) {
    std::vector<FakeClient*> clients;
    for (const int server : {0, 1, 2}) clients.push_back(&cluster.signed_in(server, "Ada"));
    for (FakeClient* client : clients) {
      client->say(fmt::format("play {{ world: 'w{}{}' {} }}", how.front(),
                              std::ranges::find(clients, client) - clients.begin(), how));
    }
    cluster.settle();
    EXPECT_EQ(std::ranges::count(clients, "", &FakeClient::ticket), 2) << how;
  }
}

TEST_P(WholeEvent, ABotsMarkAndANewNameReachEveryServer) {
  cluster.admin_request(0, "create_event { name: 'Weekend' seconds: 3600 tries: 1 }");
  FakeClient& ada = cluster.signed_in(1, "Ada");
  cluster.ask(ada, "play { event: 'weekend' }");
  FakeClient& program = cluster.signed_in(2, "Ada", "is_bot: true");
  cluster.ask(program, "play { event: 'weekend' }");
  ASSERT_EQ(program.ticket, ada.ticket);

  EXPECT_THAT(cluster.admin_request(0, "rename { name: 'Ada' new_name: 'Eve' }"),
              HasSubstr("now Eve"));
  cluster.wait(1);
  EXPECT_FALSE(program.is_connected());
  cluster.wait(1);
  const v1::EventPage page = page_on(2);
  ASSERT_EQ(page.playing_size(), 1);
  EXPECT_EQ(page.playing(0).name(), "Eve");
  EXPECT_TRUE(page.playing(0).is_bot());

  FakeClient& eve = cluster.signed_in(2, "Ada");
  cluster.ask(eve, "play { event: 'weekend' }");
  EXPECT_EQ(eve.view.status.name, "Eve");
  cluster.ask(eve, "command { abandon {} }");
  EXPECT_THAT(cluster.ask(eve, "play { event: 'weekend' }").refusal().text(),
              HasSubstr("had your try"));
  EXPECT_TRUE(boards_on(page_on(1), v1::Board::BOTS)["score"].contains("Eve"));
}

INSTANTIATE_TEST_SUITE_P(On, WholeEvent, testing::Values("SQLite", "Cluster"),
                         [](const auto& store) { return store.param; });

}  // namespace
}  // namespace warren::service
