// The limits that take real sockets, and a server that sends nonsense.
#include <thread>

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "support/programs/bad_clients.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(ManyClients, AConnectionTooManyFromOneAddressIsToldWhy) {
  TempHome home;
  const Server server(home, {"--config", home.file("limits.connections_per_address = 1")});
  std::optional<RawClient> first(std::in_place, server.port, transport::client_tls("127.0.0.1"));
  Process second(home, {WARREN_CLIENT, "pipe", server.address});
  EXPECT_EQ(second.exit_code(), 1);
  EXPECT_THAT(second.errors(), HasSubstr("as many connections as this server allows (1)"));

  first.reset();
  EXPECT_TRUE(eventually([&] {
    return Process(home, {WARREN_CLIENT, "pipe", server.address}).exit_code() == 0;
  }));
}

TEST(ManyClients, TwentyPlayersAtOneAddressMeetNoLimit) {
  TempHome home;
  const Server server(home);
  const transport::TlsContext tls = transport::client_tls("127.0.0.1");
  std::deque<RawClient> clients;
  for (int i = 0; i < 20; ++i) {
    const std::string name = "p" + std::to_string(i);
    clients.emplace_back(server.port, tls).enter(name, name);
    RawClient& watcher = clients.emplace_back(server.port, tls);
    watcher.say("hello { protocol_version: 1 }");
    watcher.say("watch { player: '" + name + "' }");
    EXPECT_EQ(watcher.await(v1::ServerMessage::kWatching).watching().player(), name);
  }
}

TEST(ManyClients, AScriptIsPacedSoThatItNeverMeetsTheLimitOnCommands) {
  TempHome home;
  const Server server(home, {"--config", home.file("limits.commands_per_second = 20")});
  std::string script;
  for (int i = 0; i < 115; ++i) script += "{\"ping\": {}}\n";
  Process pipe(home, {WARREN_CLIENT, "pipe", server.address}, script);
  EXPECT_EQ(pipe.exit_code(), 0) << pipe.errors();
  EXPECT_EQ(std::ranges::count(pipe.out(), '\n'), 1 + 115);
}

TEST(ManyClients, AThousandThatStallDribbleOrNeverReadAreAllClosedWhileAPlayerPlaysOn) {
  TempHome home;
  const Server server(home, {"--config", home.file(R"(
    waits = { hello_seconds = 3, heartbeat_seconds = 2 }
    limits = { connections_per_address = 2000, queued_bytes = 65536, commands_per_second = 100000 })")});
  RawClient player(server.port, transport::client_tls("127.0.0.1"));
  player.enter("Ada", "w");
  const auto makes_a_move = [&] {
    player.say("command { action { call { letter: 'a' text: 'x' } } }");
    return player.await(v1::ServerMessage::kAnswer).answer().outcome() == v1::Answer::DONE;
  };

  BadClients bad_clients(server.port, "Ada");
  for (int i = 0; i < 1'000; ++i) {
    bad_clients.add_connection();
    ASSERT_TRUE(makes_a_move());
  }
  // A dribbled frame would be whole after 4,095 rounds.
  for (int rounds = 0; bad_clients.open_connections() > 0; ++rounds) {
    ASSERT_LT(rounds, 4'000);
    bad_clients.misbehave();
    ASSERT_TRUE(makes_a_move());
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  EXPECT_THAT(server.errors(),
              AllOf(HasSubstr("no TLS handshake in time"), HasSubstr("silent for too long"),
                    HasSubstr("too slow to take")));
}

// A plain server that welcomes each connection, and follows that with a diff that is off the map.
class BadDiffServer {
 public:
  BadDiffServer() {
    sockaddr_in bound{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof bound;
    EXPECT_EQ(bind(listener_, reinterpret_cast<sockaddr*>(&bound), size), 0);
    EXPECT_EQ(listen(listener_, 8), 0);
    getsockname(listener_, reinterpret_cast<sockaddr*>(&bound), &size);
    address = "127.0.0.1:" + std::to_string(ntohs(bound.sin_port));
  }
  BadDiffServer(const BadDiffServer&) = delete;
  BadDiffServer& operator=(const BadDiffServer&) = delete;
  ~BadDiffServer() {
    for (const int connection : connections) close(connection);
    close(listener_);
  }

  void answer_any_call() {
    const int connection = accept(listener_, nullptr, nullptr);
    if (connection < 0) return;
    connections.push_back(connection);
    v1::ServerMessage welcome;
    welcome.mutable_welcome()->set_heartbeat_ms(60'000);
    v1::ServerMessage nonsense;
    nonsense.mutable_update()->set_keyframe(true);
    nonsense.mutable_update()->mutable_diff()->add_cleared(1'000'000);
    const std::string bytes = *wire::encode_frame(welcome) + *wire::encode_frame(nonsense);
    EXPECT_EQ(write(connection, bytes.data(), bytes.size()), std::ssize(bytes));
  }

  std::string address;
  std::vector<int> connections;

 private:
  int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
};

TEST(BadServer, AClientAsksAfreshAndInTheEndGivesUpWithTheReason) {
  TempHome home;
  BadDiffServer server;
  TerminalClient console(home, {"watch", server.address, "--plain"});
  ASSERT_TRUE(eventually([&] {
    server.answer_any_call();
    console.screen();
    return console.process().has_ended();
  }));
  EXPECT_EQ(server.connections.size(), 5U);
  EXPECT_EQ(console.exit_code(), 1);
  EXPECT_THAT(console.process().errors(),
              HasSubstr("makes no sense: an update names a square off the map"));
}

}  // namespace
}  // namespace warren
