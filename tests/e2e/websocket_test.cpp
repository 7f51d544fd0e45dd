// A browser's WebSocket, which is a client's connection like one to the game's port.
#include <csignal>
#include <deque>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/invite.hpp"
#include "support/load/load_generator.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/raw_client.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class WebSockets : public testing::Test {
 protected:
  using Kind = v1::ServerMessage;

  void serve(const std::string& settings = "", Arguments flags = {"--http", "0"}) {
    flags.insert(flags.end(), {"--config", home.file(settings).string()});
    server.emplace(home, flags);
  }
  RawClient& browser(const std::string& headers = "Host: 127.0.0.1\r\n",
                     const transport::TlsContext& tls = nullptr) {
    RawClient& client = clients.emplace_back(server->web_port, tls);
    EXPECT_THAT(client.open_websocket(headers), StartsWith("HTTP/1.1 101"));
    return client;
  }
  RawClient& terminal() {
    return clients.emplace_back(server->port, transport::client_tls("127.0.0.1"));
  }
  static v1::Welcome greet(RawClient& client) {
    client.say("hello { protocol_version: 1 }");
    return client.await(Kind::kWelcome).welcome();
  }
  static v1::Goodbye::Reason goodbye_to(RawClient& client) {
    return client.await(Kind::kGoodbye).goodbye().reason();
  }

  TempHome home;
  std::optional<Server> server;
  std::deque<RawClient> clients;
};

TEST_F(WebSockets, ABrowserAndATerminalShareAWorldAndAreBothToldOfAStop) {
  serve("", {"--http", "0", "--metrics", "0"});
  RawClient& ada = terminal();
  ada.enter("Ada", "caves");
  RawClient& bo = browser();
  bo.enter("Bo", "caves");
  bo.say("say { text: 'hello' }");
  EXPECT_EQ(ada.await(Kind::kChat).chat().sender(), "Bo");
  bo.say("command { action { search {} } }");
  EXPECT_EQ(bo.await(Kind::kAnswer).answer().outcome(), v1::Answer::DONE);
  EXPECT_THAT(http_get(server->metrics_port, "/metrics"), HasSubstr("warren_players 2\n"));

  server->signal(SIGTERM);
  EXPECT_EQ(goodbye_to(ada), v1::Goodbye::SERVER_STOPPING);
  EXPECT_EQ(goodbye_to(bo), v1::Goodbye::SERVER_STOPPING);
  EXPECT_EQ(server->exit_code(), 0);
}

TEST_F(WebSockets, AnIdleServerWaitsAnHourForABrowserToComeBack) {
  serve("", {"--http", "0", "--stop-when-idle", "300"});
  RawClient& client = browser();
  EXPECT_TRUE(eventually([&] { return server->errors().find("in 300 s") != std::string::npos; }));
  client.send_bytes(websocket_frame("\x02\xFF\xFF"));
  client.read_to_end();
  EXPECT_TRUE(eventually([&] { return server->errors().find("in 3600 s") != std::string::npos; }));
}

TEST_F(WebSockets, TheWelcomeHasWhatAnInviteNeeds) {
  serve();
  const v1::Welcome welcome = greet(browser());
  EXPECT_EQ(welcome.page_url(), "http://127.0.0.1/");
  EXPECT_EQ(welcome.game_address(), server->address);
  const std::string log = server->errors();
  const std::string label = "identity fingerprint ";
  EXPECT_EQ(welcome.identity(), short_fingerprint(log.substr(log.find(label) + label.size(), 64)));
  EXPECT_EQ(welcome.role_icons_size(), welcome.roles_size());
  EXPECT_NE(welcome.role_icons(0), "");
  EXPECT_EQ(greet(terminal()).page_url(), "http://127.0.0.1:" + server->web_port + "/");
}

TEST_F(WebSockets, AMessageMayHoldMoreFramesThanOneFrameMayHoldBytes) {
  serve("limits.frame_bytes = 1024");
  RawClient& client = browser();
  greet(client);
  v1::ClientMessage ping;
  ping.mutable_ping();
  std::string frames;
  for (int count = 0; count < 500; ++count) frames += *wire::encode_frame(ping);
  client.send_bytes(websocket_frame(frames));
  for (int count = 0; count < 500; ++count) ASSERT_TRUE(client.receive().value().has_pong());
}

TEST_F(WebSockets, BadInputGetsAGoodbye) {
  serve();
  for (const std::string& frame :
       {websocket_frame("\x81\x40"),  // A length of 8,193 bytes.
        websocket_frame("\x02\xFF\xFF"), websocket_frame("{}", '\x81')}) {
    RawClient& client = browser();
    client.send_bytes(frame);
    EXPECT_EQ(goodbye_to(client), v1::Goodbye::BAD_FRAME);
  }
  RawClient& gateway = browser();
  gateway.say("hello { protocol_version: 1 vouch { address: '192.0.2.1' } }");
  EXPECT_THAT(gateway.await(Kind::kGoodbye).goodbye().text(), HasSubstr("game's own port"));
}

TEST_F(WebSockets, TheGamePortsLimitsAndBansApply) {
  serve(
      "trusted_proxies = ['127.0.0.1']\nbanned_addresses = ['192.0.2.9']\n"
      "limits.connections_per_address = 1\nlimits.commands_per_second = 20");
  const auto from = [&](const std::string& address) -> RawClient& {
    RawClient& client = browser("Host: 127.0.0.1\r\nX-Forwarded-For: " + address + "\r\n");
    client.say("hello { protocol_version: 1 }");
    return client;
  };
  RawClient& first = from("192.0.2.1");
  first.await(Kind::kWelcome);
  EXPECT_EQ(goodbye_to(from("192.0.2.1")), v1::Goodbye::FULL);
  EXPECT_EQ(goodbye_to(from("192.0.2.9")), v1::Goodbye::BANNED);

  server->freeze();
  for (int count = 0; count < 30; ++count) first.say("list_games {}");
  server->thaw();
  EXPECT_EQ(goodbye_to(first), v1::Goodbye::TOO_FAST);
  EXPECT_TRUE(eventually([&] { return from("192.0.2.1").receive().value().has_welcome(); }))
      << "a closed WebSocket frees its place";
}

TEST_F(WebSockets, AFloodOfEmptyFramesIsClosed) {
  serve("waits.hello_seconds = 600");
  const char binary_that_goes_on = '\x02';
  const char more_of_it = '\x00';
  const char pong = '\x8A';
  for (const char opcode : {more_of_it, pong}) {
    RawClient& client = browser();
    std::string frames = websocket_frame("", binary_that_goes_on);
    for (int count = 0; count < 20'000; ++count) frames += websocket_frame("", opcode);
    client.send_bytes(frames);
    client.read_to_end();
  }
  EXPECT_TRUE(server->logs("a flood of WebSocket messages"));
}

TEST_F(WebSockets, ASilentBrowserIsClosed) {
  serve("waits.hello_seconds = 1");
  EXPECT_EQ(browser().read_to_end(), "");
  EXPECT_TRUE(server->logs("silent for too long"));
}

TEST_F(WebSockets, ABrowserThatNeverReadsIsClosed) {
  serve("limits.queued_bytes = 65536\nlimits.commands_per_second = 100000");
  RawClient& client = browser();
  greet(client);
  for (int count = 0; count < 500; ++count) client.say("get_lore {}");
  EXPECT_TRUE(server->logs("too slow to take what it was sent"));
}

TEST_F(WebSockets, AnotherSitesPageIsRefused) {
  serve();
  for (const char* headers : {"Host: 127.0.0.1\r\nOrigin: https://other.example\r\n",
                              "Host: other.example\r\nOrigin: http://other.example\r\n"}) {
    EXPECT_THAT(RawClient(server->web_port, nullptr).open_websocket(headers),
                StartsWith("HTTP/1.1 403"));
  }
}

TEST_F(WebSockets, APasswordIsRefusedWithoutHttpsAndNoSecretIsLogged) {
  serve("trusted_proxies = ['127.0.0.1']");
  const auto through_proxy = [&](const std::string& scheme) -> RawClient& {
    return browser("Host: 127.0.0.1\r\nX-Forwarded-For: 192.0.2.1\r\nX-Forwarded-Proto: " + scheme +
                   "\r\n");
  };
  RawClient& secure = through_proxy("https");
  secure.enter("Ada", "caves");
  secure.say("set_password { password: 'open sesame' }");
  EXPECT_TRUE(secure.await(Kind::kKeyList).key_list().has_password());
  secure.say("make_code {}");
  const std::string code = secure.await(Kind::kCode).code().code();

  RawClient& plain = through_proxy("http");
  greet(plain);
  const std::string sign_in = "sign_in { name: 'Ada' key: '" + std::string(32, 'n') + "' ";
  plain.say(sign_in + "password: 'open sesame' }");
  EXPECT_EQ(plain.receive().value().refusal().reason(), v1::Refusal::NOT_ALLOWED);
  plain.say(sign_in + "code: '" + code + "' }");
  EXPECT_TRUE(plain.receive().value().has_signed_in());
  plain.say("set_password { password: 'open barley' }");
  EXPECT_EQ(plain.receive().value().refusal().reason(), v1::Refusal::NOT_ALLOWED);

  EXPECT_THAT(http_get(server->web_port, "/?" + code), StartsWith("HTTP/1.1 200"));
  server->signal(SIGTERM);
  EXPECT_EQ(server->exit_code(), 0);
  EXPECT_THAT(server->errors(), Not(testing::AnyOf(HasSubstr("sesame"), HasSubstr(code))));
}

TEST_F(WebSockets, LanOpensBothPortsAndOnlyTheHostLearnsTheirAddress) {
  serve("", {"--lan", "--http", "0"});
  EXPECT_THAT(server->address, StartsWith("0.0.0.0:"));
  const v1::Welcome own = greet(browser());
  if (own.own_address().empty()) GTEST_SKIP() << "this machine is on no network";
  EXPECT_EQ(own.game_address(), own.own_address());
  EXPECT_THAT(server->out(), HasSubstr("friends on your network open " + own.page_url()));

  const v1::Welcome other = greet(browser("Host: 127.0.0.1\r\nX-Forwarded-For: 192.0.2.1\r\n"));
  EXPECT_THAT(other.DebugString(), Not(HasSubstr(parse_address(own.own_address()).host)));
}

TEST_F(WebSockets, ThePageHasTlsWithTheHostsCertificate) {
  const std::string pem = home.path() / "own.pem";
  const std::string key = home.path() / "own.key";
  ASSERT_EQ(Process(home, {"/usr/bin/openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                           "ec_paramgen_curve:P-256", "-noenc", "-subj", "/CN=test", "-addext",
                           "subjectAltName=DNS:play.example", "-out", pem, "-keyout", key})
                .exit_code(),
            0);
  const std::string settings = fmt::format("certificate = '{}'\ncertificate_key = '{}'", pem, key);
  const auto get = [&](const transport::TlsContext& tls) {
    RawClient client(server->web_port, tls);
    client.send_bytes("GET /warren.js HTTP/1.1\r\nHost: play.example:9278\r\n\r\n");
    return client.read_to_end();
  };
  serve(settings);
  EXPECT_THAT(get(nullptr), StartsWith("HTTP/1.1 200")) << "no browser would trust it";

  home.variables["SSL_CERT_FILE"] = pem;
  serve(settings);
  EXPECT_THAT(get(nullptr), HasSubstr("Location: https://play.example:9278/warren.js\r\n"));
  const transport::TlsContext tls = transport::client_tls("play.example");
  EXPECT_THAT(get(tls), StartsWith("HTTP/1.1 200"));
  RawClient& ada = browser("Host: play.example\r\nOrigin: https://play.example\r\n", tls);
  ada.enter("Ada", "caves");
  ada.say("set_password { password: 'open sesame' }");
  EXPECT_TRUE(ada.await(Kind::kKeyList).key_list().has_password());
}

TEST_F(WebSockets, ACrowdBehindOneRouterCanAllLoadThePageAndPlay) {
  serve();
  constexpr int friends = 12;
  load::LoadGenerator players(server->web_port, load::Transport::plain_websocket);
  players.add_players("hero", friends, 4).connect_all();
  server->freeze();
  for (int count = 0; count < friends; ++count) {
    for (const char* file : {"", "warren.js", "warren.css", "icons.json"}) {
      clients.emplace_back(server->web_port, nullptr)
          .send_bytes(fmt::format("GET /{} HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n", file));
    }
  }
  server->thaw();
  for (RawClient& client : clients) EXPECT_THAT(client.read_to_end(), StartsWith("HTTP/1.1 200"));
  const load::LoadStats stats = players.play(20, 300ms);
  EXPECT_GT(stats.moves(), 0);
  EXPECT_EQ(stats.lost, 0);
}

}  // namespace
}  // namespace warren
