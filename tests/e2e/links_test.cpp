// Links and QR codes with real programs, and opening a player's own server to the local network.
#include <regex>

#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

class PageLinks : public testing::Test {
 protected:
  static std::string run(TempHome& home, Arguments arguments, int exit_code = 0) {
    arguments.insert(arguments.begin(), WARREN_CLIENT);
    Process process(home, arguments);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  // Returns what a scanner reads in a picture of the screen, in which text is left out and only the
  // cells with black ink have white paper.
  std::string scan(TerminalClient& console) {
    constexpr int scale = 4;
    constexpr draw::Size size{80, 24};
    console.screen();
    std::string picture = "P1 " + std::to_string(size.columns * scale) + ' ' +
                          std::to_string(size.rows * 2 * scale) + '\n';
    for (int y = 0; y < size.rows * 2 * scale; ++y) {
      for (int x = 0; x < size.columns; ++x) {
        const TerminalClient::Look cell = console.look_at({x, y / scale / 2});
        const bool is_paper = cell.colour.value_or(-1) == 0 || cell.colour.value_or(-1) == 16;
        const bool is_in_glyph = cell.text == (y / scale % 2 == 0 ? "\u2580" : "\u2584");
        const bool is_inked = is_in_glyph != cell.is_reversed;
        picture += std::string(scale, is_paper && !is_inked ? '0' : '1');
      }
      picture += '\n';
    }
    Process scanner(hers, {"/usr/bin/zbarimg", "--quiet", "--raw", "--oneshot", "--nodbus",
                           "pbm:" + hers.file(picture).string()});
    EXPECT_EQ(scanner.exit_code(), 0) << scanner.errors() << console.screen();
    return scanner.out();
  }

  static void join_as_bo(TerminalClient& bo) {
    ASSERT_TRUE(bo.shows("Your name:"));
    bo.type("Bo\r");
    ASSERT_TRUE(bo.shows("fighter"));
    bo.type("\r");
    ASSERT_TRUE(bo.shows("Dlvl:1"));
  }

  TempHome hers;
  TempHome his;
};

// The links name a site that is not there. A terminal never visits the page of a link.
class PublicPage : public PageLinks {
 protected:
  // With this path, an invite to a world of 20 letters is as long as can fit 80 by 24.
  const std::string page = "https://warren.example.org/" + std::string(38, 'p') + '/';
  Server server{hers, {"--http", "127.0.0.1:0", "--public-url", page}};
};

TEST_F(PublicPage, TheLargestQrCodeThatFitsIsReadAndItsLinkLetsAFriendIn) {
  TerminalClient ada(hers, {"play", server.address, "--name", "Ada", "--world",
                            "a-world-of-long-name", "--role", "fighter"});
  ASSERT_TRUE(ada.shows("Dlvl:1"));
  ada.type("I");
  ASSERT_TRUE(ada.shows("/a-world-of-long-name/"));
  const std::string link = scan(ada);
  EXPECT_THAT(link, testing::StartsWith(page + "#/join/" + server.address));
  EXPECT_EQ(link.size(), 129 + server.port.size());
  EXPECT_TRUE(ada.shows(link.substr(0, 80) + '\n' + link.substr(80)));

  TerminalClient bo(his,
                    {"play", "Join me at " + link.substr(0, 30) + '\n' + link.substr(30) + '.'});
  join_as_bo(bo);
  EXPECT_TRUE(server.logs("Bo joins world a-world"));
}

TEST_F(PublicPage, ANameMovesByThePrintedQrCodeOnce) {
  run(hers, {"pipe", server.address, "--name", "Ada"});
  TerminalClient code(hers, {"code", server.address, "--name", "Ada"});
  ASSERT_EQ(code.exit_code(), 0);
  const std::string link = scan(code);
  EXPECT_THAT(code.bytes(), testing::HasSubstr(link));
  EXPECT_THAT(run(his, {"login", link, "--name", "Bo"}, 2), testing::HasSubstr("the name Ada"));
  EXPECT_THAT(run(his, {"login", link}), testing::HasSubstr("can now play as Ada"));
  EXPECT_THAT(run(his, {"keys", server.address, "--name", "Ada"}),
              testing::HasSubstr("this machine"));
  EXPECT_THAT(run(his, {"login", server.address, "--code", link}, 1), testing::HasSubstr("used"));
  EXPECT_THAT(run(his, {"login", server.address}, 2), testing::HasSubstr("give --name"));
}

TEST_F(PublicPage, ANameMovesFromOneLobbyToTheLobbyOfAnotherServer) {
  TerminalClient ada(hers, {"play", server.address, "--name", "Ada"});
  ASSERT_TRUE(ada.shows("Another device"));
  ada.type("ds");
  ASSERT_TRUE(ada.shows("#/name/Ada/"));
  const std::string paste = "\033[200~" + scan(ada) + "\033[201~";

  const Server elsewhere(his);
  TerminalClient other(his, {"play", elsewhere.address});
  ASSERT_TRUE(other.shows("New game"));
  other.type(paste);
  EXPECT_TRUE(other.shows("You can now play as Ada."));
  run(his, {"keys", server.address, "--name", "Ada"});
  other.type(paste);
  EXPECT_TRUE(other.shows("That did not work"));
}

// The test and its programs run in a network namespace of their own, whose only interface is
// loopback. That also has a private address, and so stands for a local network.
class OwnNetwork : public PageLinks {
 protected:
  void SetUp() override {
    if (unshare(CLONE_NEWNET) != 0)
      GTEST_SKIP() << "this needs the right to make a network namespace";
    is_inside_ = true;
    const int control = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    ifreq up{.ifr_ifrn{"lo"}};
    up.ifr_flags = IFF_UP;
    ifreq alias{.ifr_ifrn{"lo:1"}};
    auto& address = reinterpret_cast<sockaddr_in&>(alias.ifr_addr);
    address.sin_family = AF_INET;
    inet_pton(AF_INET, "192.168.77.1", &address.sin_addr);
    ASSERT_EQ(ioctl(control, SIOCSIFFLAGS, &up), 0);
    ASSERT_EQ(ioctl(control, SIOCSIFADDR, &alias), 0);
    close(control);
    hers.variables["USER"] = "Ada";
  }

  void TearDown() override {
    if (is_inside_) ensure(setns(outside_.descriptor(), CLONE_NEWNET) == 0, "cannot leave it");
  }

  static bool accepts(const char* host, std::uint16_t port) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    inet_pton(AF_INET, host, &address.sin_addr);
    const int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const bool is_open = connect(probe, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
    close(probe);
    return is_open;
  }

 private:
  OpenFile outside_{"/proc/thread-self/ns/net", O_RDONLY};
  bool is_inside_ = false;
};

TEST_F(OwnNetwork, TheInvitePageOpensTheGameInMidPlayAndTheLobbyClosesIt) {
  TerminalClient ada(hers, {});
  ASSERT_TRUE(ada.shows("http://127.0.0.1:9278/"));
  EXPECT_TRUE(accepts("127.0.0.1", 9278));
  EXPECT_FALSE(accepts("192.168.77.1", 9277) || accepts("192.168.77.1", 9278));
  ada.type("np\r\r\r");
  ASSERT_TRUE(ada.shows("fighter"));
  ada.type("\r");
  ASSERT_TRUE(ada.shows("Press L"));
  ada.type("\rs");
  ASSERT_TRUE(ada.shows("T:2 "));
  ada.type("ILy");
  ASSERT_TRUE(ada.shows("http://192.168.77.1:9278/#/join/192.168.77.1/Ada/"));
  ASSERT_TRUE(ada.ceases_to_show("Contact lost"));
  EXPECT_TRUE(accepts("192.168.77.1", 9278));
  const std::string link = scan(ada);
  ada.type("\rs");
  ASSERT_TRUE(ada.shows("T:3 ")) << "the hero has not even stepped out";

  TerminalClient bo(his, {"play", link});
  join_as_bo(bo);
  ASSERT_TRUE(ada.shows("Bo 16/16"));
  ada.type("#lobby\r");
  ASSERT_TRUE(ada.shows("Open: phones"));
  ada.type("ly");
  ASSERT_TRUE(ada.shows("Closed."));
  EXPECT_FALSE(accepts("192.168.77.1", 9277) || accepts("192.168.77.1", 9278));
}

TEST_F(OwnNetwork, TheFlagOpensARunningServerOnThePortsThatItHadToTake) {
  const Server other_users(his, {"--http", "127.0.0.1:9278"}, "9277");
  TerminalClient first(hers, {});
  ASSERT_TRUE(first.shows("Closed."));
  const std::string screen = first.screen();
  std::smatch port;
  ASSERT_TRUE(std::regex_search(screen, port, std::regex(R"(http://127\.0\.0\.1:(\d+)/)")));
  EXPECT_NE(port.str(1), "9278");
  TerminalClient second(hers, {"--lan"});
  for (TerminalClient* client : {&second, &first})
    EXPECT_TRUE(client->shows("http://192.168.77.1:" + port.str(1) + '/'));
}

TEST_F(OwnNetwork, AServerThatSomethingElseStartedIsLeftAlone) {
  Server by_hand(hers, {}, "9277");
  TerminalClient ada(hers, {"--lan"});
  EXPECT_EQ(ada.exit_code(), 1);
  EXPECT_THAT(ada.process().errors(), testing::HasSubstr("did not start it"));
  EXPECT_FALSE(by_hand.has_ended());
  EXPECT_THAT(run(hers, {"--lan", "scores"}, 2), testing::HasSubstr("takes no subcommand"));
}

TEST_F(OwnNetwork, TheServersOwnSettingSaysWhereThePageIs) {
  write_private_file(hers.path() / ".config/warren/server.toml", "http = '127.0.0.1:8123'",
                     IfPresent::keep);
  EXPECT_TRUE(TerminalClient(hers, {}).shows("http://127.0.0.1:8123/"));
}

}  // namespace
}  // namespace warren
