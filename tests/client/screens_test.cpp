#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "draw/view_drawing.hpp"
#include "screens/lobby_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/watch_screen.hpp"

namespace warren {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Messages are in protobuf's text form, both ways.
class Screens : public testing::Test, public Sender {
 protected:
  [[nodiscard]] bool is_connected() const override { return connected; }
  void send(const v1::ClientMessage& message) override {
    sent_.push_back(message.ShortDebugString());
  }
  [[nodiscard]] const v1::Welcome& welcome() const override { return greeting; }
  void sign_in(const std::string& name) override { sent_.push_back("sign in " + name); }

  std::vector<std::string> take_sent() { return std::exchange(sent_, {}); }

  void hear(const std::string& text) {
    v1::ServerMessage message;
    ASSERT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message));
    screen->receive(message);
  }

  void type(const std::string& keys) {
    for (const char key : keys) screen->press({{key}});
  }

  [[nodiscard]] std::string shown() const {
    Canvas canvas(least_screen);
    screen->draw(canvas);
    return canvas.to_text();
  }

  void start_playing(const std::string& diff = "") {
    screen = std::make_unique<PlayScreen>(*this, ToPlay{{"Ada", "w", "fighter"}});
    hear("playing { ticket: 't' next_command: 1 }");
    hear("update { number: 5 keyframe: true diff { " + diff + " } }");
  }

  bool connected = true;
  v1::Welcome greeting;
  std::unique_ptr<Screen> screen;

 private:
  std::vector<std::string> sent_;
};

TEST_F(Screens, ViKeysNumberPadAndArrowsAllMoveAndNameTheUpdateOnShow) {
  start_playing();
  type("y7");
  screen->press({.pointer = Direction::nw});
  EXPECT_THAT(take_sent(), ElementsAre("command { number: 1 seen: 5 action { move: NW } }",
                                       "command { number: 2 seen: 5 action { move: NW } }",
                                       "command { number: 3 seen: 5 action { move: NW } }"));
}

TEST_F(Screens, HelpAndTheKeyThatClosesItSpendNoTurn) {
  start_playing();
  type("?");
  EXPECT_THAT(shown(), HasSubstr("take the stairs"));
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("Help"), HasSubstr("( tool"), HasSubstr("% food"),
                                      HasSubstr("y k u")));
  for (const char* text : {"-  fight", "p  pay", "$  sell", "#talk", "_ altar", "Press any key."}) {
    EXPECT_THAT(shown(), HasSubstr(text));
  }
  type("j");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, TheLastLineNamesWhoIsWaitedForAndWhomGoingOnAffects) {
  start_playing("status { standing: WAITING } party { companions { name: 'Bo' holds_you_up: 1 } }");
  EXPECT_THAT(shown(), HasSubstr("Waiting for Bo."));
  hear("go_on_offer { open: true }");
  EXPECT_THAT(shown(), HasSubstr("Ctrl-G goes on without Bo."));
}

TEST_F(Screens, TheKeyThatBringsAHeroBackIsNotAMove) {
  start_playing("status { standing: STEPPED_OUT }");
  type("jj");
  EXPECT_THAT(take_sent(), ElementsAre("command { number: 1 seen: 5 come_back { } }"));
}

TEST_F(Screens, AfterAReconnectionOnlyUnansweredCommandsAreSentAgain) {
  start_playing();
  type(".s");
  hear("answer { command: 1 }");
  connected = false;
  type("j");
  EXPECT_THAT(shown(), HasSubstr("Reconnecting"));
  take_sent();

  connected = true;
  screen->connected();
  hear("signed_in {}");
  hear("playing { ticket: 't' next_command: 2 }");
  EXPECT_THAT(take_sent(),
              ElementsAre("sign in Ada", R"(play { world: "w" role: "fighter" ticket: "t" })",
                          "command { number: 2 seen: 5 action { search { } } }"));
}

TEST_F(Screens, SavingWaitsForTheServersWord) {
  start_playing();
  type("S");
  EXPECT_FALSE(screen->next());
  hear("left {}");
  EXPECT_THAT(std::get<Quit>(screen->next().value()).farewell, HasSubstr("Saved."));
}

TEST_F(Screens, TheLobbyExplainsABadNameAndOffersTheWorldsThatExist) {
  screen = std::make_unique<LobbyScreen>(*this, ToLobby{});
  hear("game_list { games { world: 'caves' players { name: 'Bo' depth: 3 connected: true } } }");
  type("\n");
  EXPECT_THAT(shown(), HasSubstr("A name cannot be empty."));
  EXPECT_THAT(shown(), HasSubstr("Bo (on level 3)"));

  type("Adx\177a");
  screen->press({.pointer = Direction::s});
  type("\n");
  const Choice choice = std::get<ToPlay>(screen->next().value()).choice;
  EXPECT_EQ(choice.name, "Ada");
  EXPECT_EQ(choice.world, "caves");
}

TEST_F(Screens, TheLobbyOffersTheServersRoles) {
  for (const char* role : {"fighter", "wizard"}) greeting.add_roles(role);
  for (const char* line : {"Hits things.", "Zaps things."}) greeting.add_role_descriptions(line);
  screen = std::make_unique<LobbyScreen>(*this, ToLobby{{.name = "Ada"}});
  screen->press({.pointer = Direction::w});
  EXPECT_THAT(shown(), HasSubstr("Zaps things."));
  type("\n");
  EXPECT_EQ(std::get<ToPlay>(screen->next().value()).choice.role, "wizard");
}

constexpr const char* adventurer = R"(
  squares { first: 81 count: 9 terrain: FLOOR } squares { first: 90 count: 1 terrain: STAIRS_DOWN }
  squares { first: 161 count: 1 terrain: OPEN_DOOR }
  things { square: 81 kind: SELF glyph: "@" } things { square: 82 kind: COMPANION glyph: "@" }
  party { companions { name: "Bo" } }
  pack {
    entries { letter: "a" description: "a mace" family: WEAPON slot: WIELDED in_use: true }
    entries { letter: "b" description: "9 darts" family: WEAPON slot: WIELDED count: 9 }
    entries { letter: "c" description: "a murky potion" family: POTION count: 1 }
    entries { letter: "d" description: "a scroll" family: SCROLL needs: ITEM count: 1 }
    entries { letter: "e" description: "a wand" family: WAND needs: DIRECTION }
    entries { letter: "f" description: "a ring" family: RING slot: FINGER }
  })";

TEST_F(Screens, EachKeyAndItsAnswersMakeOneOrder) {
  const std::vector<std::pair<std::string, std::string>> orders{
      {"s", "action { search { } }"},
      {",", "action { pick_up { } }"},
      {"d4b", R"(action { drop { letter: "b" count: 4 } })"},
      {"gc", R"(action { give { letter: "c" direction: E } })"},
      {"tbj", R"(action { hurl { letter: "b" direction: S } })"},
      {"fh", "action { fire: W }"},
      {"qac", R"(action { use { letter: "c" } })"},
      {"rdf", R"(action { use { letter: "d" text: "f" } })"},
      {"zel", R"(action { use { letter: "e" direction: E } })"},
      {"ze.", R"(action { use { letter: "e" } })"},
      {"w-", R"(action { unequip { letter: "a" } })"},
      {"wb", R"(action { equip { letter: "b" } })"},
      {"Pf", R"(action { equip { letter: "f" } })"},
      {"Ta", R"(action { unequip { letter: "a" } })"},
      {"c", "action { close: S }"},
      {"CcSoup\n", R"(action { call { letter: "c" text: "Soup" } })"},
      {"E\n", R"(action { engrave: "Elbereth" })"},
      {"#pr\ny", "action { pray { } }"},
      {"-j", "action { fight: S }"},
      {"#fight\nj", "action { fight: S }"},
      {"p", "action { pay: 0 }"},
      {"#pay\n", "action { pay: 0 }"},
      {"#talk\n", R"(action { talk: "" })"},
      {"#chat\n", R"(action { talk: "" })"},
      {"L", "journey { run: E }"},
      {"Z", "journey { rest { } }"},
      {"o", "journey { explore { } }"},
      {"F", R"(journey { follow: "Bo" })"},
      {">", "journey { travel: 90 }"},
      {"_>h.", "journey { travel: 89 }"},
  };
  for (const auto& [keys, order] : orders) {
    start_playing(adventurer);
    type(keys);
    EXPECT_THAT(take_sent(), ElementsAre("command { number: 1 seen: 5 " + order + " }")) << keys;
  }
}

TEST_F(Screens, ACancelledQuestionSendsNothing) {
  start_playing(adventurer);
  type("q");
  EXPECT_THAT(shown(),
              testing::AllOf(HasSubstr("c - a murky potion"), testing::Not(HasSubstr("mace"))));
  type("\033tb\033ze>d0bze?#pray\nn_l\033Ex\033e");
  EXPECT_THAT(shown(), HasSubstr("You have nothing to eat."));
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AttackingAPeacefulOrAPetIsConfirmedEvenIfItHasOnlyJustCome) {
  start_playing("things { square: 81 kind: SELF } things { square: 80 kind: PET name: 'dog' }");
  type("-h");
  EXPECT_THAT(shown(), HasSubstr("Really attack the tame dog?"));
  type("n-");
  hear("update { number: 6 diff { things { square: 82 kind: PEACEFUL name: 'gnome' } } }");
  type("l");
  EXPECT_THAT(shown(), HasSubstr("Really attack the peaceful gnome?"));
  EXPECT_THAT(take_sent(), IsEmpty());
  type("y");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("fight: E")));
}

TEST_F(Screens, ATempleAsksForASumAndSuggestsOne) {
  start_playing("status { place: 'temple' level: 3 gold: 2000 }");
  type("p");
  EXPECT_THAT(shown(), HasSubstr("donate? 1200_"));
  type("\np50\np0\np-5\np5x\np99999999999\n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("pay: 1200 "), HasSubstr("pay: 50 ")));
}

TEST_F(Screens, AGuardIsGivenANameAndPaidOnlyOnceThatIsConfirmed) {
  start_playing("status { condition: 'Challenged' name: 'Ada' gold: 70 }");
  type("#talk\nCroesus\np");
  EXPECT_THAT(shown(), HasSubstr("Give the guard all of your 70 gold?"));
  type("npy");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(talk: "Croesus")"), HasSubstr("pay: 0")));
}

TEST_F(Screens, OnlyTheHerosOwnThingsAreSoldAndOnlyInAShop) {
  start_playing(adventurer);
  type("$");
  EXPECT_THAT(shown(), HasSubstr("only in a shop"));
  hear(
      "update { number: 6 diff { status { place: 'shop' } pack { entries { letter: 'g' properties: "
      "'unpaid' } } } }");
  type("$g4b#sell\nc");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(sell { letter: "b" count: 4 })"),
                                       HasSubstr(R"(sell { letter: "c" })")));
}

TEST_F(Screens, TheListSaysWhoIsFriendlyAndHasAWormOnce) {
  start_playing(R"(
    things { square: 1 kind: PET name: "dog" } things { square: 2 kind: PEACEFUL name: "gnome" }
    things { square: 3 glyph: "~" name: "worm tail" }
    things { square: 4 glyph: "~" name: "worm tail" }
    things { square: 5 glyph: "w" name: "worm" })");
  type("/");
  EXPECT_THAT(shown(), HasSubstr("dog, tame\n   gnome, peaceful\n w  worm\n\n"));
  hear("update { number: 6 diff { cleared: 5 } }");
  EXPECT_THAT(shown(), HasSubstr("peaceful\n ~  worm tail\n\n"));
}

TEST_F(Screens, ThePackShowsAlignmentAndVirtue) {
  start_playing("status { alignment: 'lawful' virtue: -3 }");
  type("i");
  EXPECT_THAT(shown(), HasSubstr("You are lawful, with virtue -3"));
}

TEST_F(Screens, AnyKeyStopsAJourney) {
  start_playing(adventurer);
  type("F");
  EXPECT_THAT(shown(), HasSubstr("Following Bo. Any key stops."));
  type(" ");
  EXPECT_THAT(take_sent().back(), HasSubstr("stop { }"));
}

TEST_F(Screens, KeysMeantForTheLastFightDoNotSkipTheTombstone) {
  start_playing(R"(
    status { standing: DEAD name: "Ada" role: "rogue" depth: 9 }
    ending { cause: "Killed by a troll" score: 1234 heroes: 3 fallen: 2 is_last: true }
    pack { entries { letter: "a" description: "a potion of healing" } })");
  type("qwl");
  EXPECT_FALSE(screen->next());
  type(" ");
  for (const char* text : {"Here lies Ada the rogue", "Killed by a troll on level 9",
                           "Score 1234; 3 played, 2 fell", "a - a potion of healing"}) {
    EXPECT_THAT(shown(), HasSubstr(text));
  }
  type("q");
  EXPECT_THAT(std::get<Quit>(screen->next().value()).farewell, HasSubstr("Score: 1234"));
}

TEST_F(Screens, TheFallenWatchTheirOwnPartyFirst) {
  screen = std::make_unique<WatchScreen>(*this, ToWatch{.world = "w"});
  hear(
      "game_list { games { world: 'other' players { name: 'Pat' connected: true } } "
      "games { world: 'w' players { name: 'Bo' connected: true } } }");
  EXPECT_THAT(take_sent(), ElementsAre(R"(watch { player: "Bo" })"));
}

TEST_F(Screens, AWatcherFindsSomebodyAndTabGoesToTheNext) {
  screen = std::make_unique<WatchScreen>(*this, ToWatch{});
  const std::string games =
      "game_list { games { players { name: 'Ada' connected: true } players { name: 'Away' } "
      "players { name: 'Bo' connected: true } } }";
  hear(games);
  type("\t");
  hear(games);
  EXPECT_THAT(take_sent(), ElementsAre(R"(watch { player: "Ada" })", "list_games { }",
                                       R"(watch { player: "Bo" })"));
}

TEST_F(Screens, APauseIsShownUntilItEnds) {
  start_playing();
  hear("pause { text: 'No room.' }");
  hear("answer { outcome: DROPPED text: 'Not now.' }");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("No room."), HasSubstr("Not now.")));
  hear("pause {}");
  EXPECT_THAT(shown(), testing::Not(HasSubstr("No")));
}

TEST_F(Screens, AServerThatIsUnavailableIsAskedAgainEachSecond) {
  for (const bool watches : {false, true}) {
    screen = std::make_unique<PlayScreen>(*this, ToPlay{{"Ada", "w", "fighter"}});
    if (watches) screen = std::make_unique<WatchScreen>(*this, ToWatch{"Ada"});
    hear("refusal { reason: UNAVAILABLE text: 'Soon.' }");
    EXPECT_THAT(shown(), HasSubstr("Soon."));
    screen->second_passed();
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("Ada")));
  }
}

TEST_F(Screens, ChatIsShownUnderItsSendersName) {
  start_playing();
  hear("chat { sender: 'Bo' text: 'run!' }");
  EXPECT_THAT(shown(), HasSubstr("Bo: run!"));
}

}  // namespace
}  // namespace warren
