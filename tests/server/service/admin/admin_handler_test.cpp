// Admin requests, and who may register.
#include "service/admin/admin_handler.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class AdminRequests : public testing::Test {
 protected:
  // Sends an admin request. Returns the lines of the reply, or the reason for the refusal.
  std::string admin_request(const std::string& text) {
    v1::AdminRequest parsed;
    EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &parsed));
    const auto admin = server.dial();
    handle_admin_request(parsed, {admin}, server.lobby(), server.accounts());
    server.settle();
    EXPECT_EQ(admin->heard.size(), 1U);
    if (admin->last().has_refusal())
      return v1::Refusal::Reason_Name(admin->last().refusal().reason());
    return fmt::format("{}", fmt::join(admin->last().summary().lines(), "\n"));
  }

  // Returns the name that was signed in, or the text of the refusal.
  std::string sign_in(const std::string& name, char key = 'k', const std::string& code = "") {
    const v1::ServerMessage& reply =
        ask(server, server.connect(),
            fmt::format("sign_in {{ name: '{}' key: '{}' {} }}", name, std::string(32, key),
                        code.empty() ? "" : "code: '" + code + "'"));
    return reply.signed_in().name() + reply.refusal().text();
  }

  static std::string code_in(const std::string& reply) {
    return reply.substr(reply.rfind(' ') + 1);
  }

  TestServer server;
  FakeClient& ada = server.player("Ada", "caves");
  FakeClient& bo = server.player("Bo", "caves");
};

TEST_F(AdminRequests, WhoListsWhatEachConnectionIsDoing) {
  server.watcher("Ada");
  bo.hang_up();
  server.settle();
  EXPECT_THAT(admin_request("who {}"),
              AllOf(testing::ContainsRegex("Ada .* playing caves"), HasSubstr("watching caves"),
                    testing::Not(HasSubstr("Bo"))));
}

TEST_F(AdminRequests, AKickDoesNotLastAndSaysWhy) {
  EXPECT_EQ(admin_request("kick { name: 'ADA' reason: 'manners' }"), "Closed 1 connection.");
  EXPECT_THAT(ada.last().goodbye().text(), HasSubstr("manners"));
  EXPECT_TRUE(bo.is_connected());
  EXPECT_EQ(admin_request("kick { name: 'Ada' }"), "NOT_FOUND");
  EXPECT_EQ(sign_in("Ada"), "Ada");
}

TEST_F(AdminRequests, AnAnnouncementReachesPlayersAndWatchers) {
  const FakeClient& watcher = server.watcher("Ada");
  admin_request("announce: 'Back in five'");
  EXPECT_THAT(bo.chat(), ElementsAre("(host): Back in five"));
  EXPECT_THAT(watcher.chat(), ElementsAre("(host): Back in five"));
}

TEST_F(AdminRequests, ABanOnANameOutlastsARestartButNotItsTerm) {
  admin_request("impose { name: 'ada' seconds: 60 reason: 'spam' }");
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::BANNED);
  server.crash();
  EXPECT_THAT(sign_in("ADA"), AllOf(HasSubstr("banned that name until"), HasSubstr("spam")));
  server.wait(60);
  EXPECT_EQ(sign_in("Ada"), "Ada");
  EXPECT_EQ(admin_request("list_sanctions {}"), "Nobody is banned or muted.");
}

TEST_F(AdminRequests, ANameThatNobodyHasIsNeitherBannedNorMuted) {
  EXPECT_EQ(admin_request("impose { name: 'Adda' }"), "NOT_FOUND");
  EXPECT_EQ(admin_request("impose { name: 'Adda' mutes: true }"), "NOT_FOUND");
  EXPECT_EQ(admin_request("list_sanctions {}"), "Nobody is banned or muted.");
}

TEST_F(AdminRequests, ABanOnARangeKeepsOutJustThatUntilItIsLifted) {
  const FakeClient& inside = server.connect("192.0.2.9");
  admin_request("impose { range: '192.0.2.0/24' }");
  admin_request("impose { range: '2001:db8::7' }");
  EXPECT_FALSE(inside.is_connected());
  EXPECT_FALSE(server.connect("192.0.2.200").is_connected());
  EXPECT_FALSE(server.connect("2001:db8::/64").is_connected());
  EXPECT_TRUE(server.connect("192.0.3.1").is_connected());
  admin_request("lift { range: '192.0.2.0/24' }");
  EXPECT_TRUE(server.connect("192.0.2.200").is_connected());
  EXPECT_EQ(admin_request("lift { range: '192.0.2.0/24' }"), "NOT_FOUND");
  EXPECT_EQ(admin_request("impose { range: '192.0.2.0/99' }"), "BAD_REQUEST");
}

TEST_F(AdminRequests, TheMutedPlayOnAndAreNotHeard) {
  admin_request("impose { mutes: true name: 'Ada' }");
  EXPECT_THAT(ask(server, ada, "say { text: 'one' }").refusal().text(), HasSubstr("muted you"));
  EXPECT_TRUE(ask(server, ada, "command { action { wait {} } }").has_answer());
  admin_request("lift { mutes: true name: 'Ada' }");
  ask(server, ada, "say { text: 'two' }");
  EXPECT_THAT(bo.chat(), ElementsAre("Ada: two"));
}

TEST_F(AdminRequests, AResetKeepsTheNameAndItsHeroForWhoeverHasTheCode) {
  const std::string code = code_in(admin_request("reset: 'ada'"));
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::KEY_REVOKED);
  EXPECT_THAT(sign_in("Ada"), HasSubstr("is reserved"));
  EXPECT_EQ(sign_in("Ada", 'n', code), "Ada");
  EXPECT_THAT(sign_in("Ada", 'x', code), HasSubstr("wrong, used"));
  EXPECT_EQ(ask(server, server.signed_in("Ada", 'n'), "list_games {}").game_list().own_size(), 1);
  EXPECT_EQ(admin_request("reset: 'Nobody'"), "NOT_FOUND");
}

TEST_F(AdminRequests, ADeletedNameIsFreeAndLeavesItsHeirNothing) {
  EXPECT_THAT(admin_request("delete_account: 'ada'"), HasSubstr("Ada is deleted"));
  EXPECT_FALSE(ada.is_connected());
  EXPECT_TRUE(ask(server, bo, "command { action { wait {} } }").has_answer());
  FakeClient& heir = server.signed_in("Ada", 'n');
  EXPECT_EQ(ask(server, heir, "list_games {}").game_list().own_size(), 0);
  EXPECT_EQ(ask(server, heir, "list_scores { table: RECENT }").score_list().entries_size(), 0);
}

TEST_F(AdminRequests, ADeletedWorldSendsItsPlayersAwayAndFreesItsName) {
  const std::string ticket = ada.ticket;
  EXPECT_THAT(admin_request("delete_world: 'CAVES'"), HasSubstr("caves is deleted"));
  EXPECT_FALSE(ada.is_connected());
  EXPECT_EQ(admin_request("delete_world: 'caves'"), "NOT_FOUND");
  EXPECT_NE(server.player("Ada", "caves").ticket, ticket);
}

TEST_F(AdminRequests, RegistrationByCodeAsksOnlyNewNamesForIt) {
  server.settings.registration = settings::Registration::code;
  server.settings.registration_code = std::string("open sesame");
  EXPECT_EQ(sign_in("Ada"), "Ada");
  EXPECT_THAT(sign_in("Cy"), HasSubstr("needs a code"));
  EXPECT_THAT(sign_in("Cy", 'k', "open barley"), HasSubstr("not this server's code"));
  EXPECT_EQ(sign_in("Cy", 'k', "Open Sesame"), "Cy");
  EXPECT_THAT(sign_in("Ada", 'x', "open sesame"), HasSubstr("wrong, used"));
}

TEST_F(AdminRequests, WhereRegistrationIsClosedOnlyTheHostMakesNames) {
  server.settings.registration = settings::Registration::closed;
  EXPECT_THAT(sign_in("Cy"), HasSubstr("takes no new names"));
  EXPECT_EQ(sign_in("cy", 'k', code_in(admin_request("reserve: 'Cy'"))), "Cy");
  EXPECT_EQ(admin_request("reserve: 'Ada'"), "NAME_TAKEN");
}

}  // namespace
}  // namespace warren::service
