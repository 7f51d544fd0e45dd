// Three servers on one PostgreSQL store.
#include <csignal>
#include <set>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "store/postgres/postgres_database.hpp"
#include "support/durability/store_auditor.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/raw_client.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using Clock = std::chrono::steady_clock;
using Message = v1::ServerMessage;

bool tells_of_stepping_out(const Message& message) {
  return std::ranges::any_of(message.update().diff().party().companions(),
                             [](const auto& companion) { return companion.stepped_out(); });
}

class ThreeServers : public testing::Test {
 protected:
  struct Node {
    TempHome home;
    std::optional<Server> server;
    std::string port = free_port();
    std::string metrics_port = free_port();
    std::string cluster_port = free_port();
  };

  void start(Node& node) {
    const std::string file = node.home.file(
        fmt::format("cluster_listen = '127.0.0.1:{}'\n{}", node.cluster_port, settings));
    node.server.emplace(node.home,
                        Arguments{"--store", postgres.url(), "--metrics", node.metrics_port,
                                  "--http", "0", "--config", file},
                        node.port);
    ASSERT_TRUE(
        eventually([&] { return http_get(node.metrics_port, "/readyz").ends_with("ok\n"); }));
  }

  void start_all() {
    for (Node& node : nodes) start(node);
  }

  static std::string run(TempHome& where, Arguments arguments, int exit_code = 0) {
    arguments.insert(arguments.begin(), WARREN_SERVER);
    Process process(where, arguments);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  RawClient& dial(const std::string& port) { return clients.emplace_back(port, tls); }

  RawClient& player(const Node& node, const std::string& name) {
    RawClient& client = dial(node.port);
    client.enter(name, "caves");
    return client;
  }

  RawClient& guest(const Node& node) {
    RawClient& client = dial(node.port);
    client.say("hello { protocol_version: 1 }");
    return client;
  }

  Postgres postgres;
  std::string settings = "waits.heartbeat_seconds = 60\nlimits.commands_per_second = 100000\n";
  std::array<Node, 3> nodes;
  transport::TlsContext tls = transport::client_tls("127.0.0.1");
  std::deque<RawClient> clients;
};

TEST_F(ThreeServers, PlayChatListsWatchingAndScoresSpanThemAll) {
  start_all();
  RawClient& ada = player(nodes[0], "Ada");
  RawClient& bo = player(nodes[1], "Bo");
  bo.say("say { text: 'hello' }");
  EXPECT_EQ(ada.await(Message::kChat).chat().sender(), "Bo");

  RawClient& cy = guest(nodes[2]);
  std::string recording;
  ASSERT_TRUE(eventually([&] {
    cy.say("list_games {}");
    const v1::GameList list = cy.await(Message::kGameList).game_list();
    if (list.games_size() == 1 && list.games(0).players_size() == 2)
      recording = list.games(0).players(1).recording();
    return !recording.empty();
  }));
  cy.say("get_index { recording: '" + recording + "' }");
  EXPECT_EQ(cy.await(Message::kIndex).index().player(), "Bo");
  cy.say("watch { player: 'Bo' }");
  EXPECT_TRUE(cy.await(Message::kUpdate).update().keyframe());
  bo.say("command { abandon {} }");
  EXPECT_FALSE(cy.await(Message::kUpdate).update().keyframe());
  cy.say("leave {}");
  cy.say("list_scores { table: RECENT }");
  cy.await(Message::kLeft);
  EXPECT_EQ(cy.receive().value().score_list().entries().at(0).name(), "Bo");

  RawClient& browser = clients.emplace_back(nodes[1].server->web_port, nullptr);
  browser.open_websocket();
  browser.enter("Di", "caves");
  ada.say("say { text: 'welcome' }");
  EXPECT_EQ(browser.await(Message::kChat).chat().text(), "welcome");
}

TEST_F(ThreeServers, AnAdminCommandToOneAppliesToAll) {
  start_all();
  RawClient& ada = player(nodes[0], "Ada");
  RawClient& bo = player(nodes[1], "Bo");
  RawClient& cy = player(nodes[1], "Cy");
  run(nodes[2].home, {"admin", "announce", "Hear this"});
  for (RawClient* client : {&ada, &bo})
    EXPECT_EQ(client->await(Message::kChat).chat().text(), "Hear this");
  run(nodes[2].home, {"admin", "ban", "Bo"});
  EXPECT_EQ(bo.await(Message::kGoodbye).goodbye().reason(), v1::Goodbye::BANNED);
  run(nodes[2].home, {"admin", "delete-account", "Cy"});
  cy.await(Message::kGoodbye);

  RawClient& di = dial(nodes[0].port);
  di.enter("Di", "mines");
  run(nodes[1].home, {"admin", "delete-world", "mines"});
  di.await(Message::kGoodbye);
  RawClient& requester = guest(nodes[0]);
  requester.say("watch { player: 'Di' }");
  EXPECT_EQ(requester.await(Message::kRefusal).refusal().reason(), v1::Refusal::NOT_FOUND);
}

TEST_F(ThreeServers, TodaysDungeonIsResumedByAnother) {
  start_all();
  std::set<std::string> tickets;
  for (const Node& node : nodes) {
    RawClient& ada = player(node, "Ada");
    ada.say("play { kind: DAILY }");
    tickets.insert(ada.await(Message::kPlaying).playing().ticket());
  }
  EXPECT_EQ(tickets.size(), 1);
}

TEST_F(ThreeServers, AHeroDoesNotStepOutForTheEndOfTheServerThatRelayedThem) {
  settings += "waits.lease_seconds = 60";
  start_all();
  RawClient& ada = player(nodes[0], "Ada");
  player(nodes[1], "Bo");
  nodes[1].server->signal(SIGTERM);
  ASSERT_EQ(nodes[1].server->exit_code(), 0);
  player(nodes[2], "Bo").say("say { text: 'back' }");
  for (Message told; !told.has_chat(); told = ada.receive().value())
    EXPECT_FALSE(tells_of_stepping_out(told));
}

TEST_F(ThreeServers, ARelayedHeroStepsOutIfTheirPlayerStaysAway) {
  start_all();
  RawClient& ada = player(nodes[0], "Ada");
  player(nodes[1], "Bo");
  clients.pop_back();
  std::optional<Message> told = ada.receive();
  while (told && !tells_of_stepping_out(*told)) told = ada.receive();
  EXPECT_TRUE(told.has_value());
}

TEST_F(ThreeServers, ARelayAnswersKeysThatWereTypedAheadInOrderAndThenWhatFollowedThem) {
  start_all();
  player(nodes[0], "Ada");
  RawClient& bo = player(nodes[1], "Bo");
  constexpr int keys = 300;  // More than the relay forwards at once.
  for (int key = 0; key < keys; ++key) bo.say("command { stop {} }");
  bo.say("ping {}");
  bo.say("list_games {}");
  int answers = 0;
  for (Message told; !told.has_pong(); told = bo.receive().value()) {
    ASSERT_FALSE(told.has_game_list());
    if (!told.has_answer()) continue;
    ASSERT_EQ(told.answer().command(), ++answers);
  }
  EXPECT_EQ(answers, keys);
  EXPECT_EQ(bo.await(Message::kGameList).game_list().games_size(), 1);
}

TEST_F(ThreeServers, ARelayAnswersTheCommandsThatCameBeforeABadFrame) {
  start_all();
  player(nodes[0], "Ada");
  RawClient& bo = player(nodes[1], "Bo");
  v1::ClientMessage stop;
  stop.mutable_command()->mutable_stop();
  bo.send_bytes(*wire::encode_frame(stop) + *wire::frame_from_payload("\xff"));
  EXPECT_EQ(bo.await(Message::kAnswer).answer().outcome(), v1::Answer::DONE);
  EXPECT_EQ(bo.await(Message::kGoodbye).goodbye().reason(), v1::Goodbye::BAD_FRAME);
}

TEST_F(ThreeServers, ARelayAnswersTheCommandsOfAClientThatHasStoppedSending) {
  start_all();
  player(nodes[0], "Ada");
  for (const bool is_by_tls : {false, true}) {
    RawClient& client = player(nodes[1], is_by_tls ? "Bo" : "Cy");
    constexpr int keys = 50;
    for (int key = 0; key < keys; ++key) client.say("command { stop {} }");
    is_by_tls ? client.send_close_notify() : client.stop_sending();
    int answers = 0;
    while (const std::optional<Message> told = client.receive())
      answers += told->has_answer() ? 1 : 0;
    EXPECT_EQ(answers, keys) << is_by_tls;
    EXPECT_TRUE(client.is_closed());
  }
}

TEST_F(ThreeServers, TheirOwnPortTakesNobodyWithoutTheSecret) {
  start(nodes[0]);
  for (const char* vouch : {"", "vouch { proof: 'guess' address: '192.0.2.1' name: 'Ada' }"}) {
    RawClient& stranger = dial(nodes[0].cluster_port);
    stranger.say(fmt::format("hello {{ protocol_version: 1 {} }}", vouch));
    EXPECT_THAT(stranger.receive().value().goodbye().text(),
                HasSubstr("only for the other servers"));
  }
}

TEST_F(ThreeServers, ABackupMovesAServerToPostgresAndBackWithItsGamesAndCertificate) {
  TempHome& home = nodes[0].home;
  TempHome players;
  const auto play = [&] {
    Process bot(players, {WARREN_CLIENT, "bot", "127.0.0.1:" + nodes[0].port, "--name", "Ada",
                          "--seed", "1", "--moves", "10"});
    EXPECT_EQ(bot.exit_code(), 0) << bot.errors();
    RawClient& requester = guest(nodes[0]);
    requester.say("watch { player: 'Ada' }");
    return requester.await(Message::kUpdate).update().number();
  };
  const std::string file = players.path() / "backup.db";
  nodes[0].server.emplace(home, Arguments{}, nodes[0].port);
  const std::uint64_t first = play();
  run(home, {"backup", file});
  nodes[0].server.reset();

  EXPECT_THAT(run(home, {"restore", file, "--store", postgres.url()}),
              HasSubstr("1 account, 1 world"));
  std::filesystem::remove_all(home.path() / ".local");
  start(nodes[0]);
  const std::uint64_t second = play();
  EXPECT_GE(second, first + 10);
  EXPECT_THAT(run(players, {"restore", file, "--store", postgres.url()}, 1),
              HasSubstr("Stop them all first"));
  run(home, {"backup", file, "--force", "--store", postgres.url()});
  nodes[0].server.reset();

  run(home, {"restore", file});
  nodes[0].server.emplace(home, Arguments{}, nodes[0].port);
  EXPECT_GE(play(), second + 10);
}

class BehindHaproxy : public ThreeServers {
 protected:
  BehindHaproxy() {
    settings += "proxy_protocol_from = '127.0.0.1'\nwaits.go_on_seconds = 0";
    start_all();
    store::PostgresDatabase database(postgres.url());
    service::StoreAuditor::prepare(database);
    std::map<std::string, std::string> here{{":::9277 v4v6", "127.0.0.1:" + port},
                                            {"maxconn 9000", "maxconn 100"},
                                            {"parse-resolv-conf", "nameserver none 127.0.0.1:1"}};
    for (std::size_t i = 0; i < nodes.size(); ++i)
      here[fmt::format("warren{}:9277 port 9278", i + 1)] =
          fmt::format("127.0.0.1:{} port {}", nodes[i].port, nodes[i].metrics_port);
    haproxy.emplace(home,
                    unprivileged(home, {"/usr/sbin/haproxy", "-db", "-f",
                                        home.file(deploy_file("cluster/haproxy.cfg", here))}));
  }

  // Gives each player a chance to move. A player reconnects when its connection is lost, as the
  // real client does.
  void play_a_little() {
    const bool is_new_second = Clock::now() >= next_second;
    if (is_new_second) next_second = Clock::now() + 1s;
    for (std::size_t i = 0; i < tracked_players.size(); ++i) {
      service::TrackedPlayer& tracked = tracked_players[i];
      std::optional<RawClient>& connection = connections.at(i);
      if (is_new_second && (!connection || connection->is_closed())) {
        connection.emplace(port, tls).say("hello { protocol_version: 1 }");
        tracked.set_sender(
            [&connection](const v1::ClientMessage& message) { connection->send(message); });
      }
      while (const auto message = connection->receive(0ms)) {
        tracked.receive(*message);
        // A hero who is down or fallen has every move refused, even by a healthy server.
        const v1::Answer::Outcome outcome = message->answer().outcome();
        if (message->has_answer() &&
            (outcome == v1::Answer::DONE || outcome == v1::Answer::REFUSED))
          ++moves.at(i);
      }
      if (is_new_second) tracked.on_second();
      tracked.play();
    }
    std::this_thread::sleep_for(5ms);
  }

  // Plays until each player has made more moves than could have been in flight. The time that this
  // takes is printed, but not tested.
  void play_on(const char* event) {
    const Clock::time_point start = Clock::now();
    moves = {};
    ASSERT_TRUE(eventually([&] {
      play_a_little();
      return std::ranges::min(moves) >= 10;
    })) << event
        << '\n'
        << nodes[0].server->errors() << nodes[1].server->errors() << nodes[2].server->errors()
        << haproxy->errors();
    std::cout << fmt::format("{}: all play after {:.1f} s\n", event,
                             std::chrono::duration<double>(Clock::now() - start).count());
    while (std::ranges::max(moves) < 150 && Clock::now() < start + 30s) play_a_little();
  }

  // Returns a server that owns a world. Plays until there is one, since a world may just have
  // ended.
  Node& an_owner() {
    std::string address;
    EXPECT_TRUE(eventually([&] {
      play_a_little();
      address = store::PostgresDatabase(postgres.url())
                    .query("SELECT max(address) FROM worlds JOIN servers ON owner = servers.id")
                    .at(0)
                    .at(0)
                    .bytes;
      return !address.empty();
    }));
    return *std::ranges::max_element(
        nodes, {}, [&](const Node& node) { return address.ends_with(node.cluster_port); });
  }

  TempHome home;
  std::string port = free_port();
  std::optional<Process> haproxy;
  std::deque<service::TrackedPlayer> tracked_players = service::three_parties();
  std::array<std::optional<RawClient>, 6> connections;
  std::array<int, 6> moves{};
  Clock::time_point next_second;
};

TEST_F(BehindHaproxy, ADrainingServerKeepsItsPlayersUntilItDisconnectsThem) {
  ASSERT_TRUE(eventually([&] { return !dial(port).is_closed(); }));
  RawClient& ada = dial(port);
  ada.enter("Ada", "caves");
  std::deque<Process> drains;
  for (Node& node : nodes)
    drains.emplace_back(node.home, Arguments{WARREN_SERVER, "admin", "drain", "--wait", "4"});
  EXPECT_EQ(ada.await(Message::kGoodbye).goodbye().reason(), v1::Goodbye::SERVER_STOPPING);
}

TEST_F(BehindHaproxy, PlayGoesOnAndNothingIsLostWhateverFails) {
  play_on("at the start");

  Node& killed = an_owner();
  killed.server->signal(SIGKILL);
  play_on("a server is killed");
  start(killed);

  const Node& frozen = an_owner();
  frozen.server->freeze();
  play_on("a server is frozen");
  frozen.server->thaw();
  EXPECT_TRUE(frozen.server->logs("opened by another server"));
  play_on("it thaws");

  postgres.crash();
  for (int i = 0; i < 100; ++i) play_a_little();
  postgres.start();
  play_on("PostgreSQL has restarted");

  run(an_owner().home, {"admin", "drain"});
  play_on("a server is drained");

  for (Node& node : nodes) node.server->signal(SIGTERM);
  for (Node& node : nodes) EXPECT_EQ(node.server->exit_code(), 0) << node.server->errors();
  service::StoreAuditor auditor;
  store::PostgresDatabase database(postgres.url());
  EXPECT_THAT(auditor.faults(database, tracked_players), testing::IsEmpty());
  EXPECT_GT(auditor.coverage.commands, 360);
  std::cout << service::to_string(auditor.coverage) << '\n';
}

}  // namespace
}  // namespace warren
