// Items, content and the bot, through the real programs.
#include <fstream>

#include <gmock/gmock.h>

#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

class Crawl : public testing::Test {
 protected:
  std::string content(const std::string& name, const std::string& text) {
    std::filesystem::create_directories(home.path() / "content");
    std::ofstream(home.path() / "content" / name) << text;
    return home.path() / "content";
  }

  TempHome home;
};

TEST_F(Crawl, AHostsOwnRoleDrinksItsOwnPotionAndGetsATombstone) {
  const Server server(home, {"--content", content("mine.toml", R"(
    [item.hemlock]
    name = "cup(s) of hemlock"
    family = "potion"
    effects = ["hurt 99"]

    [challenge.mortal]
    name = "Mortal"
    sudden_death = true

    [role.philosopher]
    kit = ["hemlock", "unknown ring_of_stealth"])")});
  TerminalClient player(home, {"play", server.address, "--name", "Ada", "--world", "w", "--role",
                               "philosopher", "--challenge", "mortal"});
  ASSERT_TRUE(player.shows("HP:12(12)"));
  player.type("q");
  ASSERT_TRUE(player.shows("a - a cup of hemlock"));
  player.type("a");
  ASSERT_TRUE(player.shows("You are dead."));
  player.type(" ");
  EXPECT_TRUE(player.shows("Killed by a cup of hemlock on level 1"));
  EXPECT_TRUE(player.shows("a ring of stealth"));
  player.type("q");
  EXPECT_EQ(player.exit_code(), 0);
}

TEST_F(Crawl, AFileWithABuiltInNameAddsLikeAnyOther) {
  Process tables(home,
                 {WARREN_SERVER, "tables", "--content", content("roles.toml", "[role.monk]")});
  EXPECT_EQ(tables.exit_code(), 0);
  EXPECT_THAT(tables.out(), testing::AllOf(HasSubstr("| monk |"), HasSubstr("| ranger |")));
}

TEST_F(Crawl, AMistakeInContentIsRefusedAtStart) {
  const std::string folder = content("bad.toml", "[trap.x]\nname = 'x'\neffects = ['tickle']");
  Process server(home, {WARREN_SERVER, "serve", "--listen", "127.0.0.1:0", "--content", folder});
  EXPECT_EQ(server.exit_code(), 2);
  EXPECT_THAT(server.errors(), HasSubstr("bad.toml:3: unknown effect \"tickle\""));
}

TEST_F(Crawl, ABotMakesItsMovesAndGoesOnLaterEvenBesideAnIdleFriend) {
  const Server server(home);
  Arguments bot{WARREN_CLIENT, "bot", server.address, "--name", "Rob", "--world", "w",
                "--seed",      "1",   "--moves",      "40"};
  TerminalClient idler(home, {"play", server.address, "--name", "Ada", "--world", "w", "--role",
                              "rogue", "--seed", "1"});
  ASSERT_TRUE(idler.shows("HP:12(12)"));
  for (int run = 0; run < 2; ++run) {
    Process playing(home, bot);
    EXPECT_EQ(playing.exit_code(), 0) << playing.errors();
    EXPECT_THAT(playing.out(), HasSubstr("Rob made 40 moves. Saved on level"));
  }
  EXPECT_TRUE(idler.shows("(out)"));
}

}  // namespace
}  // namespace warren
