// The files of deploy/web, run on loopback with the real Caddy, ssh and sshd.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/raw_client.hpp"

namespace warren {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class SiteRecipes : public testing::Test {
 protected:
  // Caddy's own certificate authority stands in for a public one.
  void start_caddy(const std::string& upstream_port) {
    const std::string file = public_machine.file(
        "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"
        "default_bind 127.0.0.1\ndefault_sni play.example.org\nservers {\nprotocols h1\n}\n}\n" +
        deploy_file("web/Caddyfile", {{"play.example.org {", site + " {"},
                                      {"127.0.0.1:8080", "127.0.0.1:" + upstream_port}}));
    caddy.emplace(public_machine,
                  unprivileged(public_machine, {"/usr/bin/caddy", "run", "--adapter", "caddyfile",
                                                "--config", file}));
    ASSERT_TRUE(
        eventually([&] { return caddy->has_ended() || !RawClient(https_port, tls).is_closed(); }));
    ASSERT_FALSE(caddy->has_ended()) << caddy->errors();
  }

  void expect_a_game_in_a_browser() {
    RawClient page(https_port, tls);
    page.send_bytes("GET / HTTP/1.1\r\nConnection: close\r\nHost: " + site + "\r\n\r\n");
    EXPECT_THAT(page.read_to_end(),
                testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("Strict-Transport-Security"),
                               HasSubstr("wss://" + site)));

    // The server bans this address, so it must not believe a visitor who claims it.
    const std::string headers = "Host: " + site + "\r\nX-Forwarded-For: 192.0.2.9\r\nOrigin: ";
    EXPECT_THAT(RawClient(https_port, tls).open_websocket(headers + "https://other.example\r\n"),
                StartsWith("HTTP/1.1 403"));
    RawClient ada(https_port, tls);
    ASSERT_THAT(ada.open_websocket(headers + "https://" + site + "\r\n"),
                StartsWith("HTTP/1.1 101"));
    ada.say("hello { protocol_version: 1 }");
    EXPECT_EQ(ada.receive().value().welcome().page_url(), "https://" + site + "/");
    ada.enter("Ada", "caves");
    ada.say("set_password { password: 'open sesame' }");
    EXPECT_TRUE(ada.await(v1::ServerMessage::kKeyList).key_list().has_password());
  }

  static std::string make_key(TempHome& owner) {
    std::string path = owner.path() / "key";
    Process keygen(owner, {"/usr/bin/ssh-keygen", "-t", "ed25519", "-N", "", "-f", path});
    EXPECT_EQ(keygen.exit_code(), 0);
    return path;
  }

  TempHome home;
  TempHome public_machine;
  std::string https_port = free_port();
  std::string site = "play.example.org:" + https_port;
  transport::TlsContext tls = transport::client_tls("127.0.0.1");
  Server server{home,
                {"--config", home.file("http = '0'\npublic_url = 'https://" + site +
                                       "/'\ntrusted_proxies = ['127.0.0.1']\n"
                                       "banned_addresses = ['192.0.2.9']")}};
  std::optional<Process> caddy;
};

TEST_F(SiteRecipes, CaddyGivesThePageHttps) {
  ASSERT_NO_FATAL_FAILURE(start_caddy(server.web_port));
  expect_a_game_in_a_browser();
}

TEST_F(SiteRecipes, ATunnelCarriesThePageAndTheGameAndNothingElse) {
  const std::string sshd_port = free_port();
  const std::string page_end = free_port();
  const std::string game_end = free_port();
  public_machine.variables["NSS_WRAPPER_GROUP"] =
      public_machine.file(fmt::format("tunnel:x:{}:\n", unprivileged_group()));
  public_machine.variables["NSS_WRAPPER_PASSWD"] = public_machine.file(
      fmt::format("warren-tunnel:*:{}:{}::/:/bin/sh\n", unprivileged_user(), unprivileged_group()));
  const std::string rules = public_machine.file(
      fmt::format("ListenAddress 127.0.0.1:{}\nHostKey {}\nPidFile none\nStrictModes no\n"
                  "AuthorizedKeysFile {}\n{}",
                  sshd_port, make_key(public_machine),
                  public_machine.file(read_file(make_key(home) + ".pub").value()).string(),
                  deploy_file("web/tunnel-sshd.conf",
                              {{":8080 *:9277", fmt::format(":{} *:{}", page_end, game_end)}})));
  const Process sshd(public_machine,
                     unprivileged(public_machine, {"/usr/bin/env", "LD_PRELOAD=libnss_wrapper.so",
                                                   "/usr/sbin/sshd", "-De", "-f", rules}));
  ASSERT_TRUE(sshd.logs("Server listening")) << sshd.errors();

  const auto forward = [](const std::string& from, const std::string& to) {
    return fmt::format("127.0.0.1:{} 127.0.0.1:{}", from, to);
  };
  const std::string config = home.file(deploy_file(
      "web/tunnel.conf", {{"HostName play.example.org", "HostName 127.0.0.1\nPort " + sshd_port},
                          {"/var/lib/warren-tunnel", home.path()},
                          {"127.0.0.1:8080 127.0.0.1:8080", forward(page_end, server.web_port)},
                          {"*:9277 127.0.0.1:9277", forward(game_end, server.port)}}));
  Process tunnel(home, {"/usr/bin/ssh", "-F", config, "warren-tunnel"});
  ASSERT_TRUE(eventually([&] { return tunnel.has_ended() || is_listening(game_end); }));
  ASSERT_FALSE(tunnel.has_ended()) << tunnel.errors() << sshd.errors();

  ASSERT_NO_FATAL_FAILURE(start_caddy(page_end));
  expect_a_game_in_a_browser();
  RawClient(game_end, tls).enter("Bo", "caves");

  const auto refusal_of = [&](Arguments more) {
    more.insert(more.begin(), {"/usr/bin/ssh", "-F", config, "-oClearAllForwardings=yes"});
    Process ssh(home, more);
    EXPECT_EQ(ssh.exit_code(), 255);
    return ssh.errors();
  };
  EXPECT_THAT(refusal_of({"-oSessionType=default", "warren-tunnel", "true"}),
              HasSubstr("open failed"));
  EXPECT_THAT(refusal_of({"-W", server.address, "warren-tunnel"}), HasSubstr("prohibited"));
}

}  // namespace
}  // namespace warren
