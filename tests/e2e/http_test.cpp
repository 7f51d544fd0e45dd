// The web port's refusals and limits.
#include <list>

#include <gmock/gmock.h>

#include "support/programs/process.hpp"
#include "support/programs/raw_client.hpp"
#include "support/temp_home.hpp"

namespace warren {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Http : public testing::Test {
 protected:
  void serve(const std::string& settings = "") {
    server.emplace(home,
                   Arguments{"--http", "127.0.0.1:0", "--config", home.file(settings).string()});
  }
  [[nodiscard]] std::string send(const std::string& request) const {
    RawClient browser(server->web_port, nullptr);
    browser.send_bytes(request);
    return browser.read_to_end();
  }
  [[nodiscard]] std::string get(const std::string& path, const std::string& headers = "") const {
    return send("GET " + path + " HTTP/1.1\r\nHost: x\r\n" + headers + "\r\n");
  }
  // Opens a WebSocket, which stays open in `sockets`.
  void open_socket(const std::string& headers = "") {
    sockets.emplace_back(server->web_port, nullptr)
        .send_bytes(
            "GET /screen HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n" +
            headers + "\r\n");
  }

  TempHome home;
  std::optional<Server> server;
  std::list<RawClient> sockets;
};

TEST_F(Http, ServesItsOwnPageAndNothingElse) {
  serve();
  EXPECT_THAT(get("/"), testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("default-src 'self'"),
                                       HasSubstr("<title>Warren")));
  EXPECT_THAT(send("HEAD /warren.js HTTP/1.1\r\n\r\n"), testing::EndsWith("\r\n\r\n"));
  for (const char* path :
       {"/../warren.db", "/games/.txt", "/scores/.json", "/games/aaaaaaaaaaaaaaaaaaaa.warren"})
    EXPECT_THAT(get(path), StartsWith("HTTP/1.1 404")) << path;
  EXPECT_THAT(send("POST / HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(send("hello\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(get("/screen"), StartsWith("HTTP/1.1 400"));
}

TEST_F(Http, APrivateGameIsClosedToIt) {
  serve("limits.free_megabytes = 0");
  RawClient ada(server->port, transport::client_tls("127.0.0.1"));
  ada.enter("Ada", "w");
  ada.say("usher { wishes { visibility: PARTY } }");
  ada.await(v1::ServerMessage::kDone);
  EXPECT_TRUE(eventually([&] { return get("/games.json").find("Ada") == std::string::npos; }));
  ada.say("command { abandon {} }");
  ada.say("list_scores { table: RECENT }");
  const std::string id =
      ada.await(v1::ServerMessage::kScoreList).score_list().entries(0).recording();
  EXPECT_THAT(get("/games/" + id + ".warren"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(get("/games/" + id + ".txt"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(get("/scores/latest.json"),
              testing::AllOf(HasSubstr("Ada"), testing::Not(HasSubstr(id))));
}

TEST_F(Http, AFloodOfEmptyFramesIsClosed) {
  serve("waits.heartbeat_seconds = 600");
  const auto frame = [](char opcode) { return opcode + std::string("\x80\0\0\0\0", 5); };
  const char text_that_goes_on = '\x01';
  const char more_of_it = '\x00';
  const char pong = '\x8A';
  for (const char opcode : {more_of_it, pong}) {
    open_socket();
    RawClient& browser = sockets.back();
    ASSERT_THAT(browser.read_some(), StartsWith("HTTP/1.1 101"));
    std::string frames = frame(text_that_goes_on);
    for (int i = 0; i < 100'000; ++i) frames += frame(opcode);
    browser.send_bytes(frames);
    browser.read_to_end();
    EXPECT_TRUE(browser.is_closed());
  }
}

TEST_F(Http, SharesTheLimitsOfTheGamePortAndBelievesNoStrangersHeader) {
  serve("limits.connections_per_address = 1");
  RawClient ada(server->port, transport::client_tls("127.0.0.1"));
  ada.enter("Ada", "w");
  EXPECT_THAT(get("/", "X-Forwarded-For: 192.0.2.1\r\n"),
              testing::AllOf(StartsWith("HTTP/1.1 429"), HasSubstr("as many connections")));
}

TEST_F(Http, BehindATrustedProxyEachClientHasItsOwnLimits) {
  serve(
      "trusted_proxies = ['127.0.0.1']\nlimits.connections_per_address = 1\nwaits.hello_seconds = "
      "600");
  open_socket("X-Forwarded-For: 192.0.2.1\r\n");
  ASSERT_THAT(sockets.back().read_some(), StartsWith("HTTP/1.1 101"));
  EXPECT_THAT(get("/", "X-Forwarded-For: 192.0.2.9, 192.0.2.1\r\n"), StartsWith("HTTP/1.1 429"));
  EXPECT_THAT(get("/", "X-Forwarded-For: 192.0.2.1, 192.0.2.2\r\n"), StartsWith("HTTP/1.1 200"));
  server->signal(SIGTERM);
  EXPECT_EQ(server->exit_code(), 0) << "an open page does not hold up a stop";
}

TEST_F(Http, SilentConnectionsAreDropped) {
  serve("waits.hello_seconds = 1");
  EXPECT_EQ(send("GET / HT"), "");
  open_socket();
  EXPECT_THAT(sockets.back().read_to_end(), HasSubstr("asked for nothing"));
}

TEST_F(Http, AnOversizedMessageClosesItsSocket) {
  serve("waits.hello_seconds = 600");
  open_socket();
  ASSERT_THAT(sockets.back().read_some(), StartsWith("HTTP/1.1 101"));
  sockets.back().send_bytes("\x81\xFE\x20\x01mask");  // The start of a message of 8,193 bytes.
  EXPECT_THAT(sockets.back().read_some(), StartsWith("\x88\x02\x03\xF1")) << "closed as too big";
}

}  // namespace
}  // namespace warren
