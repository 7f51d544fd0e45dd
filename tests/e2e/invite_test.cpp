// From nothing to playing together: the local server, and invites.
#include <regex>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

std::string invite_on(TerminalClient& console) {
  EXPECT_TRUE(console.shows("c copies it"));
  const std::string screen = console.screen();
  std::smatch found;
  EXPECT_TRUE(std::regex_search(screen, found, std::regex(R"(warren play (\S+))"))) << screen;
  return found[1];
}

class Invites : public testing::Test {
 protected:
  Invites() {
    hers.variables["USER"] = "Ada";
    his.variables["USER"] = "Bo";
  }

  static void found_private_world(TerminalClient& ada) {
    ASSERT_TRUE(ada.shows("New game"));
    ada.type("np\r\r\r");
    ASSERT_TRUE(ada.shows("fighter"));
    ada.type("\r");
  }

  static void accept(TerminalClient& bo) {
    ASSERT_TRUE(bo.shows("Your name: Bo"));
    bo.type("\r");
    ASSERT_TRUE(bo.shows("fighter"));
    bo.type("\r");
  }

  TempHome hers;
  TempHome his;
};

TEST_F(Invites, BareWarrenStartsAServerThatAFriendJoinsAndThatStopsByItself) {
  const std::string port = Server(hers).port;  // This port was free a moment ago.
  hers.configure("local.listen = '127.0.0.1:" + port + "'");
  const auto log = [&] {
    return read_file(hers.path() / ".local/state/warren/server.log").value_or("");
  };
  {
    TerminalClient ada(hers, {});
    found_private_world(ada);
    TerminalClient bo(his, {"play", invite_on(ada)});
    accept(bo);
    EXPECT_TRUE(bo.shows("Ada 16/16"));
    EXPECT_TRUE(TerminalClient(hers, {}).shows("Continue"));
    EXPECT_THAT(log(), HasSubstr("Ada joins world Ada"))
        << "the second client did not start another";
  }
  EXPECT_TRUE(eventually([&] { return log().find("stopped") != std::string::npos; }));
  EXPECT_TRUE(TerminalClient(hers, {}).shows("Continue"));
  EXPECT_TRUE(eventually([&] { return log().find("stopped") != std::string::npos; }));
}

TEST_F(Invites, ALocalServerThatCannotStartSaysWhy) {
  const Server other(hers);
  hers.configure("local.listen = '127.0.0.1:" + Server(his).port + "'");
  TerminalClient ada(hers, {});
  EXPECT_EQ(ada.exit_code(), 1);
  EXPECT_THAT(ada.process().errors(), HasSubstr("a running warren-server is using the folder"));
}

TEST_F(Invites, OneNamesTheHostsPublicAddress) {
  const Server server(hers, {"--public-address", "Games.example.org:4000"});
  TerminalClient ada(hers, {"play", server.address});
  found_private_world(ada);
  EXPECT_THAT(invite_on(ada),
              testing::MatchesRegex("games.example.org:4000/Ada/[0-9a-z]{24}/[0-9a-z]{12}"));
}

TEST_F(Invites, OneForAnotherServerIsRefusedBeforeAnythingIsSentOrPinned) {
  const Server server(hers);
  TerminalClient bo(his, {"play", server.address + "/w/" + std::string(24, '0')});
  EXPECT_EQ(bo.exit_code(), 1);
  EXPECT_THAT(bo.process().errors(), HasSubstr("is not the server that this invite was made on"));
  EXPECT_FALSE(exists(his.path() / ".local/state/warren/servers"));
}

TEST_F(Invites, OneIsPastedIntoAnotherServersLobbyAndAFriendWhoIsRemovedIsToldSo) {
  const Server server(hers);
  const Server elsewhere(his);
  TerminalClient ada(hers, {"play", server.address});
  found_private_world(ada);
  TerminalClient bo(his, {"play", elsewhere.address});
  ASSERT_TRUE(bo.shows("New game"));
  bo.type("\033[200~warren play " + invite_on(ada) + "\033[201~");
  accept(bo);
  ada.type("\r&");
  ASSERT_TRUE(ada.shows("a - Bo"));
  ada.type("aRyes\r");
  EXPECT_EQ(bo.exit_code(), 1);
  EXPECT_THAT(bo.process().errors(), HasSubstr("You were removed from the world Ada."));
  EXPECT_TRUE(bo.is_restored());
}

TEST_F(Invites, AServerThatCannotBeReachedLeavesTheLobbyAsItWas) {
  const Server server(hers);
  const std::string gone = Server(his).address;
  TerminalClient ada(hers, {"play", server.address});
  ASSERT_TRUE(ada.shows("New game"));
  ada.type("vA" + gone + "\r");
  EXPECT_TRUE(ada.shows("Sorry, cannot reach " + gone));
  ada.type("s");
  EXPECT_TRUE(ada.shows("No such game has ended yet."));
}

}  // namespace
}  // namespace warren
