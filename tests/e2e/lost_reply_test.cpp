// A reply that is lost after the server has acted costs a player neither a key nor a code.
#include <regex>

#include <gmock/gmock.h>

#include "support/client/lossy_proxy.hpp"
#include "support/programs/process.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

class LostReplies : public testing::Test {
 protected:
  void lose_reply_to(LossyProxy::Filter is_chosen) {
    proxy.emplace(server.port, std::move(is_chosen));
    run(desktop, {"pipe"}, 0);
  }

  // Loses the reply to a login, and returns the code that it has spent.
  std::string lose_a_login() {
    lose_reply_to([](const v1::ClientMessage& request) { return request.sign_in().has_code(); });
    std::string code = found_in(run(desktop, {"code"}, 0), "--code (\\S+)");
    EXPECT_THAT(run(laptop, {"login", "--code", code}, 1), HasSubstr("try the same again"));
    EXPECT_TRUE(proxy->has_lost_a_reply());
    return code;
  }

  // Runs the client through the proxy, and returns all that it prints.
  std::string run(TempHome& home, Arguments arguments, int exit_code) {
    arguments.insert(arguments.begin(), WARREN_CLIENT);
    arguments.insert(arguments.end(), {proxy->address, "--plain", "--name", "Ada"});
    Process process(home, arguments);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  static std::string found_in(const std::string& text, const char* pattern) {
    std::smatch match;
    EXPECT_TRUE(std::regex_search(text, match, std::regex(pattern))) << text;
    return match.str(1);
  }

  TempHome server_home;
  TempHome desktop;
  TempHome laptop;
  Server server{server_home, {"--plain"}};
  std::optional<LossyProxy> proxy;
};

TEST_F(LostReplies, TheSameLoginSucceedsWhenItIsRepeated) {
  const std::string code = lose_a_login();
  EXPECT_THAT(run(laptop, {"login", "--code", code}, 0), HasSubstr("can now play as Ada"));
  EXPECT_THAT(run(laptop, {"login", "--code", code}, 1), HasSubstr("wrong, used"));
  EXPECT_THAT(run(laptop, {"keys"}, 0), HasSubstr("(this machine)"));
}

TEST_F(LostReplies, ALoginThatIsNotRepeatedStillLeavesAWorkingKey) {
  lose_a_login();
  EXPECT_THAT(run(laptop, {"pipe"}, 0), HasSubstr("Ada"));
  EXPECT_THAT(run(laptop, {"keys"}, 0), HasSubstr("(this machine)"));
}

TEST_F(LostReplies, APendingKeyThatHasBeenRevokedIsNotAddedAgain) {
  lose_a_login();
  const std::string id = found_in(run(desktop, {"keys"}, 0), "\n(\\w+) .* UTC *\n");
  run(desktop, {"keys", "--revoke", id}, 0);
  run(laptop, {"login", "--code", found_in(run(desktop, {"code"}, 0), "--code (\\S+)")}, 0);
  EXPECT_THAT(run(laptop, {"keys"}, 0), testing::Not(HasSubstr(id)));
}

TEST_F(LostReplies, ANewRecoveryCodeIsShownOnceTheOldOneMayBeGone) {
  lose_reply_to([](const v1::ClientMessage& request) { return request.has_revoke_key(); });
  run(desktop, {"recovery"}, 0);
  const std::string text = run(desktop, {"recovery"}, 0);
  EXPECT_THAT(text, HasSubstr("An earlier code may still work"));
  run(laptop, {"login", "--code", found_in(text, R"(((\w{4}-){6}\w{4}))")}, 0);
}

}  // namespace
}  // namespace warren
