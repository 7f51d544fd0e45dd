// One name on two machines, each with a home of its own.
#include <regex>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "support/programs/terminal_client.hpp"
#include "transport/shared_secret.hpp"

namespace warren {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* recovery_code = R"(((\w{4}-){6}\w{4}))";

class TwoMachines : public testing::Test {
 protected:
  TwoMachines() { run(desktop, {"pipe"}, 0); }

  // Runs the client, and returns all that it prints.
  std::string run(TempHome& home, Arguments arguments, int exit_code,
                  const std::string& input = "") {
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

  static std::filesystem::path key_file(const TempHome& home) {
    const std::filesystem::directory_iterator only(home.path() / ".local/state/warren/identities");
    return only->path() / "keys" / to_hex("ada");
  }

  // Returns the server's log and the contents of all its files.
  [[nodiscard]] std::string all_that_is_kept() const {
    std::string kept = server.errors();
    for (const auto& file :
         std::filesystem::directory_iterator(server_home.path() / ".local/share/warren"))
      if (file.is_regular_file()) kept += read_file(file).value();
    return kept;
  }

  TempHome server_home;
  TempHome desktop;
  TempHome laptop;
  Server server{server_home};
};

TEST_F(TwoMachines, ACodeAddsAMachineWhoseKeyCanBeRevokedInMidGame) {
  EXPECT_THAT(run(laptop, {"bot"}, 1), HasSubstr("warren login"));
  const std::string code = first_match(run(desktop, {"code"}, 0), "--code (\\S+)");
  EXPECT_THAT(run(laptop, {"login", "--code", code, "--label", "laptop"}, 0),
              HasSubstr("can now play as Ada"));
  EXPECT_THAT(run(laptop, {"login", "--code", code}, 1), HasSubstr("wrong, used or out of date"));

  TerminalClient console(
      laptop, {"play", server.address, "--name", "Ada", "--world", "w", "--role", "rogue"});
  ASSERT_TRUE(console.shows("T:1"));
  const std::string id = first_match(run(desktop, {"keys"}, 0), "\n(\\w+) .* laptop\n");
  EXPECT_THAT(run(desktop, {"keys", "--revoke", id}, 0), Not(HasSubstr("laptop")));
  EXPECT_EQ(console.exit_code(), 1);
  EXPECT_THAT(console.process().errors(), HasSubstr("has been revoked"));
  EXPECT_THAT(all_that_is_kept(), Not(HasSubstr(code)));
}

TEST_F(TwoMachines, APipeWhoseNameIsTakenFailsAndIsToldOnlyOfProofsThatExist) {
  EXPECT_THAT(run(laptop, {"pipe"}, 1),
              testing::AllOf(HasSubstr("the sign-in was refused"), HasSubstr("warren code"),
                             HasSubstr("recovery code"), Not(HasSubstr("password"))));
  run(desktop, {"password"}, 0, "open sesame\n");
  EXPECT_THAT(run(laptop, {"pipe"}, 1), HasSubstr("its password"));
}

TEST_F(TwoMachines, AnAddressMayBePastedWithItsCommandAndPunctuation) {
  Process pipe(desktop,
               {WARREN_CLIENT, "pipe", "Warren play <" + server.address + "/>.", "--name", "Ada"});
  EXPECT_EQ(pipe.exit_code(), 0) << pipe.errors();
  EXPECT_THAT(pipe.out(), HasSubstr("Ada"));
}

TEST_F(TwoMachines, APasswordIsNeitherShownNorKept) {
  TerminalClient console(desktop, {"password", server.address, "--name", "Ada"});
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

  const std::string key = read_file(key_file(laptop)).value();
  for (const std::string& secret :
       {std::string("open s"), std::string("barley"), key, to_hex(key)}) {
    EXPECT_EQ(all_that_is_kept().find(secret), std::string::npos);
  }
}

TEST_F(TwoMachines, ARecoveryCodeBringsANameBackUntilItIsReplacedOrRevoked) {
  const std::string first = first_match(run(desktop, {"recovery"}, 0), recovery_code);
  const std::string code = first_match(run(desktop, {"recovery"}, 0), recovery_code);
  EXPECT_THAT(run(laptop, {"login", "--code", first}, 1), HasSubstr("revoked or replaced"));
  std::string mistyped = code;
  mistyped[0] = code[0] == 'a' ? 'b' : 'a';
  EXPECT_THAT(run(laptop, {"login"}, 2, mistyped + '\n'), HasSubstr("has a mistake in it"));

  EXPECT_THAT(run(laptop, {"login"}, 0, code + '\n'), HasSubstr("can now play as Ada"));
  TempHome third;
  run(third, {"login", "--code", code}, 0);
  EXPECT_THAT(all_that_is_kept(), Not(HasSubstr(code)));

  const std::string id = first_match(run(laptop, {"keys"}, 0), "\n(\\w+) .* recovery code\n");
  EXPECT_THAT(run(laptop, {"keys", "--revoke", id}, 0), Not(HasSubstr("recovery code")));
  run(third, {"login", "--code", code}, 1);
}

// Players keep their codes for years, so the way from a code to its key must never change.
TEST_F(TwoMachines, ARecoveryCodeStandsForTheKeyThatTheProtocolDescribes) {
  const std::string code = first_match(run(desktop, {"recovery"}, 0), recovery_code);
  write_private_file(key_file(desktop), transport::hmac(code, "recovery key ada"),
                     IfPresent::replace);
  EXPECT_THAT(run(desktop, {"keys"}, 0), HasSubstr("recovery code (this machine)"));
}

TEST_F(TwoMachines, ARecoveryCodeWithAMistypedNameRegistersNothing) {
  const std::string code = first_match(run(desktop, {"recovery"}, 0), recovery_code);
  Process login(laptop, {WARREN_CLIENT, "login", server.address, "--name", "Adda", "--code", code});
  EXPECT_EQ(login.exit_code(), 1);
  EXPECT_THAT(server.errors(), Not(HasSubstr("Adda registers")));
}

TEST_F(TwoMachines, ARecoveryCodeIsOfferedOnceForANameButNotOnOnesOwnServer) {
  const auto farewell = [&](TempHome& home, const std::string& name) {
    TerminalClient console(
        home, {"play", server.address, "--name", name, "--world", name, "--role", "rogue"});
    EXPECT_TRUE(console.shows("Dlvl:1"));
    console.type("S");
    EXPECT_EQ(console.exit_code(), 0);
    EXPECT_TRUE(console.shows("Saved."));
    return console.screen();
  };
  EXPECT_THAT(farewell(desktop, "Ada"),
              HasSubstr("warren recovery " + server.address + " --name Ada"));
  EXPECT_THAT(farewell(desktop, "Ada"), Not(HasSubstr("recovery")));
  EXPECT_THAT(farewell(desktop, "Bo"), HasSubstr("warren recovery"));
  EXPECT_THAT(farewell(server_home, "Cy"), Not(HasSubstr("recovery")));
}

TEST_F(TwoMachines, AMachineWithNoKeyIsToldWhatToDo) {
  EXPECT_THAT(run(laptop, {"code"}, 2), HasSubstr("has no key to the name Ada"));
  EXPECT_THAT(run(desktop, {"password"}, 2, "short\n"), HasSubstr("8 characters"));
  EXPECT_THAT(run(desktop, {"password"}, 2), HasSubstr("no password was given"));
}

}  // namespace
}  // namespace warren
