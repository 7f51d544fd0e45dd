// Which heroes of a party are ranked, and which have won.
#include <gmock/gmock.h>

#include "support/game/scene.hpp"
#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

class PartyScores : public PartyFixture {
 protected:
  // A stands on the way out, and on the relic.
  void start(const std::string& map) {
    server.logs.emplace();
    game::Scene scene(map, "hero.A = { under = '<', floor = ['amulet_of_yendor'] }");
    serve_world(server, scene.world());
  }

  void win() {
    FakeClient& a = server.player("A");
    command(a, "action { pick_up { letter: 'a' } }");
    command(a, "action { up {} }");
    ASSERT_EQ(a.view.ending.kind, EndingKind::won);
  }
};

TEST_F(PartyScores, AVisitorNeitherWinsNorMovesTheWinnerToThePartyTable) {
  start("#A..#");
  const FakeClient& visitor = server.player("Vi");
  win();
  EXPECT_EQ(visitor.view.ending.kind, EndingKind::absent);
  EXPECT_THAT(names_in("table: SOLO"), ElementsAre("A"));
  EXPECT_THAT(names_in("table: PARTY"), IsEmpty());
  for (const auto& entry :
       ask(server.connect(), "list_scores { table: RECENT }").score_list().entries())
    EXPECT_EQ(entry.won(), entry.name() == "A");
  EXPECT_THAT((*server.logs)[store::GameLog::xlogfile],
              Contains(AllOf(HasSubstr("name=Vi\tdeath=escaped"), HasSubstr("achieve=0x0"),
                             HasSubstr("flags=0x2"))));
  EXPECT_THAT((*server.logs)[store::GameLog::livelog], Not(Contains(HasSubstr("name=Vi"))));
}

TEST_F(PartyScores, OnlyThoseWhoSawItThroughAreRanked) {
  start("#ABCD#");
  command(server.player("B"), "abandon {}");
  govern(server.player("A"), "remove: 'C'");
  win();
  EXPECT_THAT(names_in("table: PARTY"), UnorderedElementsAre("A", "D"));
  EXPECT_THAT(names_in("table: RECENT"), UnorderedElementsAre("A", "B", "C", "D"));
}

}  // namespace
}  // namespace warren::service
