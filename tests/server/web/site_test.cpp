#include "web/site.hpp"

#include <gmock/gmock.h>

namespace warren::web {
namespace {

using testing::HasSubstr;

IpAddress ip(const char* text) { return parse_ip_address(text).value(); }

// A server at 192.168.1.4 that listens on all of its addresses.
class SiteTest : public testing::Test {
 protected:
  static RequestSource direct(const char* peer, const std::string& host) {
    return {.peer = ip(peer), .host = host, .origin = "http://" + host};
  }
  // nginx passes these headers on, unless it is told to pass more.
  static RequestSource through_nginx() {
    return {.peer = ip("127.0.0.1"),
            .host = "127.0.0.1:9278",
            .origin = "https://example.org",
            .forwarded_for = "203.0.113.7"};
  }

  [[nodiscard]] bool knows(const std::string& host) const {
    return is_own_host(site, certificate, {.host = host});
  }
  [[nodiscard]] service::ConnectionInfo info(const RequestSource& source) const {
    return browser_info(site, certificate, source);
  }
  [[nodiscard]] std::string link_for_terminal(const char* client, const char* reached) const {
    return game_port_info(site, certificate, ip(client), ip(reached)).page_url;
  }
  void use_certificate(bool is_trusted) {
    certificate = {[](const std::string& host) { return host == "example.org"; }, is_trusted};
  }

  settings::Settings settings;
  Site site{settings,
            {"0.0.0.0", 9277},
            Address{"0.0.0.0", 9278},
            Address{"192.168.1.4", 9277},
            Address{"192.168.1.4", 9278},
            "Attic"};
  PageCertificate certificate;
};

TEST_F(SiteTest, AHostMustBeAnAddressOrOneOfTheServersOwnNames) {
  for (const char* host : {"127.0.0.1:9278", "[::1]:9278", "[::1]", "203.0.113.7", "LocalHost:80",
                           "attic:9278", "attic.local", ""})
    EXPECT_TRUE(knows(host)) << host;
  for (const char* host :
       {"example.org", "127.0.0.1.example.org", "localhost.example.org", "localhost@example.org",
        "localhost/", "localhost, example.org", "localhost:99999", "attic.example.org"})
    EXPECT_FALSE(knows(host)) << host;

  settings.public_url = settings::parse_web_url("https://a.example/warren");
  settings.public_address = Address{"b.example"};
  use_certificate(false);
  for (const char* host : {"a.example", "b.example:9278", "example.org"})
    EXPECT_TRUE(knows(host)) << host;
  EXPECT_FALSE(knows("c.a.example"));
}

TEST_F(SiteTest, AnOriginMustBeThePagesOwnHostAndPort) {
  const auto allows = [&](const char* host, const char* origin) {
    return is_own_origin(site, {.host = host, .origin = origin});
  };
  EXPECT_TRUE(allows("localhost:9278", "http://localhost:9278"));
  EXPECT_TRUE(allows("example.org", "https://example.org"));
  EXPECT_TRUE(allows("localhost:9278", "")) << "a program that is no browser";
  for (const char* origin : {"http://example.org", "http://localhost:3000", "http://localhost",
                             "null", "file://", "http://localhost:9278.example.org"})
    EXPECT_FALSE(allows("localhost:9278", origin)) << origin;
}

TEST_F(SiteTest, BehindAProxyThatHidesTheHostTheBrowserMustConfirmTheOrigin) {
  RequestSource source = through_nginx();
  const std::string own = "warren_origin=" + source.origin;
  for (const std::string& cookies : {own, "a=b; " + own + "; c=d"}) {
    source.cookies = cookies;
    EXPECT_TRUE(is_own_origin(site, source)) << cookies;
  }
  for (const std::string& cookies :
       {std::string(), own + ".example.net", "not_" + own, "a=" + own}) {
    source.cookies = cookies;
    EXPECT_FALSE(is_own_origin(site, source)) << cookies;
  }
  source.fetch_site = "same-origin";
  EXPECT_TRUE(is_own_origin(site, source));
  source.host = "203.0.113.1";
  EXPECT_FALSE(is_own_origin(site, source)) << "this proxy has passed the Host on";

  source = through_nginx();
  source.cookies = own;
  source.fetch_site = "same-site";
  EXPECT_FALSE(is_own_origin(site, source)) << "a page at a sibling name can set the cookie";
}

TEST_F(SiteTest, WithAPublicUrlOnlyThatOriginComesThroughAProxy) {
  RequestSource source = through_nginx();
  settings.public_url = settings::parse_web_url("https://example.org/warren/");
  EXPECT_TRUE(is_own_origin(site, source));
  source.origin = "https://other.example";
  EXPECT_FALSE(is_own_origin(site, source));
}

TEST_F(SiteTest, OnlyATrustedProxyIsBelievedAndOnlyInItsOwnEntry) {
  RequestSource source = through_nginx();
  source.forwarded_for = "192.0.2.1, 203.0.113.7";
  source.forwarded_proto = "https";
  EXPECT_EQ(client_address(site, source), ip("127.0.0.1"));
  EXPECT_FALSE(info(source).allows_passwords);

  settings.trusted_proxies = {parse_network("127.0.0.1")};
  EXPECT_EQ(client_address(site, source), ip("203.0.113.7"));
  EXPECT_TRUE(info(source).allows_passwords);
  source.forwarded_proto = "https, http";
  EXPECT_FALSE(info(source).allows_passwords);
}

TEST_F(SiteTest, PasswordsNeedTlsOrTheServersOwnMachine) {
  EXPECT_TRUE(info(direct("127.0.0.1", "localhost:9278")).allows_passwords);
  EXPECT_TRUE(info(direct("::1", "[::1]:9278")).allows_passwords);
  RequestSource neighbour = direct("192.168.1.5", "localhost:9278");
  EXPECT_FALSE(info(neighbour).allows_passwords);
  neighbour.has_tls = true;
  EXPECT_TRUE(info(neighbour).allows_passwords);
}

TEST_F(SiteTest, ABrowserBehindAProxyOrTunnelIsNotOnTheServersMachine) {
  const service::ConnectionInfo own = info(direct("127.0.0.1", "127.0.0.1:9278"));
  EXPECT_FALSE(own.is_forwarded);
  EXPECT_EQ(own.page_url, "http://192.168.1.4:9278/");
  EXPECT_EQ(own.game_address, "192.168.1.4:9277");

  const service::ConnectionInfo tunnelled = info(direct("127.0.0.1", "203.0.113.1:8080"));
  EXPECT_TRUE(tunnelled.is_forwarded);
  EXPECT_FALSE(tunnelled.allows_passwords);
  EXPECT_EQ(tunnelled.page_url, "http://203.0.113.1:8080/");
  EXPECT_EQ(tunnelled.game_address, "203.0.113.1:9277");

  const service::ConnectionInfo proxied = info(through_nginx());
  EXPECT_TRUE(proxied.is_forwarded);
  EXPECT_EQ(proxied.page_url, "") << "the proxy's path is unknown";
  EXPECT_EQ(proxied.game_address, "example.org:9277");
}

TEST_F(SiteTest, ATerminalIsGivenOnlyALinkThatItCouldReach) {
  EXPECT_EQ(link_for_terminal("127.0.0.1", "127.0.0.1"), "http://192.168.1.4:9278/");
  EXPECT_EQ(link_for_terminal("10.0.0.2", "10.0.0.1"), "http://10.0.0.1:9278/");
  EXPECT_EQ(link_for_terminal("203.0.113.7", "192.168.1.4"), "");
  settings.public_address = Address{"example.org"};
  EXPECT_EQ(link_for_terminal("203.0.113.7", "192.168.1.4"), "http://example.org:9278/");
  use_certificate(true);
  EXPECT_EQ(link_for_terminal("203.0.113.7", "192.168.1.4"), "https://example.org:9278/");

  site.page = Address{"127.0.0.1", 9278};
  EXPECT_EQ(link_for_terminal("127.0.0.1", "127.0.0.1"), "http://127.0.0.1:9278/");
  EXPECT_EQ(link_for_terminal("10.0.0.2", "10.0.0.1"), "");
  settings.public_url = settings::parse_web_url("https://example.org/warren");
  EXPECT_EQ(link_for_terminal("10.0.0.2", "10.0.0.1"), "https://example.org/warren/");
}

TEST_F(SiteTest, ABrowserIsSentToHttpsOnlyIfItWouldTrustTheCertificate) {
  RequestSource source = direct("203.0.113.7", "example.org");
  use_certificate(false);
  EXPECT_EQ(https_origin(site, certificate, source), "");
  use_certificate(true);
  EXPECT_EQ(https_origin(site, certificate, source), "https://example.org:80");
  EXPECT_EQ(https_origin(site, certificate, direct("10.0.0.2", "10.0.0.1:9278")), "");
  source.forwarded_for = "192.0.2.1";
  EXPECT_EQ(https_origin(site, certificate, source), "") << "a proxy sees to TLS";
}

TEST_F(SiteTest, ThePolicyNamesOnlyThePagesOwnWebSocket) {
  EXPECT_THAT(content_security_policy(site, direct("10.0.0.2", "10.0.0.1:9278")),
              HasSubstr("connect-src 'self' ws://10.0.0.1:9278;"));
  for (const RequestSource& source : {direct("10.0.0.2", "x; script-src *"), through_nginx()})
    EXPECT_THAT(content_security_policy(site, source), HasSubstr("connect-src 'self';"));
}

}  // namespace
}  // namespace warren::web
