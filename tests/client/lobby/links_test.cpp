// The pages that show links and QR codes, and the lobby's ways to take a link or a code.
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class LinkPages : public Screens {
 protected:
  LinkPages() {
    server = {{"127.0.0.1", 9277}, false, std::string(24, 'f')};
    greeting.set_page_url("http://127.0.0.1:9278/");
  }

  [[nodiscard]] LanAccess lan_access() const override { return access; }
  void set_lan_access(LanAccess wanted) override {
    if (!failure.empty()) throw std::runtime_error(failure);
    access = wanted;
    greeting.set_own_address("192.168.1.104:9277");
    greeting.set_page_url("http://192.168.1.104:9278/");
  }

  void show_invite(const std::string& world = "w") {
    start_playing("status { name: 'Ada' hp: 1 max_hp: 1 world: '" + world + "' }",
                  "charter { kind: PRIVATE invite: '0123456789ab' }");
    type("I");
  }

  [[nodiscard]] draw::Canvas drawn_in_unicode() const {
    draw::Canvas canvas(size, draw::LineCharset::unicode);
    screen->draw(canvas);
    return canvas;
  }
  [[nodiscard]] std::string seen() const { return drawn_in_unicode().to_text(); }

  // Returns the text of the cells that satisfy `is_wanted`, row by row.
  [[nodiscard]] std::string cells(const std::function<bool(const draw::Cell&)>& is_wanted) const {
    const draw::Canvas canvas = drawn_in_unicode();
    std::string text;
    for (int y = 0; y < size.rows; ++y) {
      for (int x = 0; x < size.columns; ++x)
        text += is_wanted(canvas.at({x, y})) ? canvas.at({x, y}).text : "";
    }
    return text;
  }
  [[nodiscard]] std::string qr_code() const {
    return cells([](const draw::Cell& cell) {
      return cell.style.emphasis == draw::Emphasis::black_on_white;
    });
  }
  [[nodiscard]] std::string links() const {
    return cells([](const draw::Cell& cell) {
      return cell.click_target.kind == draw::ClickTarget::Kind::link;
    });
  }

  const std::string rest = "/w/" + std::string(24, 'f') + "/0123456789ab";
  LanAccess access = LanAccess::closed;
  std::string failure;
};

TEST_F(LinkPages, AnInviteOnLoopbackOffersTheNetworkAndThenShowsAQrCode) {
  show_invite();
  EXPECT_THAT(links(), HasSubstr("http://127.0.0.1:9278/#/join/127.0.0.1" + rest));
  EXPECT_THAT(seen(), AllOf(HasSubstr("only on this machine"), HasSubstr("Press L")));
  EXPECT_EQ(qr_code(), "");
  type("L\n");
  EXPECT_EQ(access, LanAccess::closed) << "Enter alone declines";
  type("Ly");
  const std::string link = "http://192.168.1.104:9278/#/join/192.168.1.104" + rest;
  EXPECT_EQ(links(), link);
  EXPECT_NE(qr_code(), "");
  EXPECT_THAT(seen(), HasSubstr("It works only on this local"));
  type("t");
  EXPECT_EQ(qr_code(), "");
  EXPECT_EQ(links(), link + "warren play 192.168.1.104" + rest);
  type("c");
  EXPECT_EQ(screen->take_terminal_requests().to_copy, link);
}

TEST_F(LinkPages, ARestartThatFailsSaysWhy) {
  failure = "the port is taken.";
  show_invite();
  type("Ly");
  EXPECT_THAT(seen(), HasSubstr("Sorry, the port is taken."));
}

TEST_F(LinkPages, AQrCodeThatCannotBeShownSaysWhatItNeeds) {
  set_lan_access(LanAccess::open);
  show_invite("Подземелье-друзей");
  EXPECT_EQ(qr_code(), "");
  EXPECT_THAT(seen(), testing::ContainsRegex("A window of [0-9]+ columns and [0-9]+ rows"));
  size = {100, 32};
  EXPECT_NE(qr_code(), "");
  EXPECT_THAT(shown(), HasSubstr("A QR code needs UTF-8"));
}

TEST_F(LinkPages, TheGamesPromptLeavesAQrCodeWhole) {
  set_lan_access(LanAccess::open);
  show_invite();
  const std::string whole = qr_code();
  hear("pause { text: 'The server cannot write to its disk, so the game waits.' }");
  EXPECT_THAT(seen(), AllOf(HasSubstr("The server cannot"), HasSubstr("game waits.")));
  EXPECT_EQ(qr_code(), whole);
}

TEST_F(LinkPages, AnInviteSaysWhenOnlyBrowsersOrOnlyTerminalsCanUseIt) {
  greeting.set_page_url("https://example.org/warren/");
  show_invite();
  EXPECT_THAT(seen(), AllOf(HasSubstr("A terminal can join only"), Not(HasSubstr("works only"))));
  greeting.set_page_url("http://127.0.0.1:9278/");
  greeting.set_public_address("example.org:9277");
  EXPECT_EQ(links(), "warren play example.org" + rest);
  EXPECT_THAT(seen(), HasSubstr("There is no link for browsers"));
}

TEST_F(LinkPages, APageAddressThatCouldRunACommandIsNotPassedOn) {
  show_invite();
  for (const char* url : {"http://a/$(reboot)/", "http://a;reboot/", "file:///etc/", "http://a/#/",
                          "http://a/\033[2J/", "http://a"}) {
    greeting.set_page_url(url);
    EXPECT_EQ(links(), "warren play 127.0.0.1" + rest) << url;
  }
}

TEST_F(LinkPages, TheLobbyShowsThePageAndOpensAndClosesOnlyItsOwnServer) {
  show(ToLobby{});
  EXPECT_THAT(seen(), AllOf(HasSubstr("http://127.0.0.1:9278/"), HasSubstr("Closed.")));
  type("ly");
  EXPECT_THAT(seen(), AllOf(HasSubstr("http://192.168.1.104:9278/"), HasSubstr("Open:")));
  type("b");
  EXPECT_NE(qr_code(), "");
  type("\033ly");
  EXPECT_EQ(access, LanAccess::closed);
  access = LanAccess::not_ours;
  EXPECT_THAT(seen(), Not(HasSubstr("Local network")));
}

TEST_F(LinkPages, TheLobbyShowsACodeWithItsLink) {
  set_lan_access(LanAccess::open);
  show(ToLobby{{"Ada"}});
  hear("signed_in {}");
  hear("game_list {}");
  type("ds");
  EXPECT_EQ(take_sent().back(), "make_code { }");
  hear("code { code: 'ABCD-0123-WXYZ' valid_seconds: 600 }");
  EXPECT_EQ(links(), "http://192.168.1.104:9278/#/name/Ada/ABCD-0123-WXYZ/192.168.1.104/" +
                         server.fingerprint);
  EXPECT_NE(qr_code(), "");
  type("\033s");
  EXPECT_THAT(seen(), Not(HasSubstr("ABCD"))) << "a new code replaces that one";
}

TEST_F(LinkPages, TheLobbyTakesALinkOnAnyPageAndACodeWithItsName) {
  const auto transfer = [&] { return std::get<ToName>(screen->next().value()).transfer; };
  show(ToLobby{});
  screen->press({.pasted = "http%3A%2F%2Fa%2F%23%2Fname%2FBo%2FAB-CD%2Fthere%2Fplain"});
  EXPECT_EQ(name_link("", transfer()), "#/name/Bo/AB-CD/there/plain");
  show(ToLobby{});
  type("de\n");
  EXPECT_THAT(seen(), HasSubstr("Type the code"));
  type("ab-cd\nBo\n");
  EXPECT_EQ(name_link("", transfer()), "#/name/Bo/ab-cd/127.0.0.1/" + server.fingerprint);
  show(ToLobby{});
  type("jIhttp://a/#/join/there/caves/plain\n");
  EXPECT_EQ(std::get<ToServer>(screen->next().value()).choice.world, "caves");
}

}  // namespace
}  // namespace warren::client
