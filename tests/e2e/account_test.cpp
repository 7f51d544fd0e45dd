// One name on two machines, each with a home of its own.
#include <regex>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "rig/console.hpp"

namespace warren {
namespace {

using testing::HasSubstr;
using testing::Not;

class Machines : public testing::Test {
 protected:
  Machines() { run(desk, {"pipe"}, 0); }

  // All that it prints.
  std::string run(Home& home, Arguments arguments, int exit_code, const std::string& input = "") {
    arguments.insert(arguments.begin(), WARREN_CLIENT);
    arguments.insert(arguments.end(), {server.address, "--name", "Ada"});
    Process process(home, arguments, input);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  static std::string first_match(const std::string& text, const char* pattern) {
    std::smatch match;
    EXPECT_TRUE(std::regex_search(text, match, std::regex(pattern))) << text;
    return match.str(1);
  }

  // The log, and every file of the server's.
  [[nodiscard]] std::string all_that_is_kept() const {
    std::string kept = server.errors();
    for (const auto& file :
         std::filesystem::directory_iterator(host.path() / ".local/share/warren"))
      if (file.is_regular_file()) kept += read_file(file).value();
    return kept;
  }

  Home host;
  Home desk;
  Home laptop;
  Server server{host};
};

TEST_F(Machines, ACodeAddsOneWhoseKeyCanBeRevokedInMidGame) {
  EXPECT_THAT(run(laptop, {"bot"}, 1), HasSubstr("warren login"));
  const std::string code = first_match(run(desk, {"code"}, 0), "--code (\\S+)");
  EXPECT_THAT(run(laptop, {"login", "--code", code, "--label", "laptop"}, 0),
              HasSubstr("can now play as Ada"));
  EXPECT_THAT(run(laptop, {"login", "--code", code}, 1), HasSubstr("wrong, used or out of date"));

  Console console(laptop,
                  {"play", server.address, "--name", "Ada", "--world", "w", "--role", "rogue"});
  ASSERT_TRUE(console.shows("T:1"));
  const std::string id = first_match(run(desk, {"keys"}, 0), "\n(\\w+) .* laptop\n");
  EXPECT_THAT(run(desk, {"keys", "--revoke", id}, 0), Not(HasSubstr("laptop")));
  EXPECT_EQ(console.exit_code(), 1);
  EXPECT_THAT(console.process().errors(), HasSubstr("has been revoked"));
  EXPECT_THAT(all_that_is_kept(), Not(HasSubstr(code)));
}

TEST_F(Machines, APasswordIsNeitherShownNorKept) {
  Console console(desk, {"password", server.address, "--name", "Ada"});
  for (const char* question : {"A new password", "again"}) {
    ASSERT_TRUE(
        eventually([&] { return console.process().errors().find(question) != std::string::npos; }));
    console.type("open sésame\r");
  }
  EXPECT_EQ(console.exit_code(), 0);
  ASSERT_TRUE(console.shows("The password is set"));
  EXPECT_THAT(console.screen(), Not(HasSubstr("open")));

  EXPECT_THAT(run(laptop, {"login"}, 1, "open barley\n"), HasSubstr("password is wrong"));
  run(laptop, {"login"}, 0, "open sésame\r\n");
  EXPECT_THAT(run(laptop, {"keys"}, 0), HasSubstr("Ada has a password"));

  const std::string key = read_file(laptop.path() / ".local/state/warren/servers" /
                                    ("localhost_" + server.port) / "keys" / to_hex("ada"))
                              .value();
  for (const std::string& secret :
       {std::string("open s"), std::string("barley"), key, to_hex(key)}) {
    EXPECT_EQ(all_that_is_kept().find(secret), std::string::npos);
  }
}

TEST_F(Machines, OneWithNoKeyIsToldWhatToDo) {
  EXPECT_THAT(run(laptop, {"code"}, 2), HasSubstr("has no key to the name Ada"));
  EXPECT_THAT(run(desk, {"password"}, 2, "short\n"), HasSubstr("8 characters"));
  EXPECT_THAT(run(desk, {"password"}, 2), HasSubstr("no password was given"));
}

}  // namespace
}  // namespace warren
