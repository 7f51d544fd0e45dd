// A host runs a club with the real programs: two servers on one PostgreSQL store.
#include <csignal>
#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/programs/daemons.hpp"
#include "support/programs/raw_client.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

class ClubHost : public testing::Test {
 protected:
  struct Machine {
    explicit Machine(const Postgres& postgres)
        : server(home, {"--store", postgres.url(), "--http", "0", "--config", settings}) {}

    TempHome home;
    std::string settings = home.file("waits.heartbeat_seconds = 60\n");
    Server server;
  };

  std::string admin(Arguments arguments, const std::string& input = "") {
    arguments.insert(arguments.begin(), {WARREN_SERVER, "admin"});
    Process process(one.home, arguments, input);
    EXPECT_EQ(process.exit_code(), 0) << process.errors();
    return process.out();
  }

  RawClient& signed_in(const Machine& machine, const std::string& name, bool is_bot = false) {
    RawClient& client = clients.emplace_back(machine.server.port, tls);
    client.say("hello { protocol_version: 1 }");
    client.say(fmt::format("sign_in {{ name: '{}' key: '{}' is_bot: {} }}", name,
                           std::string(wire::name_key_bytes, 'k'), is_bot));
    client.await(v1::ServerMessage::kSignedIn);
    return client;
  }

  Postgres postgres;
  Machine one{postgres};
  Machine other{postgres};
  transport::TlsContext tls = transport::client_tls("127.0.0.1");
  std::deque<RawClient> clients;
};

TEST_F(ClubHost, MakesAnEventWhoseRulesHoldOnEveryServerAndThenClosesTheDoors) {
  EXPECT_THAT(admin({"create-event", "--file", "-", "--for", "2h", "--team", "Reds=P0,P1"},
                    "name = 'Winter Cup'\r\ntries = 1\r\nchallenges = ['horde']\r\n"),
              testing::AllOf(HasSubstr("winter-cup"), HasSubstr("horde"), HasSubstr("P0, P1")));

  for (int number = 0; number < 8; ++number) {
    const std::string name = fmt::format("P{}", number);
    const std::array pair{&signed_in(one, name), &signed_in(other, name)};
    pair[0]->say(fmt::format("play {{ event: 'winter-cup' world: '{}-a' }}", name));
    pair[1]->say(fmt::format("play {{ event: 'winter-cup' world: '{}-b' }}", name));
    EXPECT_NE(pair[0]->receive().value().has_playing(), pair[1]->receive().value().has_playing())
        << "one server or the other grants the last try, but never both";
  }

  RawClient& ada = signed_in(one, "Ada");
  ada.say("play { event: 'winter-cup' }");
  ada.await(v1::ServerMessage::kPlaying);
  RawClient& program = signed_in(other, "Ada", true);
  program.say("play { event: 'winter-cup' }");
  program.say("command { abandon {} }");
  program.await(v1::ServerMessage::kAnswer);
  EXPECT_THAT(admin({"games", "Ada"}), HasSubstr("(bot)")) << "the mark came through the relay";

  EXPECT_THAT(admin({"reserve", "--file", "-"}, "Ada\nBo\n"), HasSubstr("Reserved 1 of 2"));
  const std::string& port = other.server.web_port;
  EXPECT_THAT(http_get(port, "/events/winter-cup.json"), HasSubstr("\"Ada\""));
  std::ofstream(other.settings) << "waits.heartbeat_seconds = 60\nmembers_only = true\n"
                                << "registration = 'closed'\n";
  other.server.signal(SIGHUP);
  ASSERT_TRUE(other.server.logs("the settings are reloaded"));
  for (const char* path : {"/events/winter-cup.json", "/events.json", "/players/Ada.json",
                           "/games.json", "/scores/solo.json"})
    EXPECT_THAT(http_get(port, path), HasSubstr(" 403 ")) << path;
}

}  // namespace
}  // namespace warren
