// A running server, as its host meets it: admin commands, reloads, logs, metrics and proxies.
#include <csignal>
#include <deque>
#include <fstream>
#include <sstream>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

#include "store/data_folder.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/raw_client.hpp"
#include "transport/shared_secret.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using Message = v1::ServerMessage;

class Hosting : public testing::Test {
 protected:
  void configure(const std::string& text) const {
    std::ofstream(file) << "data = '" << folder.string() << "'\n" << text;
  }

  void start(const std::string& text = "") {
    configure(text);
    server.emplace(home, Arguments{"--metrics", "0"});
  }

  void reload(const std::string& text, const std::string& outcome = "settings are reloaded") {
    const std::size_t before = server->errors().size();
    configure(text);
    server->signal(SIGHUP);
    ASSERT_TRUE(eventually([&] {
      return server->errors().find(outcome, before) != std::string::npos;
    })) << server->errors();
  }

  // Runs warren-server, and returns all that it prints.
  std::string run(Arguments arguments, int exit_code = 0) {
    arguments.insert(arguments.begin(), WARREN_SERVER);
    Process process(home, arguments);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  std::unique_ptr<RawClient> player(const std::string& name) {
    auto client = std::make_unique<RawClient>(server->port, tls);
    client->enter(name, name);
    return client;
  }

  // Sends `preface` and a hello over a connection with no TLS, and returns the reply.
  Message reply_to(const std::string& preface, const v1::Vouch* vouch = nullptr) {
    v1::ClientMessage message;
    message.mutable_hello()->set_protocol_version(wire::protocol_version);
    if (vouch != nullptr) *message.mutable_hello()->mutable_vouch() = *vouch;
    RawClient& client = clients.emplace_back(server->port, nullptr);
    client.send_bytes(preface + *wire::encode_frame(message));
    return client.receive().value_or(Message());
  }

  Message vouching(const std::string& secret, const char* client_address) {
    v1::Vouch vouch;
    vouch.set_proof(transport::make_proof(secret, transport::TlsRole::client, ""));
    vouch.set_address(client_address);
    vouch.set_name("Ada");
    return reply_to("", &vouch);
  }

  Hosting() { home.variables["WARREN_CONFIG"] = file; }

  TempHome home;
  fs::path file = home.file();
  fs::path folder = home.path() / std::string(120, 'd');  // Too long for a socket's address.
  std::optional<Server> server;
  transport::TlsContext tls = transport::client_tls("127.0.0.1");
  std::deque<RawClient> clients;
};

TEST_F(Hosting, AdminCommandsReachTheRunningServer) {
  start();
  const auto ada = player("Ada");
  EXPECT_THAT(run({"admin", "who"}), ContainsRegex("Ada +127.0.0.1 .* playing Ada"));
  run({"admin", "announce", "Back", "soon"});
  EXPECT_EQ(ada->await(Message::kChat).chat().text(), "Back soon");
  EXPECT_THAT(run({"admin", "ban", "127.0.0.0/8", "--for", "2h", "--reason", "noise"}),
              HasSubstr("is banned until"));
  EXPECT_THAT(ada->await(Message::kGoodbye).goodbye().text(), HasSubstr("noise"));
  start();
  Process banned(home, {WARREN_CLIENT, "pipe", server->address});
  EXPECT_EQ(banned.exit_code(), 1);
  EXPECT_THAT(banned.errors(), HasSubstr("banned your address"));
}

TEST_F(Hosting, AnAdminCommandThatFailsSaysWhy) {
  start();
  EXPECT_THAT(run({"admin", "ban", "Ada", "--for", "3"}, 2), HasSubstr("as in 30m"));
  EXPECT_THAT(run({"admin", "ban", "300.1.1.1"}, 2), HasSubstr("not an IP address"));
  EXPECT_THAT(run({"admin", "delete-world", "caves"}, 1), HasSubstr("no world caves"));
  server.reset();
  EXPECT_THAT(run({"admin", "who"}, 1), HasSubstr("no server of yours is running"));
}

TEST_F(Hosting, ADrainFailsReadinessAndThenStoresAllAndStaysUp) {
  start();
  const auto ada = player("Ada");
  EXPECT_THAT(http_get(server->metrics_port, "/readyz"), HasSubstr("200 OK"));
  EXPECT_THAT(run({"admin", "drain"}), HasSubstr("Drained"));
  EXPECT_EQ(ada->await(Message::kGoodbye).goodbye().reason(), v1::Goodbye::SERVER_STOPPING);
  EXPECT_FALSE(is_listening(server->port));
  EXPECT_THAT(http_get(server->metrics_port, "/readyz"), HasSubstr("503"));
  EXPECT_THAT(http_get(server->metrics_port, "/healthz"), HasSubstr("200 OK"));
  EXPECT_THAT(run({"admin", "kick", "Ada"}, 1), HasSubstr("is drained"));
  server->signal(SIGTERM);
  EXPECT_EQ(server->exit_code(), 0);
}

TEST_F(Hosting, ADrainThatWaitsServesMeanwhileAndEndsWithAStop) {
  start();
  Process drain(home, {WARREN_SERVER, "admin", "drain", "--wait", "3000"});
  ASSERT_TRUE(server->logs("draining"));
  EXPECT_THAT(http_get(server->metrics_port, "/readyz"), HasSubstr("503"));
  player("Ada");
  server->signal(SIGTERM);
  EXPECT_EQ(server->exit_code(), 0);
  EXPECT_EQ(drain.exit_code(), 0) << drain.errors();
}

TEST_F(Hosting, MetricsCountPlayAndPassPromtool) {
  start();
  const auto ada = player("Ada");
  ada->say("command { action { wait {} } }");
  ada->say("get_summary { recording: 'none' }");
  ada->await(Message::kRefusal);
  const std::string response = http_get(server->metrics_port, "/metrics");
  EXPECT_THAT(response, AllOf(HasSubstr("\nwarren_players 1\n"), HasSubstr("\nwarren_worlds 1\n"),
                              HasSubstr("\nwarren_move_seconds_count 1\n"),
                              ContainsRegex("warren_commit_seconds_count [1-9]"),
                              ContainsRegex("warren_refusals_total.reason=\"[a-z_]+\". 1")));
  Process promtool(home, {"/usr/bin/promtool", "check", "metrics"},
                   response.substr(response.find("\r\n\r\n") + 4));
  EXPECT_EQ(promtool.exit_code(), 0) << promtool.errors();
  EXPECT_THAT(http_get(server->metrics_port, "/"), HasSubstr("404"));
}

TEST_F(Hosting, EveryLineOfAJsonLogParsesAndNamesItsWorldAndConnection) {
  start("log_format = 'json'");
  player("Ada");
  std::istringstream lines(server->errors());
  v1::LogRecord joining;
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    v1::LogRecord record;
    EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(line, &record).ok()) << line;
    if (record.message() == "Ada joins world Ada") joining = record;
  }
  EXPECT_EQ(joining.connection(), 1U);
  EXPECT_EQ(joining.world().size(), 16U);
}

TEST_F(Hosting, AReloadChangesLimitsAndBansAndABadOneChangesNothing) {
  start();
  const auto ada = player("Ada");
  const auto bo = player("Bo");
  reload("banned_names = ['ada']\nthreads = 7\nlimits.worlds = 2");
  EXPECT_EQ(ada->await(Message::kGoodbye).goodbye().reason(), v1::Goodbye::BANNED);
  EXPECT_THAT(server->errors(), HasSubstr("it takes a restart to change threads"));
  reload("limits.worlds = 9\nlimits.wrolds = 9", "did you mean \"worlds\"?");
  reload("limits.worlds = 9\ncertificate = '/no/such.pem'",
         "stay as they were: cannot read /no/such.pem");
  bo->say("play { world: 'third' }");
  EXPECT_EQ(bo->await(Message::kRefusal).refusal().reason(), v1::Refusal::FULL);
}

TEST_F(Hosting, TheHostsCertificateTakesOverAtAReloadAndGoesIntoBackups) {
  start();
  const auto ada = player("Ada");
  const std::string pem = transport::make_key_and_certificate();
  const std::size_t middle = pem.find("-----BEGIN CERTIFICATE");
  const std::string fingerprint = transport::fingerprint_of(transport::server_tls(pem, ""));
  const std::string certificate =
      fmt::format("certificate = '{}'\n", home.file(pem.substr(middle)).string());
  const auto with_key = [&](const std::string& key) {
    return certificate + "certificate_key = '" + home.file(key).string() + "'";
  };
  reload(with_key(transport::make_key_and_certificate()), "stay as they were");
  run({"check-config"}, 2);
  reload(with_key(pem.substr(0, middle)));
  Process trust(home, {WARREN_CLIENT, "trust", server->address});
  EXPECT_EQ(trust.exit_code(), 0);
  EXPECT_THAT(trust.out(), HasSubstr(fingerprint));
  ada->say("ping {}");
  ada->await(Message::kPong);

  run({"backup", home.path() / "backup.db"});
  server.reset();
  configure("");
  const std::optional<std::string> identity = read_file(store::certificate_in(folder));
  std::filesystem::remove_all(folder);
  run({"restore", home.path() / "backup.db"});
  EXPECT_EQ(read_file(store::certificate_in(folder)), identity);
  start("certificate = '" + (folder / "restored-certificate.pem").string() + "'");
  EXPECT_THAT(server->errors(), HasSubstr(fingerprint));
}

TEST_F(Hosting, AnUpgradeMakesABackupFirst) {
  write_private_file(store::database_in(folder), "", IfPresent::keep);
  {
    store::SqliteDatabase old(store::database_in(folder));
    store::migrate(old, 1, store::migrations().first(1));
  }
  start();
  start();
  EXPECT_EQ(
      store::SqliteDatabase(folder / "before-upgrade-1.db").query_number("PRAGMA user_version"), 1);
  EXPECT_FALSE(fs::exists(folder / "before-upgrade-2.db"));
}

TEST_F(Hosting, OnePortTakesIpv4AndIpv6) {
  configure("");
  Process both(home, {WARREN_SERVER, "serve", "--listen", "[::]:0"});
  const std::string address = await_address(both);
  const std::string port = address.substr(address.rfind(':'));
  std::vector<std::string> hosts{"127.0.0.1"};
  if (read_file("/proc/net/if_inet6").value_or("").find(" lo") != std::string::npos)
    hosts.emplace_back("[::1]");
  for (const std::string& host : hosts)
    EXPECT_EQ(Process(home, {WARREN_CLIENT, "pipe", host + port}).exit_code(), 0) << host;
  EXPECT_TRUE(both.logs("from 127.0.0.1 closed"));
}

TEST_F(Hosting, AProxyIsBelievedOnlyIfItIsListed) {
  const auto from = [](const char* client_address) {
    return fmt::format("PROXY TCP4 {} 127.0.0.1 1 2\r\n", client_address);
  };
  start("plain = true\nproxy_protocol_from = '127.0.0.1'\nlimits.connections_per_address = 1");
  EXPECT_TRUE(reply_to(from("192.0.2.1")).has_welcome());
  EXPECT_TRUE(reply_to(from("192.0.2.2")).has_welcome());
  EXPECT_EQ(reply_to(from("192.0.2.2")).goodbye().reason(), v1::Goodbye::FULL);
  EXPECT_THAT(reply_to("").goodbye().text(), HasSubstr("no PROXY header"));

  start("plain = true\nproxy_protocol_from = '192.0.2.0/24'\nwaits.hello_seconds = 2");
  EXPECT_FALSE(reply_to(from("192.0.2.1")).has_welcome());
}

TEST_F(Hosting, AGatewayIsBelievedOnlyWithTheSecret) {
  const std::string secret(32, 's');
  start("plain = true");
  EXPECT_TRUE(vouching("", "192.0.2.1").has_goodbye());
  reload(fmt::format("plain = true\ngateway_secret = '{}'\nbanned_addresses = '192.0.2.2'",
                     home.file(secret + '\n').string()));
  EXPECT_THAT(vouching(std::string(32, 'x'), "192.0.2.1").goodbye().text(),
              HasSubstr("gateway_secret"));
  EXPECT_EQ(vouching(secret, "192.0.2.2").goodbye().reason(), v1::Goodbye::BANNED);
  EXPECT_TRUE(transport::verify_proof(vouching(secret, "192.0.2.1").welcome().proof(), secret,
                                      transport::TlsRole::server, ""));
  clients.back().say("play { world: 'w' }");
  EXPECT_EQ(clients.back().await(Message::kRefusal).refusal().reason(), v1::Refusal::NOT_SIGNED_IN);
  EXPECT_THAT(run({"admin", "who"}), AllOf(HasSubstr("192.0.2.1"), Not(HasSubstr("127.0.0.1"))));
}

TEST_F(Hosting, AGatewayMayShareTheAddressOfAProxy) {
  const std::string secret(32, 's');
  start(fmt::format("plain = true\nproxy_protocol_from = '127.0.0.1'\ngateway_secret = '{}'",
                    home.file(secret).string()));
  EXPECT_THAT(vouching(std::string(32, 'x'), "192.0.2.1").goodbye().text(),
              HasSubstr("gateway_secret"));
  EXPECT_TRUE(vouching(secret, "192.0.2.1").has_welcome());
  EXPECT_THAT(run({"admin", "who"}), HasSubstr("192.0.2.1"));
}

TEST_F(Hosting, AClientThatSkipsTheProxyIsToldSoOverTls) {
  start("proxy_protocol_from = '127.0.0.1'");
  RawClient client(server->port, tls);
  client.say("hello { protocol_version: 1 }");
  EXPECT_THAT(client.await(Message::kGoodbye).goodbye().text(), HasSubstr("no PROXY header"));
}

}  // namespace
}  // namespace warren
