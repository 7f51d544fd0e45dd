// A new member of a closed club, in the real terminal client and on its command line.
#include <regex>

#include <gmock/gmock.h>

#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class ClubMember : public testing::Test {
 protected:
  static std::string output_of(TempHome& home, const Arguments& arguments, int exit_code,
                               const std::string& input = "") {
    Process process(home, arguments, input);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  std::string admin(Arguments arguments) {
    arguments.insert(arguments.begin(), {WARREN_SERVER, "admin"});
    return output_of(host, arguments, 0);
  }

  std::string run(Arguments arguments, int exit_code = 0, const std::string& input = "") {
    arguments.insert(arguments.begin() + 1, server.address);
    arguments.insert(arguments.begin(), WARREN_CLIENT);
    return output_of(member, arguments, exit_code, input);
  }

  std::string reserve(const std::string& name) {
    const std::string text = admin({"reserve", name});
    std::smatch code;
    EXPECT_TRUE(std::regex_search(text, code, std::regex(R"(\w{4}-\w{4}-\w{4})"))) << text;
    return code.str();
  }

  TempHome host;
  TempHome member;
  Server server{host,
                {"--config", host.file("registration = 'closed'\nmembers_only = true\n"
                                       "server_name = 'Tuesday Club'\nhow_to_join = 'Ask Mo.'")}};
};

TEST_F(ClubMember, ClaimsANamePlaysAnEventsOneTryAndFindsItOnTheBoards) {
  const std::string code = reserve("Ada");
  admin({"create-event", "Cup", "--for", "3h", "--tries", "1"});
  TerminalClient ada(member, {"play", server.address, "--event", "cup"});
  const std::vector<std::pair<std::string, std::string>> steps{
      {"Ask Mo.", "Ada\r"},
      {"Member's code for Ada", code + '\r'},
      {"1 of 1 try left", "a"},
      {"Who will you be?", "a"},
      {"played for the event Cup", "#quit\ryes\r"},
      {"You have given up.", " "},
      {"no tries left", "e"},
      {"No tries left.", "\t\r"}};
  for (const auto& [text, keys] : steps) {
    ASSERT_TRUE(ada.shows(text));
    ada.type(keys);
  }
  ASSERT_TRUE(ada.shows("Ada (you)"));
  ada.type("p");
  EXPECT_TRUE(ada.shows("Gave up on level 1 [event]"));

  EXPECT_THAT(run({"events"}), ContainsRegex("cup +Cup +Ends in [23] hours.*; no tries left"));
  EXPECT_THAT(run({"events", "cup"}), ContainsRegex("1  Ada \\(you\\)"));
  EXPECT_THAT(run({"profile"}), AllOf(HasSubstr("Ada: 1 game since"), HasSubstr("[event cup]")));
}

TEST_F(ClubMember, IsAskedBeforeJoiningAFriendUsesATry) {
  admin({"create-event", "Cup", "--for", "3h", "--tries", "2", "--party-size", "2"});
  for (const char* name : {"Bo", "Ada"}) run({"login", "--name", name, "--code", reserve(name)});
  run({"pipe", "--name", "Bo"}, 0, R"({"play":{"world":"den","kind":"OPEN","event":"cup"}})");

  const Arguments join{"play",    server.address, "--name", "Ada",
                       "--world", "den",          "--role", "rogue"};
  {
    TerminalClient ada(member, join);
    ASSERT_TRUE(ada.shows("Use a try, and join"));
    ada.type("\r");
    ASSERT_TRUE(ada.shows("New game"));
  }
  EXPECT_THAT(run({"events"}), HasSubstr("2 of 2 tries left"));

  TerminalClient ada(member, join);
  ASSERT_TRUE(ada.shows("Use a try, and join"));
  ada.type("y");
  ASSERT_TRUE(ada.shows("played for the event Cup"));
  EXPECT_THAT(run({"events"}), HasSubstr("your hero waits"));
}

TEST_F(ClubMember, IsToldOnTheCommandLineHowToGetIn) {
  for (const char* command : {"scores", "profile", "events"})
    EXPECT_THAT(run({command}, 1), AllOf(HasSubstr("only to its members"), HasSubstr("Ask Mo.")));
  EXPECT_THAT(run({"pipe", "--name", "Ada"}, 1),
              AllOf(HasSubstr("The host says"), Not(HasSubstr("login"))));
  const std::string code = reserve("Ada");
  EXPECT_THAT(run({"pipe", "--name", "Ada"}, 1),
              HasSubstr("warren login " + server.address + " --name Ada --code CODE"));
  run({"login", "--name", "Ada", "--code", code});
  EXPECT_THAT(run({"scores"}), HasSubstr("No such game"));
  EXPECT_THAT(run({"pipe", "--name", "Ada"}, 0, "{\"getProfile\":{}}\n{\"listEvents\":{}}\n"),
              AllOf(HasSubstr("achievements"), HasSubstr("weekly")));
}

TEST_F(ClubMember, KeepsTheirKeyThroughARename) {
  run({"login", "--name", "Ada", "--code", reserve("Ada")});
  admin({"rename", "Ada", "Adele"});
  EXPECT_THAT(run({"profile"}), HasSubstr("Adele:"));
  EXPECT_THAT(run({"keys", "--name", "Adele"}), HasSubstr("(this machine)"));
}

TEST_F(ClubMember, HasTheirBotRankedApart) {
  run({"login", "--name", "Cog", "--code", reserve("Cog")});
  run({"bot", "--name", "Cog", "--moves", "1", "--quest", "short"});
  run({"pipe", "--name", "Cog"}, 0,
      "{\"play\":{\"world\":\"Cog\"}}\n{\"command\":{\"abandon\":{}}}\n");
  EXPECT_THAT(run({"scores", "--table", "solo", "--quest", "short"}), Not(HasSubstr("Cog")));
  EXPECT_THAT(run({"scores", "--table", "solo", "--quest", "short", "--bots"}),
              HasSubstr("Cog [bot]"));
}

}  // namespace
}  // namespace warren
