// Choosing a new world's quest and challenges, the scores by them, and levels in side branches.
#include "service/base/quests.hpp"

#include <utility>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "support/game/scene.hpp"
#include "support/proto_text.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class QuestChoices : public testing::Test {
 protected:
  FakeClient& play(const std::string& name, const std::string& how) {
    FakeClient& client = server.signed_in(name);
    ask(server, client, "play { " + how + " }");
    return client;
  }

  std::string refusal_of(const std::string& how) {
    return play("Ada", how).last().refusal().text();
  }

  // Plays a game to its end, and returns its score.
  std::int64_t finish(const std::string& name, const std::string& how) {
    FakeClient& client = play(name, how);
    ask(server, client, "command { abandon {} }");
    return client.view.ending.score;
  }

  template <class Message>
  static std::string keys_in(const Message& message) {
    return fmt::format("{} [{}]", message.quest(), fmt::join(message.challenges(), " "));
  }

  static std::string keys_told_to(const FakeClient& client) {
    for (const v1::ServerMessage& message : client.heard) {
      if (message.has_playing()) return keys_in(message.playing().charter());
    }
    return "refused: " + client.last().refusal().text();
  }

  v1::ServerMessage list_scores(const std::string& request) {
    return ask(server, server.connect(), "list_scores { " + request + " }");
  }

  std::vector<std::string> games_in(const std::string& request) {
    const v1::ScoreList list = list_scores(request).score_list();
    std::vector<std::string> games;
    for (const auto& entry : list.entries()) games.push_back(entry.name() + ' ' + keys_in(entry));
    return games;
  }

  TestServer server;
};

TEST_F(QuestChoices, WelcomeOffersTheShortQuestAndTheGentleSettingFirst) {
  const v1::Welcome welcome = server.connect().heard.at(0).welcome();
  ASSERT_EQ(welcome.quests_size(), 2);
  EXPECT_EQ(welcome.quests(0).key(), "short");
  EXPECT_EQ(welcome.quests(0).about(), server.content().quests.at("short").about);
  EXPECT_EQ(welcome.quests(1).key(), "classic");
  ASSERT_EQ(welcome.challenges_size(), std::ssize(server.content().challenges));
  EXPECT_EQ(welcome.challenges(0).key(), "gentle");
  EXPECT_EQ(welcome.challenges(0).score_percent(), 50);
}

TEST_F(QuestChoices, ARequestWithNoQuestGetsTheClassicOne) {
  EXPECT_EQ(keys_told_to(play("Ada", "world: 'w'")), "classic []");
}

TEST_F(QuestChoices, OrderRepeatsAndLetterCaseMakeNoDifference) {
  EXPECT_EQ(keys_told_to(
                play("Ada", "world: 'w' quest: 'Short' challenges: ['horde', 'famine', 'HORDE']")),
            "short [famine horde]");
  EXPECT_EQ(server.world().challenges.size(), 2U);
}

TEST_F(QuestChoices, AnUnknownKeyIsRefusedWithTheChoicesAndFoundsNothing) {
  EXPECT_EQ(refusal_of("world: 'w' quest: 'long'"),
            R"(There is no quest "long". Choose from: short, classic.)");
  EXPECT_THAT(refusal_of("world: 'w' challenges: ['horde', 'rain']"),
              HasSubstr(R"(no challenge "rain". Choose from: gentle, )"));
  EXPECT_THAT(refusal_of("world: 'w' must_exist: true"), HasSubstr("has ended"));
}

TEST_F(QuestChoices, AnOversizedOrUnprintableChoiceIsRefused) {
  std::string many = "world: 'w'";
  for (int count = 0; count < 65; ++count) many += " challenges: 'horde'";
  EXPECT_THAT(refusal_of(many), HasSubstr("64 challenges at most"));
  EXPECT_THAT(refusal_of("world: 'w' quest: '" + std::string(101, 'x') + "'"),
              HasSubstr("100 bytes at most"));
  EXPECT_THAT(refusal_of(R"(world: 'w' challenges: 'a\033')"), HasSubstr("plain text"));
  EXPECT_THAT(list_scores(R"(quest: 'a\000')").refusal().text(), HasSubstr("plain text"));
}

TEST_F(QuestChoices, TodaysDungeonIsTheShortQuestWithNoChallenges) {
  EXPECT_THAT(refusal_of("kind: DAILY quest: 'classic'"), HasSubstr(R"(the quest "short")"));
  EXPECT_THAT(refusal_of("kind: DAILY challenges: 'gentle'"), HasSubstr("no challenges"));
  EXPECT_EQ(keys_told_to(play("Ada", "kind: DAILY")), "short []");
  EXPECT_EQ(keys_told_to(play("Bo", "kind: DAILY quest: 'short'")), "short []");
}

TEST(DailyQuest, WithoutTheShortQuestItIsTheFirstInOrder) {
  game::Content content;
  content.quests["classic"] = {.key = "classic", .order = 2};
  content.quests["tiny"] = {.key = "tiny", .order = 1};
  v1::Play request;
  request.set_kind(v1::Charter::DAILY);
  EXPECT_EQ(quest_choice_of(content, request).quest->key, "tiny");
}

TEST_F(QuestChoices, AWorldThatExistsKeepsItsOwnAndSaysSo) {
  play("Ada", "world: 'w' quest: 'short' challenges: 'gentle'");
  const FakeClient& bo = play("Bo", "world: 'w' quest: 'classic'");
  EXPECT_EQ(keys_told_to(bo), "short [gentle]");
  EXPECT_THAT(bo.note(), HasSubstr("keeps its own quest"));
  EXPECT_EQ(play("Cy", "world: 'w'").note(), "");
  EXPECT_EQ(play("Di", "world: 'w' quest: 'short' challenges: 'gentle'").note(), "");
}

TEST_F(QuestChoices, TheChoiceIsListedAndOutlastsACrashAndAStop) {
  play("Ada", "world: 'w' quest: 'short' challenges: 'darkness'");
  for (const bool crashes : {true, false}) {
    crashes ? server.crash() : (server.stop(), server.start());
    EXPECT_EQ(keys_in(ask(server, server.connect(), "list_games {}").game_list().games().at(0)),
              "short [darkness]");
    EXPECT_EQ(keys_told_to(play("Ada", "world: 'w'")), "short [darkness]");
  }
}

TEST_F(QuestChoices, EachQuestHasItsOwnTableWhichChallengesShare) {
  finish("Ada", "kind: SOLO");
  const std::int64_t gentle = finish("Bo", "kind: SOLO quest: 'short' challenges: 'gentle'");
  const std::int64_t hard = finish("Cy", "kind: SOLO quest: 'short' challenges: 'horde'");
  finish("Di", "kind: DAILY");
  ASSERT_GT(hard, gentle);

  EXPECT_THAT(games_in("quest: 'short'"), ElementsAre("Cy short [horde]", "Bo short [gentle]"));
  EXPECT_EQ(list_scores("quest: 'short'").score_list().entries().at(0).points(), hard);
  EXPECT_THAT(games_in("quest: 'classic'"), ElementsAre("Ada classic []"));
  EXPECT_THAT(games_in("table: RECENT quest: 'classic'"), ElementsAre("Ada classic []"));
  EXPECT_THAT(games_in("table: DAILY quest: 'classic'"), IsEmpty());
}

TEST_F(QuestChoices, ARequestForScoresWithNoQuestGivesWhatItDidInTheFirstRelease) {
  finish("Ada", "kind: SOLO");
  finish("Bo", "kind: SOLO quest: 'short'");
  finish("Cy", "kind: DAILY");
  EXPECT_THAT(games_in("table: SOLO"), ElementsAre("Ada classic []"));
  EXPECT_THAT(games_in("table: DAILY"), ElementsAre("Cy short []"));
  EXPECT_THAT(games_in("table: RECENT"), testing::SizeIs(3));

  server.store.database.execute("UPDATE scores SET quest = 'classic' WHERE day <> ''");
  EXPECT_THAT(games_in("table: DAILY"), ElementsAre("Cy classic []"));
}

TEST_F(QuestChoices, AQuestThatTheServerLacksIsListedOnlyIfItLeftScores) {
  EXPECT_THAT(list_scores("quest: 'gone'").refusal().text(), HasSubstr("short, classic"));
  finish("Ada", "kind: SOLO");
  server.store.database.execute("UPDATE scores SET quest = 'gone'");
  EXPECT_THAT(games_in("quest: 'gone'"), ElementsAre("Ada gone []"));
}

TEST(SideBranches, NotesAndPingsNameALevelByItsDepthAndBranch) {
  const LevelId in_branch{3, 2};
  game::Scene scene("#A.#");
  game::World world = scene.world();
  auto level = world.levels.unpacked().extract(world.levels.unpacked().begin());
  level.key() = level.mapped().id = in_branch;
  level.mapped().creature(scene.id('A')).level_id = in_branch;
  world.levels.unpacked().insert(std::move(level));
  TestServer server;
  serve_world(server, std::move(world));
  FakeClient& ada = server.player("A");

  EXPECT_EQ(ask(server, ada, "note { depth: 3 text: 'x' }").refusal().reason(),
            v1::Refusal::NOT_FOUND);
  const v1::Overview overview =
      ask(server, ada, "note { depth: 3 branch: 2 text: 'x' }").overview();
  ASSERT_EQ(overview.levels_size(), 1);
  EXPECT_EQ(overview.levels(0).branch(), 2);
  EXPECT_EQ(one_line(overview.levels(0).note()), R"(depth: 3 text: "x" author: "A" branch: 2)");

  ask(server, ada, "beckon { square: 99 }");
  EXPECT_EQ(one_line(ada.heard.at(ada.heard.size() - 2).beacon()),
            R"(sender: "A" depth: 3 square: 99 branch: 2)");
}

}  // namespace
}  // namespace warren::service
