// Following, inspecting, chat after a death and private worlds, with a real server and real
// clients.
#include <gmock/gmock.h>

#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

class Together : public testing::Test {
 protected:
  Together() { home.configure("hints = false\npickup.on = false"); }

  TerminalClient& join(std::optional<TerminalClient>& console, const std::string& name) {
    console.emplace(home, Arguments{"play", server.address, "--name", name, "--world", "w",
                                    "--role", "fighter", "--seed", "3"});
    EXPECT_TRUE(console->shows("Dlvl:1"));
    return *console;
  }

  TempHome home;
  Server server{home};
  std::optional<TerminalClient> first;
  std::optional<TerminalClient> second;
};

TEST_F(Together, AFollowerChatsKeepsUpAndStops) {
  TerminalClient& ada = join(first, "Ada");
  TerminalClient& bo = join(second, "Bo");
  bo.type("A");
  ASSERT_TRUE(bo.shows("Following Ada. A move or Escape stops."));
  bo.type("\"Lead on\r");
  ASSERT_TRUE(ada.shows("Bo: Lead on"));
  ASSERT_TRUE(bo.shows("T:1 "));
  ada.type("o");
  ASSERT_TRUE(bo.ceases_to_show("T:1 "));
  bo.type("\033");
  EXPECT_TRUE(bo.shows("You stop following."));
}

TEST_F(Together, AFriendsPackIsSeenAndTheDeadStillChat) {
  TerminalClient& ada = join(first, "Ada");
  TerminalClient& bo = join(second, "Bo");
  ASSERT_TRUE(ada.shows("Bo 12/12"));
  ada.type("&ai");
  ASSERT_TRUE(ada.shows("What Bo carries and can do"));
  ASSERT_TRUE(ada.shows("(wielded)"));
  bo.type("#quit\ryes\r");
  ASSERT_TRUE(bo.shows("You have given up."));
  bo.type(" \"Good luck\r");
  ada.type("\033");
  ASSERT_TRUE(ada.shows("Bo: Good luck"));
  ada.type("\"Thanks\r");
  EXPECT_TRUE(bo.shows("Ada: Thanks"));
  EXPECT_TRUE(bo.shows("Here lies Bo"));
}

// The wildcard address reaches the test's own server, but is not a loopback address.
TEST_F(Together, ABotPrintsTheInviteOfAWorldThatItFoundsOnSomebodyElsesServer) {
  const auto errors_of = [&](const Arguments& more) {
    Arguments arguments{WARREN_CLIENT, "bot", "0.0.0.0:" + server.port, "--moves", "0"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    Process bot(home, arguments);
    EXPECT_EQ(bot.exit_code(), 0) << bot.errors();
    return bot.errors();
  };
  const auto has_invite = testing::ContainsRegex("warren play .*/Rob/\\w{24}/\\w{12}\n");
  EXPECT_THAT(errors_of({"--name", "Rob"}), has_invite);
  EXPECT_THAT(errors_of({"--name", "Rob"}), testing::Not(has_invite)) << "it only resumed";
  EXPECT_THAT(errors_of({"--name", "Sam", "--open"}), testing::Not(testing::HasSubstr("private")));
}

}  // namespace
}  // namespace warren
