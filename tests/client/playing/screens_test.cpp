#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Screens, ViKeysNumberPadAndArrowsAllMoveAndNameTheUpdateOnShow) {
  start_playing();
  type("y7");
  screen->press({.arrow = Direction::nw});
  EXPECT_THAT(take_sent(),
              ElementsAre("command { number: 1 seen: 5 action { move: NW } }",
                          "command { number: 2 seen: 5 action { move: NW } wary: true }",
                          "command { number: 3 seen: 5 action { move: NW } wary: true }"));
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
  screen->on_connected();
  hear("signed_in {}");
  hear("playing { ticket: 't' next_command: 2 }");
  EXPECT_THAT(take_sent(),
              ElementsAre("sign in Ada", R"(play { world: "w" role: "fighter" ticket: "t" })",
                          "command { number: 2 seen: 5 action { search { } } }"));
}

TEST_F(Screens, SavingWaitsForTheServerToConfirm) {
  start_playing();
  type("S");
  EXPECT_FALSE(screen->next());
  hear("left {}");
  EXPECT_THAT(std::get<Quit>(screen->next().value()).farewell, HasSubstr("Saved."));
}

TEST_F(Screens, EachKeyAndItsAnswersMakeOneCommand) {
  const std::vector<std::pair<std::string, std::string>> orders{
      {"s", "action { search { } }"},
      {",", "action { pick_up { } }"},
      {"d4b", R"(action { drop { letter: "b" count: 4 } })"},
      {"xc", R"(action { give { letter: "c" direction: E } })"},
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
      {"cj", "action { close: S }"},
      {"CcSoup\n", R"(action { call { letter: "c" text: "Soup" } })"},
      {"E\n", R"(action { engrave: "Elbereth" })"},
      {"#pr\ny", "action { pray { } }"},
      {"Fj", "action { fight: S }"},
      {"#fight\nj", "action { fight: S }"},
      {"p", "action { pay: 0 }"},
      {"#pay\n", "action { pay: 0 }"},
      {"#talk\n", R"(action { talk: "" })"},
      {"#chat\n", R"(action { talk: "" })"},
      {"\t", "charge { } wary: true"},
      {"#quit\nyes\n", "abandon { }"},
      {"020s", "journey { repeat { action { search { } } times: 20 } }"},
      {"03l", "journey { repeat { action { move: E } times: 3 } }"},
      {"09,", "action { pick_up { } }"},
      {"icq", R"(action { use { letter: "c" } })"},
      {"\ns", "action { search { } }"},
      {"gl", "journey { run: E }"},
      {"L", "journey { run: E }"},
      {"Z", "journey { rest { } }"},
      {"o", "journey { explore { } }"},
      {"A", R"(stay_with: "Bo")"},
      {"=", "journey { hold { } }"},
      {"icDb", R"(action { dip { letter: "b" text: "c" } })"},
      {"ibDc", R"(action { dip { letter: "b" text: "c" } })"},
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
  type("\033tb\033ze>d0bze?#pray\nn#quit\ny\n02\033_l\033Ex\033e");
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
  start_playing("status { room: TEMPLE level: 3 gold: 2000 }");
  type("p");
  EXPECT_THAT(shown(), HasSubstr("donate? 1200_"));
  type("\np50\np0\np-5\np5x\np99999999999\n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("pay: 1200 "), HasSubstr("pay: 50 ")));
}

TEST_F(Screens, AGuardIsGivenANameAndPaidOnlyOnceThatIsConfirmed) {
  start_playing("status { name: 'Ada' gold: 70 conditions: " +
                std::to_string(1 << v1::Status::CHALLENGED) + " }");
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
      "update { number: 6 diff { status { room: SHOP } pack { entries { letter: 'g' properties: "
      "'unpaid' } } } }");
  type("$g4b#sell\nc");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(sell { letter: "b" count: 4 })"),
                                       HasSubstr(R"(sell { letter: "c" })")));
}

std::string without_verdicts(std::string text) {
  for (std::size_t at = 0; (at = text.find(" (beatable")) != std::string::npos;)
    text.erase(at, text.find(')', at) + 1 - at);
  return text;
}

TEST_F(Screens, TheListKnowsATailByItsMarkAndNotByItsGlyph) {
  start_playing(R"(status { whole_strength: 16 }
    things { square: 1 glyph: "~" name: "eel" } things { square: 2 glyph: "~" name: "eel" }
    things { square: 3 glyph: "w" name: "worm" colour: RED }
    things { square: 4 glyph: "~" name: "worm tail" colour: RED marks: )" +
                std::to_string(1 << v1::Thing::TAIL) + " }");
  type("/");
  EXPECT_THAT(without_verdicts(shown()),
              HasSubstr("~ eel, 1 east\n ~ eel, 2 east\n w worm, 3 east\n\n"));
}

// This view has no marks, like one from Warren 0.1.0.
TEST_F(Screens, TheListSaysWhoIsFriendlyAndHasAWormOnce) {
  start_playing(R"(
    things { square: 1 kind: PET name: "dog" } things { square: 2 kind: PEACEFUL name: "gnome" }
    things { square: 3 glyph: "~" name: "worm tail" }
    things { square: 4 glyph: "~" name: "worm tail" }
    things { square: 5 glyph: "w" name: "worm" })");
  type("/");
  EXPECT_THAT(without_verdicts(shown()),
              HasSubstr("w worm, 5 east\n ? gnome, peaceful, 2 east\n ? dog, tame, 1 east\n\n"));
  hear("update { number: 6 diff { cleared: 5 } }");
  EXPECT_THAT(without_verdicts(shown()), HasSubstr("~ worm tail, 3 east\n ? gnome"));
}

TEST_F(Screens, ThePackShowsAlignmentAndVirtue) {
  start_playing("status { alignment: 'lawful' role: 'rogue' virtue: -3 }");
  type("i");
  EXPECT_THAT(shown(), HasSubstr("A lawful rogue, with virtue -3"));
}

TEST_F(Screens, AnyKeyStopsAJourney) {
  for (const char* key : {" ", "i", "\033"}) {
    start_playing(adventurer);
    type("o");
    EXPECT_THAT(shown(), HasSubstr("Any key stops."));
    type(key);
    EXPECT_THAT(take_sent().back(), HasSubstr("stop { }"));
  }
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
  hear("left {}");
  EXPECT_THAT(std::get<Quit>(screen->next().value()).farewell, HasSubstr("Score: 1234"));
}

TEST_F(Screens, TheFallenWatchTheirOwnPartyFirst) {
  show(ToWatch{.world = "w"});
  hear(
      "game_list { games { world: 'other' players { name: 'Pat' connected: true } } "
      "games { world: 'w' players { name: 'Bo' connected: true } } }");
  EXPECT_THAT(take_sent(), ElementsAre(R"(watch { player: "Bo" world: "w" })"));
}

TEST_F(Screens, AWatcherFindsSomebodyAndTabGoesToTheNext) {
  show(ToWatch{});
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
  pass_seconds(5);
  EXPECT_THAT(shown(), testing::Not(HasSubstr("No")));
}

TEST_F(Screens, AServerThatIsUnavailableIsAskedAgainEachSecond) {
  for (const bool watches : {false, true}) {
    show(ToPlay{{"Ada", "w", "fighter"}});
    if (watches) show(ToWatch{"Ada"});
    hear("refusal { reason: UNAVAILABLE text: 'Soon.' }");
    EXPECT_THAT(shown(), HasSubstr("Soon."));
    screen->on_second();
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("Ada")));
  }
}

TEST_F(Screens, ARefusalInPlayIsShownAndEndsNothing) {
  start_playing(adventurer);
  hear("refusal { reason: TOO_FAST text: 'Slow down.' }");
  EXPECT_THAT(shown(), HasSubstr("Slow down."));
  EXPECT_FALSE(screen->next());
}

TEST_F(Screens, APartyThatHasDiedStartsAgainUnderItsOldInvite) {
  start_playing("status { standing: DEAD role: 'fighter' }",
                "charter { kind: PRIVATE invite: 'secret' }");
  type(" \n");
  EXPECT_THAT(take_sent(),
              ElementsAre(R"(play { world: "w" role: "fighter" kind: PRIVATE invite: "secret" })"));

  start_playing("status { standing: DEAD }", "charter { kind: DAILY }");
  type(" \n");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AWatcherCanLookButSendsNoCommand) {
  show(ToWatch{"Ada"});
  hear(std::string("update { number: 1 keyframe: true diff { ") + adventurer + " } }");
  type("jso,&I#quit\n\033icq");
  EXPECT_THAT(take_sent(), IsEmpty());
  type("i");
  EXPECT_THAT(shown(), HasSubstr("c - a murky potion"));
}

}  // namespace
}  // namespace warren::client
