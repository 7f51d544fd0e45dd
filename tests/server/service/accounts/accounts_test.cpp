// Keys, passwords and codes.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "service/accounts/secrets.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class SigningIn : public testing::Test {
 protected:
  const v1::ServerMessage& ask(FakeClient& client, const std::string& request) {
    client.say(request);
    server.settle();
    return client.last();
  }

  static std::string sign_in(char key, const std::string& proof) {
    return fmt::format("sign_in {{ name: 'ada' key: '{}' {} }}", std::string(32, key), proof);
  }

  // Returns "Ada" if the sign-in succeeds, or else the reason for the refusal.
  std::string log_in(char key, const std::string& proof, const std::string& address = "away") {
    const v1::ServerMessage& reply = ask(server.connect(address), sign_in(key, proof));
    return reply.has_signed_in() ? reply.signed_in().name()
                                 : v1::Refusal::Reason_Name(reply.refusal().reason());
  }

  std::string new_code() {
    return fmt::format("code: '{}'", ask(ada, "make_code {}").code().code());
  }

  TestServer server;
  FakeClient& ada = server.signed_in("Ada", 'a');
};

TEST_F(SigningIn, ANameOutlastsARestart) {
  server.crash();
  EXPECT_EQ(log_in('b', ""), "NAME_TAKEN");
  EXPECT_EQ(log_in('a', ""), "Ada");
}

TEST_F(SigningIn, OfTwoWhoAskForANameAtOnceOneGetsIt) {
  FakeClient& one = server.connect();
  FakeClient& other = server.connect();
  one.say(fmt::format("sign_in {{ name: 'Straße' key: '{}' }}", std::string(32, '1')));
  other.say(fmt::format("sign_in {{ name: 'STRASSE' key: '{}' }}", std::string(32, '2')));
  server.settle();
  EXPECT_NE(one.last().has_signed_in(), other.last().has_signed_in());
}

TEST_F(SigningIn, APasswordAddsAKeyHoweverItsAccentsAreSpelt) {
  EXPECT_EQ(log_in('b', "password: 'crème brûlée'"), "WRONG_PROOF");
  EXPECT_TRUE(ask(ada, "set_password { password: 'crème brûlée' }").key_list().has_password());
  EXPECT_EQ(log_in('b', "password: 'Crème brûlée'"), "WRONG_PROOF");
  EXPECT_EQ(log_in('b', "password: 'cre\u0300me bru\u0302le\u0301e'"), "Ada");
  EXPECT_EQ(log_in('b', ""), "Ada");

  EXPECT_FALSE(ask(ada, "set_password {}").key_list().has_password());
  EXPECT_EQ(log_in('c', "password: 'crème brûlée'"), "WRONG_PROOF");
  EXPECT_EQ(log_in('c', "password: ''"), "WRONG_PROOF");
}

TEST_F(SigningIn, ABadPasswordIsExplained) {
  EXPECT_THAT(ask(ada, "set_password { password: 'ééééééé' }").refusal().text(),
              HasSubstr("8 characters"));
  EXPECT_THAT(ask(ada, R"(set_password { password: 'long enough\000' })").refusal().text(),
              HasSubstr("printed"));
  EXPECT_THAT(ask(ada, fmt::format("set_password {{ password: '{}' }}", std::string(201, 'x')))
                  .refusal()
                  .text(),
              HasSubstr("200 bytes"));
  EXPECT_EQ(ask(server.connect(), "set_password { password: 'long enough' }").refusal().reason(),
            v1::Refusal::NOT_SIGNED_IN);
}

TEST_F(SigningIn, GuessesAtAPasswordAreSlowedFromAnywhereButKeysAndCodesStillWork) {
  ask(ada, "set_password { password: 'the right one' }");
  for (int i = 0; i < 5; ++i)
    EXPECT_EQ(log_in('b', "password: 'wrong'", std::to_string(i)), "WRONG_PROOF");
  EXPECT_EQ(log_in('b', "password: 'the right one'"), "TOO_FAST");
  EXPECT_EQ(log_in('a', ""), "Ada");
  EXPECT_EQ(log_in('c', new_code()), "Ada");
  server.wait(60);
  EXPECT_EQ(log_in('b', "password: 'the right one'"), "Ada");
}

TEST_F(SigningIn, GuessesFromOneAddressAreSlowed) {
  const std::string code = new_code();
  for (int i = 0; i < 20; ++i) EXPECT_EQ(log_in('b', "code: 'guess'"), "WRONG_PROOF");
  EXPECT_EQ(log_in('b', code), "TOO_FAST");
  EXPECT_EQ(log_in('b', code, "elsewhere"), "Ada");
}

TEST_F(SigningIn, ACodeWorksOnceEvenForTwoAtOnce) {
  const std::string code = new_code();
  FakeClient& one = server.connect();
  FakeClient& other = server.connect();
  one.say(sign_in('b', code));
  other.say(sign_in('c', code));
  server.settle();
  EXPECT_NE(one.last().has_signed_in(), other.last().has_signed_in());
  EXPECT_EQ(log_in('d', code), "WRONG_PROOF");
  EXPECT_EQ(log_in('d', "code: ''"), "WRONG_PROOF");
}

TEST_F(SigningIn, ACodeLastsTenMinutesOrUntilTheNext) {
  const std::string first = new_code();
  const std::string second = new_code();
  server.wait(599);
  EXPECT_EQ(log_in('b', first), "WRONG_PROOF");
  EXPECT_EQ(log_in('b', second), "Ada");
  const std::string third = new_code();
  server.wait(600);
  EXPECT_EQ(log_in('c', third), "WRONG_PROOF");
}

TEST(Codes, AreReadAsPeopleCopyThem) {
  EXPECT_EQ(hash_code("0K1M-9QXA-2B4D"), hash_code(" okLm 9qxa 2b4d"));
  EXPECT_NE(hash_code("0K1M-9QXA-2B4D"), hash_code("0K1M-9QXA-2B4E"));
}

TEST_F(SigningIn, AProofNeverRegistersAName) {
  const std::string request =
      fmt::format("sign_in {{ name: 'Adda' key: '{}' code: 'x' }}", std::string(32, 'b'));
  EXPECT_EQ(ask(server.connect(), request).refusal().reason(), v1::Refusal::NOT_FOUND);
  EXPECT_TRUE(server.signed_in("Adda", 'c').last().has_signed_in());
}

TEST_F(SigningIn, RevokingAKeyEndsItsConnectionsAndItsCode) {
  ASSERT_EQ(log_in('k', new_code() + R"( label: 'lap\033top')"), "Ada");
  FakeClient& laptop = server.player("Ada");
  const std::string code = fmt::format("code: '{}'", ask(laptop, "make_code {}").code().code());
  const v1::KeyList list = ask(ada, "list_keys {}").key_list();
  ASSERT_EQ(list.keys_size(), 2);
  EXPECT_TRUE(list.keys(0).in_use());
  EXPECT_EQ(list.keys(1).label(), "lap?top");

  const auto revoke = [&](const std::string& id) {
    return ask(ada, fmt::format("revoke_key {{ id: '{}' }}", id));
  };
  EXPECT_THAT(revoke(list.keys(0).id()).refusal().text(), HasSubstr("the one in use"));
  EXPECT_EQ(revoke("none").refusal().reason(), v1::Refusal::NOT_FOUND);
  EXPECT_EQ(revoke(list.keys(1).id()).key_list().keys_size(), 1);
  EXPECT_EQ(laptop.last().goodbye().reason(), v1::Goodbye::KEY_REVOKED);
  EXPECT_EQ(log_in('k', ""), "NAME_TAKEN");
  EXPECT_EQ(log_in('k', code), "WRONG_PROOF");
}

TEST_F(SigningIn, TakingAnotherNameLeavesTheHero) {
  ask(ada, "play { world: 'w' }");
  ask(ada, fmt::format("sign_in {{ name: 'Eve' key: '{}' }}", std::string(32, 'e')));
  EXPECT_EQ(ask(ada, "command { action { wait {} } }").refusal().reason(),
            v1::Refusal::NOT_PLAYING);
}

TEST_F(SigningIn, AKeysLastUseIsNoted) {
  server.wait(7'200);
  const v1::KeyList::Key key = ask(server.signed_in("Ada", 'a'), "list_keys {}").key_list().keys(0);
  EXPECT_EQ(key.last_used() - key.added(), 7'200);
}

TEST_F(SigningIn, WhatIsStoredIsNoCredential) {
  ask(ada, "set_password { password: 'the right one' }");
  new_code();
  const store::Database::Row stored =
      server.store.database.query("SELECT hash, password_hash, code_hash FROM keys, accounts")
          .at(0);
  EXPECT_THAT(stored[1].bytes, StartsWith("$argon2id$"));
  EXPECT_EQ(log_in('b', fmt::format("password: '{}'", stored[1].bytes)), "WRONG_PROOF");

  v1::ClientMessage message;
  message.mutable_sign_in()->set_name("Ada");
  message.mutable_sign_in()->set_key(stored[0].bytes);
  FakeClient& thief = server.connect();
  thief.say(message);
  server.settle();
  EXPECT_EQ(thief.last().refusal().reason(), v1::Refusal::NAME_TAKEN);
}

}  // namespace
}  // namespace warren::service
