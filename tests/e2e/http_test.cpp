// The web port's refusals and limits.
#include <csignal>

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
    return send("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n");
  }
  static std::string body_of(const std::string& response) {
    return response.substr(response.find("\r\n\r\n") + 4);
  }

  TempHome home;
  std::optional<Server> server;
};

TEST_F(Http, ServesItsOwnPageAndNothingElse) {
  serve();
  EXPECT_THAT(get("/"), testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("<title>Warren")));
  for (const char* header : {"Content-Security-Policy: default-src 'none'; script-src 'self';",
                             "Referrer-Policy: no-referrer", "X-Content-Type-Options: nosniff"}) {
    for (const char* path : {"/", "/games.json", "/missing"})
      EXPECT_THAT(get(path), HasSubstr(header)) << path;
  }
  EXPECT_THAT(send("HEAD /warren.js HTTP/1.1\r\n\r\n"), testing::EndsWith("\r\n\r\n"));
  for (const char* path :
       {"/../warren.db", "/games/.txt", "/scores/.json", "/games/aaaaaaaaaaaaaaaaaaaa.warren"})
    EXPECT_THAT(get(path), StartsWith("HTTP/1.1 404")) << path;
  EXPECT_THAT(send("POST / HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(send("hello\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(get("/ws"), StartsWith("HTTP/1.1 400"));
}

TEST_F(Http, AFileIsCompressedOrLeftOutIfTheBrowserAllowsThat) {
  serve("limits.queued_bytes = 65536");
  const std::string whole = get("/icons.json");
  EXPECT_GT(whole.size(), 65'536U) << "a file may be larger than the limit on queued output";
  const std::string packed = get("/icons.json", "Accept-Encoding: gzip, br\r\n");
  EXPECT_THAT(packed, HasSubstr("Content-Encoding: gzip"));
  Process gzip(home, {"/bin/gzip", "-d"}, body_of(packed));
  EXPECT_EQ(gzip.exit_code(), 0);
  EXPECT_TRUE(gzip.out() == body_of(whole));

  const std::size_t tag = whole.find("W/\"");
  const std::string again =
      get("/icons.json", "If-None-Match: " + whole.substr(tag, whole.find('\n', tag) + 1 - tag));
  EXPECT_THAT(again, StartsWith("HTTP/1.1 304"));
  EXPECT_EQ(body_of(again), "");
}

TEST_F(Http, AnswersOnlyToItsOwnNames) {
  serve("public_url = 'https://play.example/warren'");
  const auto get_from = [&](const std::string& host) {
    return send("GET /games.json HTTP/1.1\r\nHost: " + host + "\r\n\r\n");
  };
  EXPECT_THAT(get_from("play.example"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(get_from("other.example"),
              testing::AllOf(StartsWith("HTTP/1.1 403"), HasSubstr("set public_url")));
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
  RawClient browser(server->web_port, nullptr);
  ASSERT_THAT(browser.open_websocket("Host: localhost\r\nX-Forwarded-For: 192.0.2.1\r\n"),
              StartsWith("HTTP/1.1 101"));
  EXPECT_THAT(get("/", "X-Forwarded-For: 192.0.2.9, 192.0.2.1\r\n"), StartsWith("HTTP/1.1 429"));
  EXPECT_THAT(get("/", "X-Forwarded-For: 192.0.2.1, 192.0.2.2\r\n"), StartsWith("HTTP/1.1 200"));
  server->signal(SIGTERM);
  EXPECT_EQ(server->exit_code(), 0) << "an open page does not hold up a stop";
}

TEST_F(Http, SilentConnectionsAreDropped) {
  serve("waits.hello_seconds = 1");
  EXPECT_EQ(send("GET / HT"), "");
}

}  // namespace
}  // namespace warren
