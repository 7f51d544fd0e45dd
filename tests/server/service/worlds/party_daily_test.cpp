// Today's dungeon for parties.
#include <gmock/gmock.h>

#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* party_daily = "kind: PRIVATE party_daily: true";

using PartyDaily = PartyFixture;

TEST_F(PartyDaily, IsTheSameForEveryPartyAndIsNotTheSoloDungeon) {
  const v1::Charter charter = charter_of(play("Ada", party_daily));
  EXPECT_EQ(charter.day(), "2030-01-01");
  EXPECT_EQ(charter.quest(), "short");
  play("Bo", party_daily);
  EXPECT_EQ(server.world("Ada").dungeon_seed, server.world("Bo").dungeon_seed);
  EXPECT_EQ(refusal_of("Ada", "kind: DAILY"), "");
  EXPECT_NE(server.world("Ada").dungeon_seed, server.world("2030-01-01/Ada").dungeon_seed);
}

TEST_F(PartyDaily, FoundingOrJoiningSpendsTheOneTry) {
  const std::string adas = invited_by(play("Ada", party_daily));
  const std::string cys = invited_by(play("Cy", party_daily));
  EXPECT_THAT(refusal_of("Bo", "world: 'Ada'"), HasSubstr("is private"));
  EXPECT_EQ(refusal_of("Bo", adas), "") << "a refusal spends nothing";
  server.crash();
  for (const char* name : {"Ada", "Bo"}) {
    EXPECT_THAT(refusal_of(name, party_daily), HasSubstr("had your try")) << name;
    EXPECT_THAT(refusal_of(name, cys), HasSubstr("had your try")) << name;
  }
  EXPECT_EQ(command(play("Bo", adas), "abandon {}"), "DONE");
  EXPECT_THAT(refusal_of("Bo", adas), HasSubstr("had your try"));
}

TEST_F(PartyDaily, TwoConnectionsAtOnceGetOneTry) {
  FakeClient& one = server.signed_in("Ada");
  FakeClient& other = server.signed_in("Ada");
  one.say(fmt::format("play {{ world: 'one' {} }}", party_daily));
  other.say(fmt::format("play {{ world: 'other' {} }}", party_daily));
  server.settle();
  EXPECT_EQ(own_worlds_of("Ada"), 1);
}

TEST_F(PartyDaily, AfterItsDayItsPlayersGoOnButNobodyJoins) {
  const std::string invite = invited_by(play("Ada", party_daily));
  server.wait(86'400);
  EXPECT_THAT(refusal_of("Bo", invite), HasSubstr("nobody joins it after that day"));
  EXPECT_EQ(refusal_of("Ada", invite), "");
  EXPECT_EQ(charter_of(play("Ada", party_daily)).day(), "2030-01-02");
}

TEST_F(PartyDaily, HasATableOfItsOwn) {
  command(play("Ada", party_daily), "abandon {}");
  EXPECT_THAT(names_in("table: PARTY_DAILY"), ElementsAre("Ada"));
  for (const char* table : {"table: SOLO quest: 'short'", "table: PARTY quest: 'short'",
                            "table: DAILY", "table: PARTY_DAILY day: '2030-01-02'"})
    EXPECT_THAT(names_in(table), IsEmpty()) << table;
  EXPECT_EQ(ask(server.connect(), "list_scores { table: PARTY_DAILY }").score_list().day(),
            "2030-01-01");
}

TEST_F(PartyDaily, TakesNoOtherChoices) {
  for (const char* choice :
       {"seed: '1'", "quest: 'classic'", "challenges: 'gentle'", "companions: ''"}) {
    EXPECT_EQ(play("Ada", fmt::format("{} {}", party_daily, choice))
                  .last()
                  .refusal()
                  .text()
                  .find("Today's"),
              0U)
        << choice;
  }
  EXPECT_THAT(refusal_of("Ada", "kind: OPEN party_daily: true"), HasSubstr("PRIVATE"));
}

}  // namespace
}  // namespace warren::service
